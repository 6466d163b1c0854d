//! What a finder is handed: a grid, and a visitor for the steps that it finds there.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::{Grid, Step};

/// `Break` once the visitor has seen enough.
pub type Flow = ControlFlow<()>;

pub const GO_ON: Flow = ControlFlow::Continue(());

pub struct PatternSearch<'a> {
    pub grid: &'a Grid,
    /// Whether every instance is wanted. If not, a finder may offer its easiest alone.
    pub exhaustive: bool,
    pub visit: &'a mut dyn FnMut(Step) -> Flow,
}

impl PatternSearch<'_> {
    pub fn offer(&mut self, step: Step) -> Flow {
        (self.visit)(step)
    }

    /// Of steps that are equally easy, the one that rules out most comes first.
    pub fn offer_all(&mut self, mut steps: Vec<Step>) -> Flow {
        steps.retain(|step| step.place.is_some() || !step.eliminate.is_empty());
        steps.sort_by_key(|step| (step.rating, Reverse(step.eliminate.len())));
        for step in steps {
            self.offer(step)?;
        }
        GO_ON
    }
}
