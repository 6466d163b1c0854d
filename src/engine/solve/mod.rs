//! Counts a board's solutions.

#[cfg(not(target_arch = "wasm32"))]
mod classic;
mod narrow;
mod search;
mod solutions;
mod state;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use solutions::PuzzleError;

use crate::rules::{Board, Cell, DigitSet, Sudoku, Tables, Variant};
use search::Search;
use solutions::Solutions;
use state::State;

/// The ways to fill the blanks, up to `limit` of them.
pub fn solutions(tables: &Tables, board: &Board, limit: usize) -> Solutions {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(found) = classic::solutions(tables, board, limit) {
        return found;
    }
    // No search lives to spend this budget.
    solutions_within(tables, board, limit, u64::MAX).unwrap_or_default()
}

/// The same on every platform, or `None` if the search meets more than `budget` dead ends.
pub fn solutions_within(
    tables: &Tables,
    board: &Board,
    limit: usize,
    budget: u64,
) -> Option<Solutions> {
    Search::new(tables, board, State::new(board, tables), limit).run(tables, budget)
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

/// Finds out whether some clues have exactly one solution, a little at a time.
#[derive(Clone)]
pub struct Solver {
    sudoku: Sudoku,
    search: Search,
}

impl Solver {
    /// One piece of work meets this many dead ends, which takes a few milliseconds.
    const PIECE: u64 = 200;

    /// Each blank must hold one of its `marks`.
    pub fn new(sudoku: Sudoku, marks: &dyn Fn(Cell) -> DigitSet) -> Self {
        let (tables, board) = (sudoku.tables(), sudoku.board());
        let start = State::new(board, tables).map(|mut state| {
            for digit in tables.digits() {
                state.places[digit.index()] -= state.open.filter(|it| !marks(it).contains(digit));
            }
            state
        });
        Self { search: Search::new(tables, board, start, 2), sudoku }
    }

    /// `None` while there is more to do.
    pub fn advance(&mut self) -> Option<Result<Puzzle, PuzzleError>> {
        let found = self.search.run(self.sudoku.tables(), Self::PIECE)?;
        Some(found.only().map(|solution| Puzzle { sudoku: self.sudoku.clone(), solution }))
    }

    /// Asks `go_on` between pieces of work, and gives `None` once it says no.
    pub fn finish(mut self, go_on: &dyn Fn() -> bool) -> Option<Result<Puzzle, PuzzleError>> {
        loop {
            let answer = self.advance();
            if answer.is_some() || !go_on() {
                return answer;
            }
        }
    }
}

impl From<Sudoku> for Solver {
    fn from(sudoku: Sudoku) -> Self {
        let digits = sudoku.tables().digits();
        Self::new(sudoku, &|_| digits)
    }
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

    /// For a puzzle that was proven unique before it was stored. `None` if this is no solution.
    pub fn solved_by(sudoku: Sudoku, solution: Board) -> Option<Self> {
        sudoku.is_solved_by(&solution).then_some(Self { sudoku, solution })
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
