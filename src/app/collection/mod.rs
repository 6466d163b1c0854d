//! The puzzles that someone has brought in, held apart from the text box that shows them.
//!
//! Only typing over a text changes it. Whatever else would replace one sets it aside instead.

mod edited;
mod history;
mod source;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

pub use edited::{Collection, Edits};
pub use history::{Action, Collections};
pub use source::{MAX_BOX_BYTES, MAX_MIB, Source};
