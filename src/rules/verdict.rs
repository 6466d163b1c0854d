//! What Check says about each cell.

use super::{Board, Cell, CellSet};

/// One cell's result. Each has a fixed colour on the honeycomb page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The whole board is full and has no repeat.
    Solved,
    Empty,
    /// The digit repeats in one of the cell's groups.
    Repeat,
    /// Any other filled cell of an unsolved board.
    Filled,
}

/// The result of checking a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdicts {
    pub empty: CellSet,
    pub repeated: CellSet,
}

impl Verdicts {
    pub fn of(board: &Board) -> Self {
        Self { empty: board.blanks(), repeated: board.repeated() }
    }

    pub fn is_solved(self) -> bool {
        (self.empty | self.repeated).is_empty()
    }

    pub fn get(self, cell: Cell) -> Verdict {
        if self.is_solved() {
            Verdict::Solved
        } else if self.empty.contains(cell) {
            Verdict::Empty
        } else if self.repeated.contains(cell) {
            Verdict::Repeat
        } else {
            Verdict::Filled
        }
    }
}
