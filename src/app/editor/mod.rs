//! Setting a puzzle: a draft with undo, and advice on it.

mod advice;
mod inquiry;
mod pen;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use advice::{Advice, Findings, MOST_COUNTED};
pub use pen::Pen;

use crate::formats::line;
use crate::rules::{Board, Cell, CellSet, Digit, Sudoku};

/// Undo takes back this many edits one by one. Before those, it goes from one whole draft to the next.
const SINGLE_EDITS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// Every draft that undo and redo lead to, the oldest first. They are lines, since each would
    /// take long to compile.
    lines: Vec<String>,
    /// The index of the current one.
    at: usize,
    current: Sudoku,
    /// The clues should look the same after a half turn.
    pub symmetric: bool,
}

/// Whether one edit can turn one line into the other: it changes a rule, or with symmetry two cells.
fn is_one_key(from: &str, to: &str) -> bool {
    let [from, to] = [from, to].map(|line| Vec::from_iter(line.split('_')));
    let cells = from[0].bytes().zip(to[0].bytes()).filter(|(a, b)| a != b).count();
    let lacks =
        |ours: &[&str], theirs: &[&str]| ours[1..].iter().filter(|it| !theirs.contains(it)).count();
    cells + lacks(&from, &to) + lacks(&to, &from) <= 2
}

impl Draft {
    pub fn new(clues: impl Into<Sudoku>) -> Self {
        let current = clues.into();
        Self { lines: vec![current.to_string()], at: 0, current, symmetric: false }
    }

    /// The draft whose [`Self::history`] this is.
    pub fn with_history(lines: Vec<String>, at: usize) -> Option<Self> {
        Some(Self { current: line::parse(lines.get(at)?)?, lines, at, symmetric: false })
    }

    /// The lines, and the index of the current one.
    pub fn history(&self) -> (&[String], usize) {
        (&self.lines, self.at)
    }

    pub fn sudoku(&self) -> &Sudoku {
        &self.current
    }

    pub fn clues(&self) -> Board {
        *self.current.board()
    }

    /// One edit, which undo takes back.
    pub fn replace(&mut self, sudoku: impl Into<Sudoku>) {
        let sudoku = sudoku.into();
        if sudoku == self.current {
            return;
        }
        let (line, mut undone) = (sudoku.to_string(), self.lines.split_off(self.at + 1));
        // A link or a paste must not cost the work that was undone just before it.
        if let Some(furthest) = undone.pop().filter(|_| !is_one_key(&self.lines[self.at], &line)) {
            self.lines.insert(self.at, furthest);
        }
        self.lines.push(line);
        if let Some(old) = self.lines.len().checked_sub(SINGLE_EDITS + 2)
            && is_one_key(&self.lines[old], &self.lines[old + 1])
        {
            self.lines.remove(old);
        }
        (self.at, self.current) = (self.lines.len() - 1, sudoku);
    }

    /// With symmetry, a clue takes its opposite along when it goes.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut clues = self.clues();
        if self.symmetric && digit.is_none() && clues.get(cell).is_some() {
            clues.set(clues.shape().opposite(cell), None);
        }
        clues.set(cell, digit);
        self.replace(self.current.with(clues));
    }

    /// The blanks that symmetry wants a clue in.
    pub fn unpaired(&self) -> CellSet {
        let opposites =
            self.clues().filled().iter().map(|cell| self.clues().shape().opposite(cell));
        opposites
            .collect::<CellSet>()
            .filter(|cell| self.symmetric && self.clues().get(cell).is_none())
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.lines.len()
    }

    pub fn undo(&mut self) {
        self.go_to(self.at - usize::from(self.can_undo()));
    }

    pub fn redo(&mut self) {
        self.go_to(self.at + usize::from(self.can_redo()));
    }

    fn go_to(&mut self, at: usize) {
        if let Some(sudoku) = line::parse(&self.lines[at]) {
            (self.at, self.current) = (at, sudoku);
        }
    }
}
