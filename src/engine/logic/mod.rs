//! Solves as a person does: the easiest step first, no guess, and no look at the solution.
//!
//! Each family of techniques is a file of finders, which offer a visitor the [`Step`]s that they
//! find in a [`Grid`]. `table` rates and orders them, and `docs/techniques.md` describes them.

mod ask;
mod chains;
mod combinations;
mod estimate;
mod explanation;
mod facts;
mod fish;
mod forcing;
mod grid;
mod level;
mod links;
mod locked;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod master_tests;
mod search;
mod sets;
mod singles;
mod smallest;
mod step;
mod subsets;
mod table;
mod technique;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod uniqueness;
mod wings;

pub use ask::instances;
pub use ask::next_step;
pub use estimate::finish_with;
pub use explanation::{Claim, Line};
pub use facts::Fact;
pub use grid::Grid;
pub use level::Level;
pub use links::Node;
pub use step::{Candidate, Detail, Escape, Rating, Step};
pub use technique::Technique;

use crate::engine::solve::Puzzle;
use crate::rules::Shape;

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
    pub fn level(&self, shape: Shape) -> Option<Level> {
        let levels = self.steps.iter().map(|step| Level::of_step(shape, step));
        self.solved.then(|| levels.max().unwrap_or(Level::Easy))
    }
}
