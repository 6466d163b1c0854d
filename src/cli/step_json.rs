//! A step as JSON, with the facts that prove it.

use serde::Serialize;

use crate::engine::logic::{Candidate, Fact, Grid, Rating, Step, Technique};
use crate::rules::Cell;

#[derive(Serialize)]
pub struct StepJson {
    technique: Technique,
    rating: f64,
    place: Vec<CandidateJson>,
    eliminate: Vec<CandidateJson>,
    because: Vec<FactJson>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assumes_unique: bool,
}

#[derive(Serialize)]
struct CandidateJson {
    cell: usize,
    digit: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FactJson {
    Cell { cell: usize },
    Digit { digit: usize, cells: Vec<usize> },
}

pub fn decimal(rating: Rating) -> f64 {
    f64::from(rating.0) / 10.0
}

impl StepJson {
    /// `grid` is the position that the step was found in.
    pub fn of(step: &Step, grid: &Grid) -> Self {
        let candidate =
            |it: &Candidate| CandidateJson { cell: it.cell.number(), digit: it.digit.value() };
        let fact = |fact| match fact {
            Fact::Cell(cell) => FactJson::Cell { cell: cell.number() },
            Fact::Digit(digit, group) => FactJson::Digit {
                digit: digit.value(),
                cells: group.cells.iter().map(Cell::number).collect(),
            },
        };
        Self {
            technique: step.technique,
            rating: decimal(step.rating),
            place: step.place.iter().map(candidate).collect(),
            eliminate: step.eliminate.iter().map(candidate).collect(),
            because: step.because(grid).into_iter().map(fact).collect(),
            assumes_unique: step.assumes_unique(),
        }
    }

    /// Steps that follow one another from `grid`.
    pub fn in_turn(steps: &[Step], mut grid: Grid) -> Vec<Self> {
        let take = |step| {
            let json = Self::of(step, &grid);
            grid.apply(step);
            json
        };
        steps.iter().map(take).collect()
    }
}
