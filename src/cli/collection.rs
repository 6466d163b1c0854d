//! Streams the puzzles of a file through a command, in order.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::input::Input;
use super::progress::Progress;
use super::{CommandError, TROUBLE, complain};
use crate::formats::error_json::ErrorJson;
use crate::formats::import::{ImportError, Importer};
use crate::formats::position::Position;
use crate::formats::text::Decoder;
use crate::words;

/// Calls `write` for each puzzle. Bad puzzles go to standard error, or with `json` to their
/// place in the output.
pub fn run(
    file: &FileArg,
    json: bool,
    mut write: impl FnMut(&Position, &mut dyn Write) -> io::Result<()>,
) -> Result<ExitCode, CommandError> {
    let mut input = Input::open(file)?;
    let mut progress = Progress::new(input.size);
    let (mut decoder, mut importer) = (Decoder::default(), Importer::default());
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut status, mut written) = (0, Ok(()));
    let mut chunk = [0; 8192];
    while !importer.is_stopped() && written.is_ok() {
        let length = input.read(&mut chunk)?;
        let entries = importer.feed(&decoder.feed(&chunk[..length], length == 0), length == 0);
        written = entries.into_iter().try_for_each(|entry| {
            progress.count_puzzle();
            let error = match entry {
                Ok(position) => return write(&position, &mut out),
                Err(error) => error,
            };
            status = TROUBLE;
            if json {
                return write_json(&error_json(error), &mut out);
            }
            progress.erase();
            out.flush()?;
            complain(&format_args!(
                "{}: {}",
                input.name,
                words::import::error(error).plain_english()
            ));
            Ok(())
        });
        // A program that feeds puzzles one by one waits for each answer.
        written = written.and_then(|()| out.flush());
        progress.advance(length as u64);
    }
    CommandError::of_output(written)?;
    Ok(status.into())
}

pub fn write_json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn error_json(error: ImportError) -> ErrorJson {
    let message = words::import::error(error).plain_english();
    ErrorJson::new("unreadable_puzzle", error.line, error.kind.column(), message)
}
