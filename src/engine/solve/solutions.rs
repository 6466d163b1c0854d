//! What a search finds.

use serde::{Deserialize, Serialize};

use crate::rules::Board;

#[derive(Clone, Copy, Default)]
pub struct Solutions {
    pub count: usize,
    /// Which one comes first differs between the page and native builds, so no seed may depend on it.
    pub first: Option<Board>,
}

/// Why a board is not known to be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The blanks cannot be filled, or the clues repeat a digit.
    NoSolution,
    /// The blanks can be filled in more than one way.
    SeveralSolutions,
    /// The search reached its limit before it knew how many solutions there are.
    GaveUp,
}

impl Solutions {
    /// The one solution, after a search that would have stopped at the second.
    pub fn only(self) -> Result<Board, PuzzleError> {
        match self.first {
            None => Err(PuzzleError::NoSolution),
            Some(solution) if self.count == 1 => Ok(solution),
            Some(_) => Err(PuzzleError::SeveralSolutions),
        }
    }
}
