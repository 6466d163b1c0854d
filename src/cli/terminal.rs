//! Keeps file names and other arguments from acting on the terminal that shows them.

use clap::Parser;

use super::args::Args;
use crate::formats::text::is_invisible;

/// The text with its control characters and direction marks spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        if symbol.is_control() || is_invisible(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Parses the command line, or exits. Clap quotes an argument that it refuses, so the error that is
/// shown comes from parsing printable copies of the arguments.
pub fn arguments() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Args::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}
