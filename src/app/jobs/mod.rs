//! Long work, described as data, so that the page can do it itself or send it to its worker.

pub mod messages;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use crate::engine::solve::{Effort, Puzzle, PuzzleError};
use crate::rules::{Kind, Sudoku};

/// A job gives the same answer wherever it runs. To run in the worker, it must be in [`messages::JOBS`].
pub trait Job: 'static {
    type Answer: 'static;

    /// Asks `go_on` every few milliseconds. Once that says no, it returns soon, with an answer that
    /// the caller must throw away.
    fn run(&self, go_on: &dyn Fn() -> bool) -> Self::Answer;

    /// Runs to the end. A job whose early findings are worth showing passes them to `report`.
    fn run_and_report(&self, _report: &dyn Fn(&Self::Answer)) -> Self::Answer {
        self.run(&|| true)
    }
}

/// Deals the first puzzle of a seed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PuzzleDeal {
    pub kind: Kind,
    pub level: Difficulty,
    pub seed: u64,
}

impl Job for PuzzleDeal {
    type Answer = Option<Puzzle>;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
        self.level.generator(self.kind, self.seed)?.puzzle_while(go_on)
    }
}

/// Finds out whether the clues have exactly one solution.
#[derive(Serialize, Deserialize)]
pub struct SolutionSearch {
    pub clues: Sudoku,
}

impl Job for SolutionSearch {
    type Answer = Result<Puzzle, PuzzleError>;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Self::Answer {
        Puzzle::prove(self.clues.clone(), Effort::DEFAULT, go_on)
    }
}
