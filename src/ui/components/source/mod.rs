//! Bringing puzzles in: a text box, files, and a choice among the puzzles found.

mod earlier;
mod file;
mod picker;
mod store;
mod text_box;

pub use earlier::{Earlier, UndoText};
pub use file::{FileButton, OpenFile, SaveFile, accept_drops, read_text};
pub use picker::PuzzlePicker;
pub use store::SourceStore;
pub use text_box::TextBox;
