//! The way through a puzzle.

use super::{Grid, Level, Rating, Step, StepSearch, next_step};
use crate::engine::solve::{Effort, Puzzle};
use crate::rules::Kind;

/// The steps from a puzzle's clues, as far as logic gets.
#[derive(Clone)]
pub struct SolvePath {
    pub steps: Vec<Step>,
    pub solved: bool,
    /// The search reached its limit or was stopped, so logic may get further.
    pub gave_up: bool,
}

impl SolvePath {
    /// For puzzles without added rules and for dealt ones, whose steps are all quick to find. A
    /// [`PathFinder`] takes any.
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

/// Finds the way a piece at a time, and gives up at a limit.
#[derive(Clone)]
pub struct PathFinder {
    /// The position after the steps so far.
    grid: Grid,
    search: StepSearch,
    effort: Effort,
    path: SolvePath,
    is_done: bool,
}

impl PathFinder {
    /// The grid's candidates must leave exactly one solution.
    pub fn new(grid: Grid, effort: Effort) -> Self {
        let solved = grid.open().is_empty();
        let path = SolvePath { steps: Vec::new(), solved, gave_up: false };
        Self { grid, search: StepSearch::default(), effort, path, is_done: solved }
    }

    /// Works towards one more step. Returns whether there may be others.
    pub fn advance(&mut self) -> bool {
        if self.is_done {
            return false;
        }
        match self.search.advance(&self.grid) {
            Some(Some(step)) => {
                self.grid.apply(&step);
                self.path.steps.push(step);
                self.path.solved = self.grid.open().is_empty();
                self.is_done = self.path.solved;
            }
            Some(None) => self.is_done = true,
            None => {}
        }
        if self.work() > self.effort.steps() {
            self.give_up();
        }
        !self.is_done
    }

    /// Ends the path where it is, unless it has ended already.
    pub fn give_up(&mut self) {
        if !self.is_done {
            self.path.gave_up = true;
            self.is_done = true;
        }
    }

    /// The work so far, in the steps that an [`Effort`] counts.
    pub fn work(&self) -> u64 {
        self.search.steps()
    }

    /// `None` while steps are still to be found.
    pub fn path(&self) -> Option<&SolvePath> {
        self.is_done.then_some(&self.path)
    }

    /// The whole path, or its first `length` steps. It gives up once `go_on` says no.
    pub fn finish(mut self, length: Option<usize>, go_on: &dyn Fn() -> bool) -> SolvePath {
        while !self.is_done && length != Some(self.path.steps.len()) {
            if go_on() {
                self.advance();
            } else {
                self.give_up();
            }
        }
        self.path
    }
}

impl Level {
    /// Runs no master technique: a puzzle is master if the others stall, even if those would too.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        SolvePath::of(puzzle, Rating::EXPERT).level(puzzle.variant()).unwrap_or(Self::Master)
    }
}
