//! What a review says of one moment, as data. `words` puts it into a language.

use serde::{Deserialize, Serialize};

use crate::app::game::{HintRoute, TakenHint};
use crate::rules::{Candidate, Cell, CellSet, RuleKind};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// The index in the game's timeline of the event that it is about, or that ended the pause.
    pub event: usize,
    /// The time played until then.
    pub seconds: Option<u64>,
    pub kind: MomentKind,
    /// The cells that had a wrong digit, or their answer struck out, just before.
    pub earlier_mistakes: CellSet,
    /// A route that was open, from the right digits alone. Logic may have had none within its limit.
    pub route: Option<HintRoute>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MomentKind {
    Wrong(Mistake),
    Pause { seconds: u64 },
    Hint(TakenHint),
    Leap(Leap),
}

impl MomentKind {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong",
            Self::Pause { .. } => "pause",
            Self::Hint(_) => "hint",
            Self::Leap(_) => "leap",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The wrong digit, or the answer that was struck out.
    pub candidate: Candidate,
    pub is_strike: bool,
    /// What was wrong with the digit, where that is simpler than the route to the cell's answer.
    pub fault: Option<Fault>,
    pub stood: Stood,
}

/// Each is true of the right digits alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// This cell already had the digit, and the two may not be alike.
    Repeats(Cell),
    Breaks(RuleKind),
    /// After so many digits that it forces, no digit fits this cell.
    DeadEnd {
        forced: usize,
        cell: Cell,
    },
}

/// How long a mistake was on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stood {
    pub seconds: Option<u64>,
    /// The digits that were written in other cells meanwhile.
    pub digits: usize,
    pub is_corrected: bool,
}

impl Stood {
    /// Whether it was put right at once, as a slip of the finger would be.
    pub fn is_brief(self) -> bool {
        self.is_corrected && self.digits == 0 && self.seconds.is_some_and(|seconds| seconds < 4)
    }
}

/// A right digit that was far harder to reach than another on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leap {
    pub digit: Candidate,
    /// The other digits that logic places first. With none, the moment's route ends at this digit.
    /// With some, it is the easiest route that was open.
    pub digits_before: usize,
    /// The cell of the easiest digit.
    pub easiest: Cell,
}
