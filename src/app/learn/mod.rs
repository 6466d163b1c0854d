//! Lessons by doing. Nothing here touches saved games or records.

mod drill;
mod miss;
mod primer;
mod progress;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use drill::{Drill, Help};
pub use miss::Miss;
pub use primer::{Primer, Task};
pub use progress::{DRILLS_TO_LEARN, count_success, successes};
