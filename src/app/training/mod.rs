//! What the app knows of a player's skill, and the lessons and exercises that follow from it.

mod advice;
mod learner;
mod position;
mod record;
mod report;
mod round;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use advice::{NextLesson, Reason};
pub use learner::{Learner, PlayedGame};
pub use position::{MissedPosition, Schedule};
pub use record::{Entry, Record, Standing, Tally};
pub use report::{GameReport, ReportJob};
pub use round::{Question, ROUND_LENGTH};
