//! Turns some leads into a route: each is found again in the position that those before it leave,
//! and any that the digit can do without is dropped.

use super::lead::Lead;
use super::{DigitRoute, work_at};
use crate::engine::logic::Grid;
use crate::rules::DigitSet;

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
        if !self.arrives_without(None) {
            return None;
        }
        // One lead may be needed only by another that is dropped after it was tried.
        let mut has_shrunk = true;
        while has_shrunk {
            has_shrunk = false;
            for index in (0..self.leads.len()).rev() {
                if self.arrives_without(Some(index)) {
                    self.leads.remove(index);
                    has_shrunk = true;
                }
            }
        }
        let mut grid = self.start.clone();
        let mut steps = Vec::new();
        for lead in self.leads.into_iter().chain([self.placing]) {
            let step = lead.step_in(&grid)?;
            grid.apply(&step);
            steps.push(step);
        }
        DigitRoute::of(steps)
    }

    /// Whether the leads get to the digit without the one at this index.
    fn arrives_without(&self, skipped: Option<usize>) -> bool {
        let mut grid = self.start.clone();
        for (index, lead) in self.leads.iter().enumerate() {
            if Some(index) == skipped {
                continue;
            }
            for gone in lead.effect_in(&grid).unwrap_or_default() {
                grid.eliminate(gone.cell, DigitSet::of(gone.digit));
            }
        }
        self.placing.step_in(&grid).is_some()
    }
}
