//! A hint on screen, and how far the player has followed it.

use crate::app::explanation::Explanation;
use crate::app::game::Hint;
use crate::engine::logic::Grid;

#[derive(Clone)]
pub struct ShownHint {
    pub hint: Hint,
    /// The candidates that it argues from.
    grid: Grid,
    /// The explanation, from the second press on.
    pub explanation: Option<Explanation>,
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
        Self { hint, grid, explanation: None }
    }

    pub(super) fn explained(self) -> Self {
        let Hint::Step(step) = &self.hint else { return self };
        Self { explanation: Some(Explanation::new(step.clone(), self.grid.clone())), ..self }
    }

    pub fn stage(&self) -> Stage {
        match self.hint {
            Hint::Wrong(_) | Hint::Struck(_) => Stage::Wrong,
            Hint::Reveal(_) => Stage::Stalled,
            Hint::Step(_) if self.explanation.is_some() => Stage::Reason,
            Hint::Step(_) => Stage::Look,
        }
    }
}
