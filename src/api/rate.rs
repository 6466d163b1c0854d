//! The way through a puzzle as plain data, so that the engine's own types stay free to change.

use crate::engine::logic::{self, Grid, Level, Rating, SolvePath};
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::rules::{Board, Cell};

/// How logic solves a puzzle, always by the easiest step.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The highest rating of a step, on Sukaku Explainer's scale. `None` where logic stalls.
    pub rating: Option<f64>,
    /// `None` where logic stalls.
    pub level: Option<Level>,
    /// In order, as far as logic got.
    pub steps: Vec<Step>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The technique's name in flags and JSON, such as `x_wing`.
    pub technique: &'static str,
    /// Its difficulty.
    pub rating: f64,
    /// The digit that it places.
    pub place: Option<Candidate>,
    /// The candidates that it rules out.
    pub eliminate: Vec<Candidate>,
    /// The facts that prove it.
    pub because: Vec<Fact>,
    /// Whether it also relies on the puzzle having one solution.
    pub assumes_unique: bool,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// From 1, in reading order.
    pub cell: usize,
    /// From 1.
    pub digit: u8,
}

/// What is known just before a step. Cells count from 1, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// This cell holds one of its candidates.
    Cell(usize),
    /// This digit lies in one of these cells, which are a whole row, column or box.
    Digit(u8, Vec<usize>),
}

impl Board {
    /// Solves as a person does, and rates the puzzle by its hardest step.
    ///
    /// # Errors
    ///
    /// The board has no solution, or several.
    ///
    /// # Examples
    ///
    /// ```
    /// use honeycomb_sudoku::{Board, Level};
    ///
    /// let board: Board =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    ///         .parse()?;
    /// let analysis = board.rate()?;
    /// assert_eq!((analysis.rating, analysis.level), (Some(1.2), Some(Level::Easy)));
    /// assert_eq!(analysis.steps[0].technique, "hidden_single");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self) -> Result<Analysis, PuzzleError> {
        let puzzle = Puzzle::new(*self)?;
        let (path, mut grid) = (SolvePath::of(&puzzle, Rating::MAX), Grid::new(&puzzle));
        let take = |step| {
            let plain = Step::of(step, &grid);
            grid.apply(step);
            plain
        };
        let steps = path.steps.iter().map(take).collect();
        Ok(Analysis { rating: path.rating().map(decimal), level: path.level(self.shape()), steps })
    }
}

fn decimal(rating: Rating) -> f64 {
    f64::from(rating.0) / 10.0
}

impl Step {
    /// `grid` is the position that the step was found in.
    fn of(step: &logic::Step, grid: &Grid) -> Self {
        let candidate = |it: &logic::Candidate| Candidate {
            cell: it.cell.number(),
            digit: it.digit.value() as u8,
        };
        let fact = |fact| match fact {
            logic::Fact::Cell(cell) => Fact::Cell(cell.number()),
            logic::Fact::Digit(digit, group) => {
                Fact::Digit(digit.value() as u8, group.cells.iter().map(Cell::number).collect())
            }
        };
        Self {
            technique: step.technique.name(),
            rating: decimal(step.rating),
            place: step.place.as_ref().map(candidate),
            eliminate: step.eliminate.iter().map(candidate).collect(),
            because: step.because(grid).into_iter().map(fact).collect(),
            assumes_unique: step.assumes_unique(),
        }
    }
}
