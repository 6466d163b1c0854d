//! Lessons by doing. Nothing here touches saved games or records.

mod drill;
pub mod examples;
mod miss;
mod path;
mod primer;
mod primer_tasks;
mod reach;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod whole_puzzles;

pub use drill::{Drill, DrillDeal, Help};
pub use miss::Miss;
pub use path::path;
pub use primer::{Primer, PrimerTask};
pub use reach::AnswerKind;
pub use whole_puzzles::puzzle_needing;

/// A technique counts as learnt after this many drills.
pub const DRILLS_TO_LEARN: usize = 3;
