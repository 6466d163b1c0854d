//! Lessons by doing. Nothing here touches saved games or records.

mod drill;
pub mod examples;
mod miss;
mod path;
mod primer;
mod primer_tasks;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use drill::{Drill, DrillDeal, Help};
pub use miss::Miss;
pub use path::{next_for, path};
pub use primer::{Primer, PrimerTask};

/// A technique counts as learnt after this many drills.
pub const DRILLS_TO_LEARN: usize = 3;
