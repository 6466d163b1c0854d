//! Keeps games. `docs/saves.md` describes what is stored.

mod backup;
mod buffer;
mod format;
mod library;
mod moves;
mod open_game;
mod results;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

pub use backup::{BackupError, Gain, MAX_BACKUP_MIB};
pub use buffer::Storage;
pub use format::Summary;
pub use library::{KEPT_GAMES, Library, SaveWarning};
pub use open_game::{Now, OpenGame};
pub use results::Finish;
