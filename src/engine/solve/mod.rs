//! Counts a board's solutions.

#[cfg(not(target_arch = "wasm32"))]
mod classic;
mod search;
mod state;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use crate::rules::Board;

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
        search::solutions(self, limit).count
    }

    /// Which one differs between the page and native builds, so no seed may depend on it.
    pub(crate) fn any_solution(&self) -> Option<Self> {
        search::solutions(self, 1).first
    }
}

/// The one way to fill each blank with one of its `marks`.
#[cfg(not(target_arch = "wasm32"))]
pub fn only_solution(
    board: &Board,
    marks: &dyn Fn(crate::rules::Cell) -> crate::rules::DigitSet,
) -> Result<Board, PuzzleError> {
    search::solutions_among(board, marks, 2).only()
}

/// Clues that are proven to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Board,
    solution: Board,
}

/// Why a board is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The blanks cannot be filled, or the clues repeat a digit.
    NoSolution,
    /// The blanks can be filled in more than one way.
    SeveralSolutions,
}

impl Puzzle {
    pub fn new(clues: Board) -> Result<Self, PuzzleError> {
        search::solutions(&clues, 2).only().map(|solution| Self { clues, solution })
    }

    pub fn clues(&self) -> &Board {
        &self.clues
    }

    pub fn solution(&self) -> &Board {
        &self.solution
    }
}
