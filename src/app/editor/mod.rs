//! Setting a puzzle: a draft with undo, and advice on it.

mod advice;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use advice::{Advice, Findings, MOST_COUNTED};

use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::rules::{Board, Cell, CellSet, Digit};

#[derive(Clone)]
pub struct Draft {
    clues: Board,
    /// The boards that undo and redo lead to, the nearest last.
    earlier: Vec<Board>,
    later: Vec<Board>,
    /// The clues should look the same after a half turn.
    pub symmetric: bool,
}

impl Draft {
    pub fn new(clues: Board) -> Self {
        Self { clues, earlier: Vec::new(), later: Vec::new(), symmetric: false }
    }

    pub fn clues(&self) -> Board {
        self.clues
    }

    /// One edit, which undo takes back.
    pub fn replace(&mut self, clues: Board) {
        if clues != self.clues {
            self.earlier.push(std::mem::replace(&mut self.clues, clues));
            self.later.clear();
        }
    }

    /// With symmetry, a clue takes its opposite along when it goes.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut clues = self.clues;
        if self.symmetric && digit.is_none() && clues.get(cell).is_some() {
            clues.set(clues.shape().opposite(cell), None);
        }
        clues.set(cell, digit);
        self.replace(clues);
    }

    /// The blanks that symmetry wants a clue in.
    pub fn unpaired(&self) -> CellSet {
        let opposites = self.clues.filled().iter().map(|cell| self.clues.shape().opposite(cell));
        opposites
            .collect::<CellSet>()
            .filter(|cell| self.symmetric && self.clues.get(cell).is_none())
    }

    /// Adds clues until there is one solution. A board without any stays as it is.
    pub fn make_unique(&mut self, seed: u64) {
        let mut generator = Generator::new(self.clues.shape(), Level::Expert, seed);
        if let Some(puzzle) = generator.around(&self.clues, self.symmetric) {
            self.replace(*puzzle.clues());
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        self.later.extend(self.earlier.pop().map(|it| std::mem::replace(&mut self.clues, it)));
    }

    pub fn redo(&mut self) {
        self.earlier.extend(self.later.pop().map(|it| std::mem::replace(&mut self.clues, it)));
    }
}
