//! The texts that someone has typed or opened, and the puzzles in them.
//!
//! A text is the only copy of its puzzles. Typing, a key on the board and Convert all change that
//! text, and share one history. Whatever replaces a whole text sets it aside.

mod cell_spans;
mod editing;
mod history;
mod list;
mod rewrite;
mod source;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
mod text_box;
mod tokens;

pub use editing::{Collection, EditError, TextState};
pub use list::{Collections, TextAction};
pub use source::{MAX_BOX_BYTES, MAX_MIB, Source};
pub use text_box::caret_after_change;
