//! A route that a hint offers, and how far along it a position is.

use serde::{Deserialize, Serialize};

use super::MarkedPosition;
use crate::engine::logic::{Candidate, DigitRoute, Grid, Step};
use crate::rules::Cell;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HintRoute {
    /// The position that the first step argues from.
    pub start: Grid,
    pub route: DigitRoute,
    /// The cell that the player asked about, if the route ends short of it.
    pub far_cell: Option<Cell>,
}

impl HintRoute {
    /// The digit that it leads to.
    pub fn goal(&self) -> Candidate {
        self.route.digit
    }

    pub fn steps(&self) -> &[Step] {
        &self.route.steps
    }

    /// The position that the step with this index argues from.
    pub fn grid_before(&self, index: usize) -> Grid {
        let mut grid = self.start.clone();
        for step in &self.steps()[..index] {
            grid.apply(step);
        }
        grid
    }

    /// The index of the first step that the player has yet to make. It is `None` if the position has
    /// other digits, or a candidate that the route takes to be gone.
    pub fn next_index(&self, position: &MarkedPosition) -> Option<usize> {
        let is_narrowed = |cell| position.left(cell).is_subset(self.start.candidates(cell));
        if position.grid.board() != self.start.board() || !self.start.open().iter().all(is_narrowed)
        {
            return None;
        }
        self.steps().iter().position(|step| {
            step.place.is_some() || step.eliminate.iter().any(|&gone| position.is_left(gone))
        })
    }

    /// Whether the player has ruled out something that no step does, so that a shorter route may exist.
    pub fn is_overtaken(&self, position: &MarkedPosition) -> bool {
        let end = self.grid_before(self.steps().len() - 1);
        end.open()
            .iter()
            .any(|cell| !end.candidates(cell).is_subset(position.grid.candidates(cell)))
    }
}
