//! Keeps games. `docs/saves.md` describes what is stored.

mod format;
mod library;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use format::Summary;
pub use library::{KEPT_GAMES, Library, Storage, SaveWarning};
