//! The JSON of solving, rating and generating. `src/cli/openapi.json` describes it.

use serde::Serialize;

use super::Hint;
use super::hints::{path_from, start_of};
use super::rate::{decimal, replay};
use crate::engine::logic::{Grid, Level, RouteLimit, SolvePath};
use crate::engine::solve::{Effort, PuzzleError};
use crate::formats::imported::Imported;
use crate::words::Language;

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
    fn without_steps(start: &Grid, flaw: Option<PuzzleError>) -> Self {
        Self {
            puzzle: start.sudoku().to_string(),
            solutions: solutions(flaw),
            solved: false,
            gave_up: flaw == Some(PuzzleError::GaveUp),
            rating: None,
            level: None,
            steps: Vec::new(),
        }
    }

    fn rate_by(&mut self, path: &SolvePath, start: &Grid) {
        self.rating = path.rating().map(decimal);
        self.level = path.level(start.variant()).map(Level::name);
    }
}

impl Rated {
    pub fn new(start: &Grid, path: &Result<SolvePath, PuzzleError>) -> Self {
        let mut rated = Self::without_steps(start, path.as_ref().err().copied());
        if let Ok(path) = path {
            rated.solved = path.solved;
            rated.gave_up = path.gave_up;
            rated.steps = replay(start.clone(), path, super::Step::of);
            rated.rate_by(path, start);
        }
        rated
    }
}

impl Rated<Hint> {
    /// Hints take another way than a rating does, so the rating and level come from a search of their own.
    pub fn explained(
        position: &Imported,
        limit: RouteLimit,
        language: Language,
        effort: Effort,
        go_on: &dyn Fn() -> bool,
    ) -> Self {
        let start = start_of(position);
        let path = match path_from(position, limit, effort, go_on) {
            Ok(path) => path,
            Err(flaw) => return Self::without_steps(&start, Some(flaw)),
        };
        let mut rated = Self::without_steps(&start, None);
        rated.solved = path.is_solved();
        rated.gave_up = path.gave_up;
        rated.steps = Hint::along(&path, language);
        if rated.solved {
            rated.rate_by(&SolvePath::search(start.clone(), None, effort, go_on), &start);
        }
        rated
    }
}

impl From<u64> for Seed {
    fn from(seed: u64) -> Self {
        if seed > MAX_EXACT { Self::Text(seed.to_string()) } else { Self::Number(seed) }
    }
}
