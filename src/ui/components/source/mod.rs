//! Bringing puzzles in: a text box, files, and a choice among the puzzles found.

mod file;
mod picker;
mod store;
mod text_box;

pub use file::{FileButton, OpenFile, accept_drops, read_text};
pub use picker::PuzzlePicker;
pub use store::{Held, SourceStore};
pub use text_box::TextBox;
