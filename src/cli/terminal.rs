//! Keeps file names and other arguments from acting on the terminal that shows them.

use clap::Parser;

use super::args::Args;
use crate::formats::text::is_invisible;

/// The text with its control characters and direction marks spelled out.
pub fn printable(text: &str) -> String {
    let spell = |symbol: char| match symbol.is_control() || is_invisible(symbol) {
        true => symbol.escape_default().to_string(),
        false => symbol.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Clap quotes an argument that it refuses, so its message is taken from printable ones.
pub fn arguments() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Args::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}
