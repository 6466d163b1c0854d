//! `sudoku convert --to svg`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::{CommandError, collection};
use crate::scene::svg;
use crate::words::{Language, Locale, kinds};

pub fn run(file: &FileArg) -> Result<ExitCode, CommandError> {
    let (boards, status) = collection::gather(file, 1, || {
        let advice = "it holds one board, and the input has several; \
            pick one (`sudoku convert --to line` gives a line for each), or use `sudoku sheet`";
        CommandError::new("write an SVG file", advice)
    })?;
    if let [board] = &boards[..] {
        let name = kinds::of_variant(board.variant()).plain_english();
        let locale = Locale { language: Language::English, local_numerals: false };
        let picture = svg::write(board, board.board(), &name, locale);
        CommandError::of_output(io::stdout().write_all(picture.as_bytes()))?;
    }
    Ok(status)
}
