//! Everything that the page and the command say, in English, Persian and Arabic.

#[macro_use]
mod format;

pub mod common;
pub mod hints;
pub mod blank;
pub mod import;
pub mod play;
mod techniques;
pub mod validator;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use format::{Arg, Language, Locale, Text};
