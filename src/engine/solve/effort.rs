//! How much work a search may do before it gives up.

use serde::{Deserialize, Serialize};

/// A limit that is counted in work and not in time, so that every machine gives the same answer.
/// In a native build, one unit takes up to about a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort(pub u32);

impl Effort {
    pub const DEFAULT: Self = Self(10);

    /// A step of the solver's work is about one look at a clause.
    const STEPS_PER_UNIT: u64 = 40_000_000;

    /// The limit in steps of the solver's work.
    pub fn steps(self) -> u64 {
        u64::from(self.0) * Self::STEPS_PER_UNIT
    }
}
