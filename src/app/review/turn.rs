//! A point in a game that a review may have something to say about.

use super::{Mistake, Moment, MomentKind};
use crate::app::game::{BoardState, TakenHint};
use crate::rules::{Candidate, CellSet};

pub struct Turn {
    /// The index of its event in the timeline.
    pub event: usize,
    pub seconds: Option<u64>,
    pub before: BoardState,
    /// The cells of `before` that have a wrong digit, or their answer struck out.
    pub mistakes: CellSet,
    pub kind: TurnKind,
}

pub enum TurnKind {
    /// The first time that a cell got its answer. It is not the player's own if a hint led to it,
    /// or if they had tried another digit there.
    Right {
        digit: Candidate,
        is_own: bool,
    },
    Mistake(Mistake),
    Pause {
        seconds: u64,
    },
    Hint(TakenHint),
}

impl Turn {
    /// Its moment, as yet without a route. Only the solver can tell whether a right digit has one.
    pub fn moment(&self) -> Option<Moment> {
        let kind = match &self.kind {
            TurnKind::Right { .. } => return None,
            TurnKind::Mistake(mistake) => MomentKind::Wrong(mistake.clone()),
            TurnKind::Pause { seconds } => MomentKind::Pause { seconds: *seconds },
            TurnKind::Hint(hint) => MomentKind::Hint(hint.clone()),
        };
        Some(self.moment_of(kind))
    }

    pub fn moment_of(&self, kind: MomentKind) -> Moment {
        Moment {
            event: self.event,
            seconds: self.seconds,
            kind,
            earlier_mistakes: self.mistakes,
            route: None,
        }
    }
}
