//! A position that the player missed, and when training brings it back.

use serde::{Deserialize, Serialize};

use crate::app::day::Day;
use crate::app::learn::Drill;
use crate::app::review::Outcome;
use crate::engine::examples::Example;
use crate::engine::logic::{Grid, Technique};

/// The days until a position comes back, by how often in a row it has been found.
const GAPS: [u32; 7] = [1, 3, 7, 14, 30, 60, 120];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MissedPosition {
    pub technique: Technique,
    pub example: Example,
}

impl MissedPosition {
    /// `None` if the position would make no fair question.
    pub fn new(technique: Technique, mut example: Example) -> Option<Self> {
        // A single is asked without candidates, so it must follow from the digits alone.
        if technique.is_single() {
            let digits = example.grid.tables().digits();
            example.grid = Grid::with_candidates(example.grid.sudoku(), &|_| digits);
        }
        Drill::new(technique, example.clone())?;
        Some(Self { technique, example })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub due: Day,
    /// How often in a row it has been found in training.
    pub streak: usize,
}

impl Schedule {
    /// A position from a game is due at once.
    pub const AT_ONCE: Self = Self { due: Day(0), streak: 0 };

    /// Finding a position before it is due changes nothing, so two tabs count as one answer.
    pub fn after(self, outcome: Outcome, today: Day) -> Self {
        let in_days = |days| Day(today.0.saturating_add(days));
        match outcome {
            Outcome::Found if self.due > today => self,
            Outcome::Found => {
                let gap = GAPS[self.streak.min(GAPS.len() - 1)];
                Self { due: in_days(gap), streak: self.streak.saturating_add(1) }
            }
            Outcome::Missed | Outcome::Hinted => Self { due: in_days(1), streak: 0 },
        }
    }
}
