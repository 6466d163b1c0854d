//! Keeps large forcing nets from one route's search for the next. Under pairs and sums each can take
//! a second to find, and a search finds many that its own digit does not need.

use super::easiest_step;
use crate::engine::logic::ask::next_hint;
use crate::engine::logic::{Detail, Grid, Rating, Step, narrowing};
use crate::engine::solve::{Budget, GaveUp};

/// Smaller nets are quick to find again.
const EASIEST_KEPT: Rating = Rating(85);

#[derive(Default)]
pub struct Recall {
    nets: Vec<Step>,
}

impl Recall {
    /// Like [`easiest_step`], but where a master technique is needed, a known net saves the search.
    pub fn step(&mut self, grid: &Grid, budget: &mut Budget) -> Result<Option<Step>, GaveUp> {
        if !self.nets.is_empty()
            && next_hint(grid).is_none()
            && let Some(net) = self.nets.iter().find_map(|net| net_in(net, grid))
        {
            return Ok(Some(net));
        }
        let found = easiest_step(grid, budget)?;
        if let Some(step) = &found
            && matches!(step.detail, Detail::Net(_))
            && step.rating >= EASIEST_KEPT
            && !grid.tables().has_only_groups()
        {
            self.nets.push(step.clone());
        }
        Ok(found)
    }
}

/// The net as it stands in a later position, if it holds there and still has an effect.
fn net_in(net: &Step, grid: &Grid) -> Option<Step> {
    let Detail::Net(facts) = &net.detail else { return None };
    let target = *net.eliminate.first()?;
    if !grid.has(target) {
        return None;
    }
    narrowing::tidied(grid, target, facts)
}
