//! The hints, with their words.

use std::fmt;

use serde::Serialize;

use super::hint_path::{CellError, Heading, HintPath, blank_cell};
use super::parse::only_puzzle_within_limit;
use super::{ParseError, Step};
use crate::app::explanation::Explanation;
use crate::engine::logic::{self, Grid, RouteLimit};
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
    /// The digit that it leads to. Only the command's lists of one technique have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Heading>,
}

/// Why a text has no hints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExplainError {
    /// It is not one puzzle.
    Parse(ParseError),
    /// Its puzzle has no solution, or several, or the search gave up before it knew.
    Puzzle(PuzzleError),
    /// The cell that was asked for is not one of its blanks.
    Cell(CellError),
}

/// The hints that lead from a puzzle or a position, with any rules, as far as logic or `limit` goes.
/// They follow one route after another: the eliminations that a digit needs, and then that digit.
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
    hints_from(&position, RouteLimit { steps: limit, cell: None }, language)
}

/// Like [`explain`], but the hints head for one cell, and stop at its digit. Cells count from 1 in
/// reading order. Where logic does not get there, they go as far as it does.
///
/// # Errors
///
/// As for [`explain`], or the cell is not one of the position's blanks.
///
/// # Examples
///
/// ```
/// use honeycomb_sudoku::{Language, explain_cell};
///
/// let hints = explain_cell(".2..3.1..1.44..._cage.0304.7", Language::English, 16)?;
/// let digit = hints.last().and_then(|hint| hint.step.place);
/// assert_eq!(digit.map(|digit| digit.cell), Some(16));
/// # Ok::<(), honeycomb_sudoku::ExplainError>(())
/// ```
pub fn explain_cell(
    text: &str,
    language: Language,
    cell: usize,
) -> Result<Vec<Hint>, ExplainError> {
    let position = only_puzzle_within_limit(text).map_err(ExplainError::Parse)?;
    let cell = blank_cell(position.filled().board(), cell).map_err(ExplainError::Cell)?;
    hints_from(&position, RouteLimit { steps: None, cell: Some(cell) }, language)
}

fn hints_from(
    position: &Imported,
    limit: RouteLimit,
    language: Language,
) -> Result<Vec<Hint>, ExplainError> {
    let path =
        path_from(position, limit, Effort::DEFAULT, &|| true).map_err(ExplainError::Puzzle)?;
    Ok(Hint::along(&path, language))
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

/// The hints from the position on, up to the limit.
pub fn path_from(
    position: &Imported,
    limit: RouteLimit,
    effort: Effort,
    go_on: &dyn Fn() -> bool,
) -> Result<HintPath, PuzzleError> {
    match flaw_of(position, effort, go_on) {
        Some(flaw) => Err(flaw),
        None => Ok(HintPath::search(start_of(position), limit, effort, go_on)),
    }
}

impl Hint {
    pub(crate) fn along(path: &HintPath, language: Language) -> Vec<Self> {
        path.replay(|step, grid, heading| Self {
            route: Some(heading),
            ..Self::new(step, grid, language)
        })
    }

    pub(crate) fn new(step: &logic::Step, grid: &Grid, language: Language) -> Self {
        let lines = words::explain::short_form(&Explanation::new(step.clone(), grid.clone()));
        Self {
            step: Step::of(step, grid),
            lines: lines.iter().map(|line| line.plain(language)).collect(),
            route: None,
        }
    }
}

impl fmt::Display for ExplainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(f),
            Self::Puzzle(error) => error.fmt(f),
            Self::Cell(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ExplainError {}
