//! The JSON of solving, rating and generating. `src/cli/openapi.json` describes it.

use serde::Serialize;

use super::rate::{decimal, replay};
use crate::engine::logic::{Grid, Level, SolvePath, Step};
use crate::engine::solve::PuzzleError;

/// JavaScript's `Number.MAX_SAFE_INTEGER`. Many readers of JSON round larger numbers.
pub const MAX_EXACT: u64 = (1 << 53) - 1;

#[derive(Serialize)]
pub struct Solved {
    pub solutions: &'static str,
    pub solution: Option<String>,
}

/// The object of `sudoku rate --json`.
#[derive(Serialize)]
pub struct Rated<S = super::Step> {
    puzzle: String,
    solutions: &'static str,
    solved: bool,
    /// The search for a solution or for a step reached its limit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    rating: Option<f64>,
    level: Option<&'static str>,
    steps: Vec<S>,
}

/// Steps that are all found in one position.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Serialize)]
pub struct Instances<S> {
    pub steps: Vec<S>,
}

#[derive(Serialize)]
pub struct Generated {
    pub puzzle: String,
    pub solution: String,
    pub rating: Option<f64>,
    pub level: &'static str,
    pub seed: Seed,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Seed {
    Number(u64),
    Text(String),
}

/// The word for how many solutions a board has.
pub fn solutions(flaw: Option<PuzzleError>) -> &'static str {
    match flaw {
        None => "one",
        Some(PuzzleError::NoSolution) => "none",
        Some(PuzzleError::SeveralSolutions) => "multiple",
        Some(PuzzleError::GaveUp) => "unknown",
    }
}

impl<S> Rated<S> {
    /// `describe` is given each step with the position that it was found in.
    pub fn new(
        start: &Grid,
        path: &Result<SolvePath, PuzzleError>,
        describe: impl Fn(&Step, &Grid) -> S,
    ) -> Self {
        let flaw = path.as_ref().err().copied();
        let path = path.as_ref().ok();
        Self {
            puzzle: start.sudoku().to_string(),
            solutions: solutions(flaw),
            solved: path.is_some_and(|path| path.solved),
            gave_up: flaw == Some(PuzzleError::GaveUp) || path.is_some_and(|path| path.gave_up),
            rating: path.and_then(SolvePath::rating).map(decimal),
            level: path.and_then(|path| path.level(start.variant())).map(Level::name),
            steps: path.map(|path| replay(start.clone(), path, describe)).unwrap_or_default(),
        }
    }
}

impl From<u64> for Seed {
    fn from(seed: u64) -> Self {
        if seed > MAX_EXACT { Self::Text(seed.to_string()) } else { Self::Number(seed) }
    }
}
