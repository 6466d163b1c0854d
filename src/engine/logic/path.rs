//! The way through a puzzle.

use super::{Grid, Level, Rating, Step, next_step};
use crate::engine::solve::Puzzle;
use crate::rules::Kind;

/// The steps from a puzzle's clues, as far as logic gets.
#[derive(Clone)]
pub struct SolvePath {
    pub steps: Vec<Step>,
    pub solved: bool,
}

impl SolvePath {
    pub fn of(puzzle: &Puzzle, ceiling: Rating) -> Self {
        Self::starting_at(Grid::new(puzzle), ceiling)
    }

    /// The grid's candidates must leave exactly one solution.
    pub fn starting_at(grid: Grid, ceiling: Rating) -> Self {
        Self::for_as_long(grid, ceiling, &|| true)
    }

    /// Asks `go_on` before each step.
    pub fn for_as_long(mut grid: Grid, ceiling: Rating, go_on: &dyn Fn() -> bool) -> Self {
        let mut steps = Vec::new();
        while !grid.open().is_empty()
            && go_on()
            && let Some(step) = next_step(&grid, ceiling)
        {
            grid.apply(&step);
            steps.push(step);
        }
        Self { steps, solved: grid.open().is_empty() }
    }

    /// The hardest step. Where logic stalls, the hardest is still to come and unknown.
    pub fn rating(&self) -> Option<Rating> {
        self.solved.then(|| self.steps.iter().map(|step| step.rating).max().unwrap_or(Rating(0)))
    }

    /// The level of the hardest step, which need not be the one with the highest rating.
    pub fn level(&self, kind: impl Into<Kind>) -> Option<Level> {
        let kind = kind.into();
        let levels =
            self.steps.iter().map(|step| Level::needing(kind, step.technique, step.rating));
        self.solved.then(|| levels.max().unwrap_or(Level::Easy))
    }
}

impl Level {
    /// Runs no master technique: a puzzle is master if the others stall, even if those would too.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        SolvePath::of(puzzle, Rating::EXPERT).level(puzzle.variant()).unwrap_or(Self::Master)
    }
}
