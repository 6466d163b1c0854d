//! Solves as a person does: the easiest step first, no guess, and no look at the solution.
//!
//! Each family of techniques is a file of functions from a [`Grid`] to a [`Step`]. Those that
//! need a group to hold every digit ask the shape for its complete groups; the honeycomb has
//! none, so they find nothing there. `docs/techniques.md` has the list.

mod chains;
mod combinations;
mod fish;
mod grid;
mod level;
mod links;
mod locked;
mod singles;
mod step;
mod subsets;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod uniqueness;
mod wings;

pub use grid::Grid;
pub use level::Level;
pub use links::Node;
pub use step::{Candidate, Detail, Escape, Rating, Step, Technique};

use crate::solve::Puzzle;

/// What a step must achieve. The Explainer rates a pattern lower when it leaves a single at once;
/// such a step makes only the eliminations that the single needs, since the others cost more.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Payoff {
    Any,
    Single,
}

type Finder = fn(&Grid) -> Option<Step>;

/// Each finder with the lowest rating that it can add to those before it, in rising order.
const FINDERS: &[(u8, Finder)] = &[
    (10, singles::last_cell),
    (12, singles::hidden),
    (17, |grid| locked::pointing(grid, Payoff::Single)),
    (20, |grid| subsets::hidden(grid, 2, Payoff::Single)),
    (23, singles::naked),
    (25, |grid| subsets::hidden(grid, 3, Payoff::Single)),
    (26, |grid| locked::pointing(grid, Payoff::Any)),
    (28, locked::claiming),
    (30, |grid| subsets::naked(grid, 2)),
    (32, |grid| fish::find(grid, 2)),
    (34, |grid| subsets::hidden(grid, 2, Payoff::Any)),
    (36, |grid| subsets::naked(grid, 3)),
    (38, |grid| fish::find(grid, 3)),
    (40, |grid| subsets::hidden(grid, 3, Payoff::Any)),
    (40, |grid| chains::find(grid, &chains::TURBOT)),
    (42, |grid| wings::find(grid, 2)),
    (43, |grid| chains::find(grid, &chains::GROUPED_TURBOT)),
    (45, uniqueness::loops),
    (50, |grid| subsets::naked(grid, 4)),
    (52, |grid| fish::find(grid, 4)),
    (54, |grid| subsets::hidden(grid, 4, Payoff::Any)),
    (54, |grid| chains::find(grid, &chains::X_CHAIN)),
    (55, |grid| wings::find(grid, 3)),
    (56, uniqueness::grave),
    (57, |grid| chains::find(grid, &chains::GROUPED_X_CHAIN)),
    (63, |grid| wings::find(grid, 4)),
    (66, |grid| chains::find(grid, &chains::W_WING)),
    (67, |grid| chains::find(grid, &chains::XY_CHAIN)),
    (70, |grid| chains::find(grid, &chains::MIXED)),
    (72, |grid| chains::find(grid, &chains::GROUPED_MIXED)),
];

/// The easiest step, if there is one rated `ceiling` or less.
pub fn next_step(grid: &Grid, ceiling: Rating) -> Option<Step> {
    let mut best = None;
    for &(floor, find) in FINDERS {
        if Rating(floor) > ceiling
            || best.as_ref().is_some_and(|best: &Step| best.rating.0 <= floor)
        {
            break;
        }
        if let Some(step) = find(grid) {
            step.compete(&mut best);
        }
    }
    best.filter(|step| step.rating <= ceiling)
}

/// The steps from a puzzle's clues, as far as logic gets.
pub struct Path {
    pub steps: Vec<Step>,
    pub solved: bool,
}

impl Path {
    pub fn of(puzzle: &Puzzle, ceiling: Rating) -> Self {
        let (mut grid, mut steps) = (Grid::new(puzzle), Vec::new());
        while !grid.open().is_empty()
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
}
