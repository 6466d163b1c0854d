//! A puzzle as it was imported: its clues, and any entries and candidates that came with it.

use super::snapshot::{CellEntry, Snapshot};
use crate::rules::{Board, Cell, DigitSet, MAX_CELLS, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub clues: Board,
    /// Boxed, because a collection may be many thousands of puzzles that have none.
    work: Option<Box<Work>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Work {
    filled: Board,
    marks: [DigitSet; MAX_CELLS],
}

impl Imported {
    /// `filled` holds the clues and a player's entries, and `marks` the candidates of its blanks.
    pub fn new(clues: Board, filled: Board, marks: [DigitSet; MAX_CELLS]) -> Self {
        Self { clues, work: Some(Box::new(Work { filled, marks })) }
    }

    /// A classic board by the candidates of its cells. A cell with one is a clue.
    pub fn of_candidates(marks: [DigitSet; MAX_CELLS]) -> Self {
        let clues = Board::from_digits(Shape::Classic, marks.map(DigitSet::only));
        if clues.blanks().is_empty() { clues.into() } else { Self::new(clues, clues, marks) }
    }

    /// The clues and the entries.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn filled(&self) -> &Board {
        self.work.as_ref().map_or(&self.clues, |work| &work.filled)
    }

    /// A blank's candidates as they were written, so they may include digits that its peers hold.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.work.as_ref().map_or(self.clues.shape().digits(), |work| work.marks[cell.index()])
    }

    /// What a game shows beyond the clues, if there is anything.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let filled = self.work.as_ref()?.filled;
        let entry = |cell| match filled.get(cell) {
            None => CellEntry { marks: self.marks(cell), complete: true, ..CellEntry::default() },
            Some(_) if self.clues.get(cell).is_some() => CellEntry::default(),
            digit => CellEntry { digit, ..CellEntry::default() },
        };
        Some(Snapshot(filled.shape().cells().iter().map(entry).collect()))
    }
}

impl From<Board> for Imported {
    fn from(clues: Board) -> Self {
        Self { clues, work: None }
    }
}
