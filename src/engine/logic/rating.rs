//! How hard a step is.

use serde::{Deserialize, Serialize};

/// Difficulty on Sukaku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

impl Rating {
    pub const MAX: Self = Self(u8::MAX);

    /// The highest that a step can have without a master technique.
    pub const EXPERT: Self = Self(78);

    pub(super) fn plus(self, tenths: usize) -> Self {
        Self(self.0.saturating_add(tenths as u8))
    }
}
