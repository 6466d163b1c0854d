//! The two questions that a position answers: its easiest step, and every instance of a technique.

use std::ops::ControlFlow;

use super::finders::FINDERS;
use super::narrowing::NetSearch;
use super::search::{GO_ON, PatternSearch};
use super::technique::PatternForm;
use super::{Detail, Grid, Rating, Step, Technique, master};

/// The easiest step, if there is one rated `ceiling` or less. Master techniques come only where
/// all others stall, and only with a ceiling above the expert level's.
pub fn next_step(grid: &Grid, ceiling: Rating) -> Option<Step> {
    let mut best: Option<Step> = None;
    for finder in FINDERS {
        let (technique, floor) = finder.easiest();
        if floor > ceiling || best.as_ref().is_some_and(|best| best.rating <= floor) {
            break;
        }
        let master_allowed = best.is_none() && ceiling > Rating::EXPERT;
        if technique.is_master() && !master_allowed {
            break;
        }
        if technique.applies_to(grid.tables()) {
            let visit = &mut |step: Step| {
                let unbeatable = step.rating <= floor;
                step.compete(&mut best);
                if unbeatable { ControlFlow::Break(()) } else { GO_ON }
            };
            _ = (finder.run)(&mut PatternSearch { grid, exhaustive: false, visit });
        }
    }
    best.filter(|step| step.rating <= ceiling)
}

/// [`next_step`] with no ceiling, a little at a time. Under pairs and sums a net can take seconds.
#[derive(Clone, Default)]
pub struct StepSearch {
    /// The search for a net, once the simpler techniques have stalled on this grid.
    nets: Option<NetSearch>,
    /// The work on all grids so far, in the steps that an [`Effort`](crate::engine::solve::Effort) counts.
    steps: u64,
}

impl StepSearch {
    /// So many facts are about ten milliseconds' worth.
    const PIECE: usize = 15_000;

    /// The work so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Returns `None` while there is more to do, and must then be called with the same grid again.
    /// The answer is `Some(None)` if logic stalls. After an answer it takes any grid.
    pub fn advance(&mut self, grid: &Grid) -> Option<Option<Step>> {
        let Some(nets) = &mut self.nets else {
            let is_quick = grid.tables().has_only_groups();
            let step = next_step(grid, if is_quick { Rating::MAX } else { Rating::EXPERT });
            if step.is_some() || is_quick {
                return Some(step);
            }
            self.nets = Some(NetSearch::default());
            return None;
        };
        let mut best = None;
        let visit = &mut |step: Step| {
            step.compete(&mut best);
            GO_ON
        };
        let steps_before = nets.steps();
        let search = &mut PatternSearch { grid, exhaustive: false, visit };
        let is_done = master::advance(search, nets, Self::PIECE).is_some();
        self.steps += nets.steps() - steps_before;
        if !is_done {
            return None;
        }
        self.nets = None;
        Some(best)
    }
}

/// Every instance of the technique, easiest first, even where an easier step exists.
///
/// A pattern comes once, with all that it eliminates, even if it lies in two groups or leaves a
/// single. Of the chains or sets that eliminate the same candidates, only the smallest comes.
pub fn instances(grid: &Grid, technique: Technique) -> Vec<Step> {
    let mut found = Vec::new();
    let visit = &mut |step: Step| {
        if step.technique == technique {
            keep_simplest(&mut found, step);
        }
        GO_ON
    };
    for finder in FINDERS {
        if finder.form != PatternForm::LeavesSingle
            && finder.finds.contains(&technique)
            && technique.applies_to(grid.tables())
        {
            _ = (finder.run)(&mut PatternSearch { grid, exhaustive: true, visit });
        }
    }
    found
}

/// Adds the step in order of rating, unless `found` has as simple a way to say the same.
fn keep_simplest(found: &mut Vec<Step>, step: Step) {
    let cost = |step: &Step| match &step.detail {
        Detail::Chain(nodes) => (nodes.len(), step.rating),
        Detail::Sets { .. } => (step.cells.len(), step.rating),
        _ => (0, step.rating),
    };
    if let Some(index) = found.iter().position(|other| is_same_instance(other, &step)) {
        if cost(&found[index]) <= cost(&step) {
            return;
        }
        found.remove(index);
    }
    found.insert(found.partition_point(|other| other.rating <= step.rating), step);
}

fn is_same_instance(a: &Step, b: &Step) -> bool {
    (matches!(a.detail, Detail::Chain(_) | Detail::Sets { .. })
        || (a.cells, a.digits) == (b.cells, b.digits))
        && a.place == b.place
        && a.eliminate.len() == b.eliminate.len()
        && a.eliminate.iter().all(|gone| b.eliminate.contains(gone))
}
