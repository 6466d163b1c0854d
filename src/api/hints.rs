//! The hints, with their words.

use std::fmt;

use serde::Serialize;

use super::parse::only_puzzle_within_limit;
use super::rate::replay;
use super::{ParseError, Step};
use crate::app::explanation::Explanation;
use crate::engine::logic::{self, Grid, SolvePath};
use crate::engine::solve::{Effort, Puzzle, PuzzleError};
use crate::formats::imported::Imported;
use crate::words::{self, Language};

/// A step with its words. It serializes as a step of `sudoku explain --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// What it does, and the facts that prove it.
    #[serde(flatten)]
    pub step: Step,
    /// Why, in up to three lines.
    pub lines: Vec<String>,
}

/// Why a text has no hints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExplainError {
    /// It is not one puzzle.
    Parse(ParseError),
    /// Its puzzle has no solution, or several, or the search gave up before it knew.
    Puzzle(PuzzleError),
}

/// The hints that lead from a puzzle or a position, with any rules, as far as logic or `limit` goes.
/// The search for them ends after some seconds' worth of work.
///
/// # Errors
///
/// The text is not one puzzle in a form that `sudoku convert` reads, or that has not one solution.
///
/// # Examples
///
/// ```
/// use honeycomb_sudoku::{Language, explain};
///
/// let hints = explain(".2..3.1..1.44..._cage.0304.7", Language::English, Some(1))?;
/// assert_eq!(hints.len(), 1);
/// println!("{}", hints[0].lines.join(" "));
/// # Ok::<(), honeycomb_sudoku::ExplainError>(())
/// ```
pub fn explain(
    text: &str,
    language: Language,
    limit: Option<usize>,
) -> Result<Vec<Hint>, ExplainError> {
    let position = only_puzzle_within_limit(text).map_err(ExplainError::Parse)?;
    let path =
        path_from(&position, limit, Effort::DEFAULT, &|| true).map_err(ExplainError::Puzzle)?;
    Ok(replay(start_of(&position), &path, |step, grid| Hint::new(step, grid, language)))
}

/// The position's digits and candidates, as logic starts from them.
pub fn start_of(position: &Imported) -> Grid {
    Grid::with_candidates(position.filled(), &|cell| position.marks(cell))
}

/// Why the position has not exactly one solution, if it has not. Only solutions within its candidates
/// count, which is enough for the techniques that assume uniqueness.
pub fn flaw_of(
    position: &Imported,
    effort: Effort,
    go_on: &dyn Fn() -> bool,
) -> Option<PuzzleError> {
    Puzzle::prove_with_marks(position.filled(), &|cell| position.marks(cell), effort, go_on).err()
}

/// The way from the position on, or its first `limit` steps.
pub fn path_from(
    position: &Imported,
    limit: Option<usize>,
    effort: Effort,
    go_on: &dyn Fn() -> bool,
) -> Result<SolvePath, PuzzleError> {
    match flaw_of(position, effort, go_on) {
        Some(flaw) => Err(flaw),
        None => Ok(SolvePath::search(start_of(position), limit, effort, go_on)),
    }
}

impl Hint {
    pub(crate) fn new(step: &logic::Step, grid: &Grid, language: Language) -> Self {
        let lines = words::explain::short_form(&Explanation::new(step.clone(), grid.clone()));
        Self {
            step: Step::of(step, grid),
            lines: lines.iter().map(|line| line.plain(language)).collect(),
        }
    }
}

impl fmt::Display for ExplainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(f),
            Self::Puzzle(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ExplainError {}
