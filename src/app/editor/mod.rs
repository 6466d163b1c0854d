//! Setting a puzzle: a draft with undo, and advice on it.

mod advice;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use advice::{Advice, Findings, MOST_COUNTED};

use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::rules::{Board, Cell, CellSet, Digit};

/// Undo takes back this many edits one by one. Before those, it goes from one whole draft to the next.
const SINGLE_EDITS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// Every board that undo and redo lead to, the oldest first.
    boards: Vec<Board>,
    /// The index of the current one.
    at: usize,
    /// The clues should look the same after a half turn.
    pub symmetric: bool,
}

/// Whether one key can turn one board into the other: with symmetry, it changes two cells.
fn is_one_key(from: &Board, to: &Board) -> bool {
    from.shape().cells().filter(|cell| from.get(cell) != to.get(cell)).len() <= 2
}

impl Draft {
    pub fn new(clues: Board) -> Self {
        Self { boards: vec![clues], at: 0, symmetric: false }
    }

    /// The draft whose [`Self::history`] this is.
    pub fn with_history(boards: Vec<Board>, at: usize) -> Option<Self> {
        (at < boards.len()).then_some(Self { boards, at, symmetric: false })
    }

    /// The boards, and the index of the current one.
    pub fn history(&self) -> (&[Board], usize) {
        (&self.boards, self.at)
    }

    pub fn clues(&self) -> Board {
        self.boards[self.at]
    }

    /// One edit, which undo takes back.
    pub fn replace(&mut self, clues: Board) {
        let current = self.clues();
        if clues == current {
            return;
        }
        let undone = self.boards.split_off(self.at + 1);
        // A link or a paste must not cost the work that was undone just before it.
        if let Some(&furthest) = undone.last().filter(|_| !is_one_key(&current, &clues)) {
            self.boards.insert(self.at, furthest);
        }
        self.boards.push(clues);
        if let Some(old) = self.boards.len().checked_sub(SINGLE_EDITS + 2)
            && is_one_key(&self.boards[old], &self.boards[old + 1])
        {
            self.boards.remove(old);
        }
        self.at = self.boards.len() - 1;
    }

    /// With symmetry, a clue takes its opposite along when it goes.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut clues = self.clues();
        if self.symmetric && digit.is_none() && clues.get(cell).is_some() {
            clues.set(clues.shape().opposite(cell), None);
        }
        clues.set(cell, digit);
        self.replace(clues);
    }

    /// The blanks that symmetry wants a clue in.
    pub fn unpaired(&self) -> CellSet {
        let opposites =
            self.clues().filled().iter().map(|cell| self.clues().shape().opposite(cell));
        opposites
            .collect::<CellSet>()
            .filter(|cell| self.symmetric && self.clues().get(cell).is_none())
    }

    /// Adds clues until there is one solution. A board without any stays as it is.
    pub fn make_unique(&mut self, seed: u64) {
        let mut generator = Generator::new(self.clues().shape(), Level::Expert, seed);
        if let Some(puzzle) = generator.around(&self.clues(), self.symmetric) {
            self.replace(*puzzle.clues());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.boards.len()
    }

    pub fn undo(&mut self) {
        self.at -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.at += usize::from(self.can_redo());
    }
}
