//! The way through a puzzle.

use serde::{Deserialize, Serialize};

use super::{Grid, Level, Rating, Step, next_step, next_step_within};
use crate::engine::solve::{Budget, Effort, GaveUp, Puzzle};
use crate::rules::Kind;

/// The steps from a puzzle's clues, as far as logic gets.
#[derive(Clone, Serialize, Deserialize)]
pub struct SolvePath {
    pub steps: Vec<Step>,
    pub solved: bool,
    /// The search reached its limit or was stopped, so logic may get further.
    pub gave_up: bool,
}

impl SolvePath {
    /// For puzzles without added rules and for dealt ones, whose steps are all quick to find.
    /// [`Self::search`] takes any.
    pub fn of(puzzle: &Puzzle, ceiling: Rating) -> Self {
        let mut grid = Grid::new(puzzle);
        let mut steps = Vec::new();
        while !grid.open().is_empty()
            && let Some(step) = next_step(&grid, ceiling)
        {
            grid.apply(&step);
            steps.push(step);
        }
        Self { steps, solved: grid.open().is_empty(), gave_up: false }
    }

    /// The whole path, or its first `length` steps. It gives up when the effort is spent, or once
    /// `go_on` says no. The grid's candidates must leave exactly one solution.
    pub fn search(
        mut grid: Grid,
        length: Option<usize>,
        effort: Effort,
        go_on: &dyn Fn() -> bool,
    ) -> Self {
        let mut budget = Budget::new(effort.steps(), go_on);
        let mut steps = Vec::new();
        let gave_up = loop {
            if grid.open().is_empty() {
                break false;
            }
            if length == Some(steps.len()) {
                break budget.is_used_up();
            }
            if budget.check().is_err() {
                break true;
            }
            match next_step_within(&grid, &mut budget) {
                Ok(Some(step)) => {
                    grid.apply(&step);
                    steps.push(step);
                }
                Ok(None) => break false,
                Err(GaveUp) => break true,
            }
        };
        Self { steps, solved: grid.open().is_empty(), gave_up }
    }

    /// The hardest step. Where logic stalls, the hardest is still to come and unknown.
    pub fn rating(&self) -> Option<Rating> {
        if !self.solved {
            return None;
        }
        let hardest = self.steps.iter().map(|step| step.rating).max();
        Some(hardest.unwrap_or(Rating(0)))
    }

    /// The level of the hardest step, which need not be the one with the highest rating.
    pub fn level(&self, kind: impl Into<Kind>) -> Option<Level> {
        if !self.solved {
            return None;
        }
        let kind = kind.into();
        let levels =
            self.steps.iter().map(|step| Level::needing(kind, step.technique, step.rating));
        Some(levels.max().unwrap_or(Level::Easy))
    }
}

impl Level {
    /// Runs no master technique: a puzzle is master if the others stall, even if those would too.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        SolvePath::of(puzzle, Rating::EXPERT).level(puzzle.variant()).unwrap_or(Self::Master)
    }
}
