//! Counts a board's solutions.

#[cfg(not(target_arch = "wasm32"))]
mod classic;
mod counter;
mod effort;
mod learning;
mod narrow;
mod search;
mod solutions;
mod state;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use counter::{Counter, GaveUp};
pub use effort::Effort;
pub use solutions::{PuzzleError, Solutions};

use crate::rules::{Board, Cell, DigitSet, Sudoku, Tables, Variant};
use search::DepthFirstSearch;
use state::State;

/// The ways to fill the blanks, up to `limit` of them. Its work has no other limit, so it is for
/// layouts without added rules, whose searches are short.
pub fn solutions(tables: &Tables, board: &Board, limit: usize) -> Solutions {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(found) = classic::solutions(tables, board, limit) {
        return found;
    }
    // No search reaches this limit, so it never gives up.
    Counter::new(tables, board, limit, u64::MAX).finish(tables).unwrap_or_default()
}

/// By the depth-first search alone, which gives the same first solution on every platform and in
/// every release. `None` if it meets more than `budget` dead ends.
pub fn solutions_within(
    tables: &Tables,
    board: &Board,
    limit: usize,
    budget: u64,
) -> Option<Solutions> {
    DepthFirstSearch::new(tables, board, State::new(board, tables), limit).run(tables, budget)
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
    counter: Counter,
}

impl Solver {
    pub fn new(sudoku: Sudoku, effort: Effort) -> Self {
        let counter = Counter::new(sudoku.tables(), sudoku.board(), 2, effort.steps());
        Self { sudoku, counter }
    }

    /// Each blank must hold one of its `marks`.
    pub fn with_marks(sudoku: Sudoku, marks: &dyn Fn(Cell) -> DigitSet, effort: Effort) -> Self {
        let tables = sudoku.tables();
        let mut start = State::new(sudoku.board(), tables);
        if let Some(state) = &mut start {
            for digit in tables.digits() {
                state.places[digit.index()] -=
                    state.open.filter(|cell| !marks(cell).contains(digit));
            }
        }
        let counter = Counter::starting_at(tables, sudoku.board(), start, 2, effort.steps());
        Self { sudoku, counter }
    }

    /// The work done so far.
    pub fn steps(&self) -> u64 {
        self.counter.steps()
    }

    /// Works for a few milliseconds. `None` while there is more to do.
    pub fn advance(&mut self) -> Option<Result<Puzzle, PuzzleError>> {
        let solution = match self.counter.advance(self.sudoku.tables())? {
            Ok(found) => found.only(),
            Err(GaveUp) => Err(PuzzleError::GaveUp),
        };
        Some(solution.map(|solution| Puzzle { sudoku: self.sudoku.clone(), solution }))
    }

    /// Asks `go_on` between pieces of work, and gives up once it says no.
    pub fn finish(mut self, go_on: &dyn Fn() -> bool) -> Result<Puzzle, PuzzleError> {
        loop {
            if let Some(answer) = self.advance() {
                return answer;
            }
            if !go_on() {
                return Err(PuzzleError::GaveUp);
            }
        }
    }
}

impl From<Sudoku> for Solver {
    fn from(sudoku: Sudoku) -> Self {
        Self::new(sudoku, Effort::DEFAULT)
    }
}

/// Clues that are proven to have exactly one solution under their rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    sudoku: Sudoku,
    solution: Board,
}

impl Puzzle {
    /// Searches with the default effort.
    pub fn new(sudoku: impl Into<Sudoku>) -> Result<Self, PuzzleError> {
        let sudoku = sudoku.into();
        if !sudoku.variant().is_bare() {
            return Solver::from(sudoku).finish(&|| true);
        }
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
