//! The engine for programs. Rust callers get types, and the script and the server get the JSON of
//! `answers`. `docs/programs.md` is the manual.

#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub mod answers;
mod build_error;
pub mod hint_path;
pub mod hints;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub mod json;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub mod options;
mod parse;
mod rate;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub mod request;
pub mod sudoku;

pub use build_error::BuildError;
pub use hint_path::{CellError, Heading};
pub use hints::{ExplainError, Hint, explain, explain_cell};
pub use parse::ParseError;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub use parse::only_puzzle;
pub use rate::{Analysis, Candidate, Fact, Step};
pub use sudoku::Sudoku;

use crate::engine::logic::Level;
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::rules::{Board, Kind, Shape};

impl Board {
    /// Each cell's digit in reading order, or `None` for a blank.
    ///
    /// ```
    /// let board: honeycomb_sudoku::Board = "5........17.....2.2......4.86.6".parse()?;
    /// assert_eq!(Vec::from_iter(board.cells().take(2)), [Some(5), None]);
    /// assert_eq!(board.cells().count(), 31);
    /// # Ok::<(), honeycomb_sudoku::ParseError>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Option<u8>> {
        self.shape().cells().iter().map(|cell| self.get(cell).map(|digit| digit.value() as u8))
    }

    /// The board with its blanks filled.
    ///
    /// # Errors
    ///
    /// There is no way to fill them, or there are several.
    ///
    /// # Examples
    ///
    /// ```
    /// use honeycomb_sudoku::{Board, PuzzleError};
    ///
    /// let board: Board = "5........17.....2.2......4.86.6".parse()?;
    /// assert!(board.solve()?.cells().all(|cell| cell.is_some()));
    ///
    /// let empty: Board = "0".repeat(81).parse()?;
    /// assert_eq!(empty.solve(), Err(PuzzleError::SeveralSolutions));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Self, PuzzleError> {
        Puzzle::new(*self).map(|puzzle| *puzzle.solution())
    }
}

impl std::fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::NoSolution => "The board has no solution.",
            Self::SeveralSolutions => "The board has several solutions.",
            Self::GaveUp => "The search gave up before it knew how many solutions there are.",
        })
    }
}

impl std::error::Error for PuzzleError {}

/// The puzzle that `sudoku generate` makes from this seed, on every platform.
/// [`Sudoku::generate`] also makes the kinds that add rules.
///
/// `None` means that the shape does not reach the level, as a 4×4 reaches only `Easy`; or that
/// 9,000 attempts all missed it, which no seed is known to cause.
///
/// ```
/// use honeycomb_sudoku::{Level, Shape, generate};
///
/// let puzzle = generate(Shape::Classic, Level::Hard, 7).unwrap();
/// assert_eq!(puzzle.rate()?.level, Some(Level::Hard));
/// # Ok::<(), honeycomb_sudoku::PuzzleError>(())
/// ```
pub fn generate(shape: Shape, level: Level, seed: u64) -> Option<Board> {
    Sudoku::generate(Kind::bare(shape)?, level, seed).map(|sudoku| sudoku.clues())
}
