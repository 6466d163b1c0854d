//! A hint on screen, and how far the player has followed it.

use crate::app::explanation::Explanation;
use crate::app::game::{Hint, HintRoute};
use crate::engine::logic::{Detail, Grid, Step};

/// A proof of more lines than this is too long to be offered alone.
const MOST_SHORT_LINES: usize = 20;

#[derive(Clone, PartialEq)]
pub struct ShownHint {
    pub hint: Hint,
    /// Every step has one.
    pub route: Option<ShownRoute>,
    /// The explanation, from the second press on.
    pub explanation: Option<Explanation>,
    /// The number of lines in the step's proof, if that is long.
    pub long_proof: Option<usize>,
}

/// The route that a step on screen belongs to.
#[derive(Clone, PartialEq)]
pub struct ShownRoute {
    pub route: HintRoute,
    /// The index of the step on screen.
    pub shown: usize,
    /// The index of the first step that the player has yet to make.
    pub next: usize,
    /// Whether the list of its steps is open.
    pub is_listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Look,
    Reason,
    Wrong,
    Stalled,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Look => "look",
            Self::Reason => "reason",
            Self::Wrong => "wrong",
            Self::Stalled => "stalled",
        }
    }
}

impl ShownRoute {
    pub fn step(&self) -> &Step {
        &self.route.steps()[self.shown]
    }

    /// The position that the step on screen argues from.
    pub fn grid(&self) -> Grid {
        self.route.grid_before(self.shown)
    }
}

impl ShownHint {
    /// A mistake, or a digit to reveal.
    pub(super) fn lone(hint: Hint) -> Self {
        Self { hint, route: None, explanation: None, long_proof: None }
    }

    /// Where to look for a step of a route.
    pub(super) fn step(route: ShownRoute) -> Self {
        let step = route.step().clone();
        let long_proof = long_proof(&step, &route.grid());
        Self { hint: Hint::Step(step), route: Some(route), explanation: None, long_proof }
    }

    pub(super) fn explain(&mut self) {
        if let Some(route) = &self.route {
            self.explanation = Some(Explanation::new(route.step().clone(), route.grid()));
        }
    }

    pub fn stage(&self) -> Stage {
        match self.hint {
            Hint::Wrong(_) | Hint::Struck(_) => Stage::Wrong,
            Hint::Reveal(_) => Stage::Stalled,
            Hint::Step(_) if self.explanation.is_some() => Stage::Reason,
            Hint::Step(_) => Stage::Look,
        }
    }

    /// Whether the player may take the route's digit in place of a long proof.
    pub fn offers_digit(&self) -> bool {
        self.long_proof.is_some() && self.stage() == Stage::Look
    }
}

/// A pattern's short form is a whole reason, but a chain or a net must be followed line by line.
fn long_proof(step: &Step, grid: &Grid) -> Option<usize> {
    if !matches!(step.detail, Detail::Net(_) | Detail::Chain(_)) {
        return None;
    }
    let lines = step.explanation(grid).len();
    if lines > MOST_SHORT_LINES { Some(lines) } else { None }
}
