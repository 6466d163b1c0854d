//! Counts a board's solutions.

#[cfg(not(target_arch = "wasm32"))]
mod classic;
mod search;
mod solutions;
mod state;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use solutions::PuzzleError;

use crate::rules::{Board, Sudoku, Tables, Variant};
use solutions::Solutions;

/// The ways to fill the blanks, up to `limit` of them.
pub fn solutions(tables: &Tables, board: &Board, limit: usize) -> Solutions {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(found) = classic::solutions(tables, board, limit) {
        return found;
    }
    // No search lives to spend this budget.
    search::solutions_within(tables, board, limit, u64::MAX).unwrap_or_default()
}

impl Board {
    /// Counts the ways to fill the blanks, and stops at `limit`. Repeated clues give none.
    ///
    /// ```
    /// use honeycomb_sudoku::Board;
    ///
    /// let empty = Board::from_line(&".".repeat(81)).unwrap();
    /// assert_eq!(empty.count_solutions(2), 2);
    /// ```
    pub fn count_solutions(&self, limit: usize) -> usize {
        solutions(self.shape().tables(), self, limit).count
    }
}

/// The one way to fill each blank with one of its `marks`.
#[cfg(not(target_arch = "wasm32"))]
pub fn only_solution(
    sudoku: &Sudoku,
    marks: &dyn Fn(crate::rules::Cell) -> crate::rules::DigitSet,
) -> Result<Board, PuzzleError> {
    search::solutions_among(sudoku.tables(), sudoku.board(), marks, 2).only()
}

/// Clues that are proven to have exactly one solution under their rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    sudoku: Sudoku,
    solution: Board,
}

impl Puzzle {
    pub fn new(sudoku: impl Into<Sudoku>) -> Result<Self, PuzzleError> {
        let sudoku = sudoku.into();
        let solution = solutions(sudoku.tables(), sudoku.board(), 2).only()?;
        Ok(Self { sudoku, solution })
    }

    /// The clues with their rules.
    pub fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    pub fn variant(&self) -> &Variant {
        self.sudoku.variant()
    }

    pub fn clues(&self) -> &Board {
        self.sudoku.board()
    }

    pub fn solution(&self) -> &Board {
        &self.solution
    }
}
