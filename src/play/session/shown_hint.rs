//! A hint on screen, and how far the player has followed it.

use crate::engine::logic::Grid;
use crate::play::game::{BoardState, Hint};

#[derive(Clone)]
pub struct ShownHint {
    pub hint: Hint,
    /// The candidates that it argues from.
    pub grid: Grid,
    explained: bool,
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

impl ShownHint {
    pub(super) fn new(hint: Hint, grid: Grid) -> Self {
        Self { hint, grid, explained: false }
    }

    pub(super) fn explained(self, _: &BoardState) -> Self {
        Self { explained: true, ..self }
    }

    pub(super) fn walk(&mut self, _: isize) {}

    pub fn stage(&self) -> Stage {
        match self.hint {
            Hint::Wrong(_) | Hint::Struck(_) => Stage::Wrong,
            Hint::Reveal(_) => Stage::Stalled,
            Hint::Step(_) if self.explained => Stage::Reason,
            Hint::Step(_) => Stage::Look,
        }
    }
}
