//! Turns some leads into a route: each is found again in the position that those before it leave,
//! and any that the digit can do without is dropped.

use super::lead::Lead;
use super::{DigitRoute, work_at};
use crate::engine::logic::{Grid, Step};

pub struct Plan<'a> {
    pub start: &'a Grid,
    pub leads: Vec<&'a Lead>,
    pub placing: &'a Lead,
}

impl Plan<'_> {
    /// The work before any lead is dropped.
    pub fn work(&self) -> usize {
        self.leads.iter().chain([&self.placing]).map(|lead| work_at(lead.step.rating)).sum()
    }

    /// `None` if the leads do not get to the digit, as when one spoils the pattern of another.
    pub fn into_route(mut self) -> Option<DigitRoute> {
        let mut steps = self.steps_without(None)?;
        // One lead may be needed only by another that is dropped after it was tried.
        let mut has_shrunk = true;
        while has_shrunk {
            has_shrunk = false;
            for index in (0..self.leads.len()).rev() {
                if let Some(fewer) = self.steps_without(Some(index)) {
                    self.leads.remove(index);
                    steps = fewer;
                    has_shrunk = true;
                }
            }
        }
        DigitRoute::of(steps)
    }

    /// The steps up to the digit, if they get there without the lead at this index.
    fn steps_without(&self, skipped: Option<usize>) -> Option<Vec<Step>> {
        let mut grid = self.start.clone();
        let mut steps = Vec::new();
        for (index, lead) in self.leads.iter().enumerate() {
            if Some(index) != skipped
                && let Some(step) = lead.step_in(&grid)
            {
                grid.apply(&step);
                steps.push(step);
            }
        }
        steps.push(self.placing.step_in(&grid)?);
        Some(steps)
    }
}
