//! Streams the puzzles of a file through a command, in order.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::input::{CHUNK, Input};
use super::progress::Progress;
use super::{CommandError, TROUBLE, complain};
use crate::formats::error_json::ErrorJson;
use crate::formats::import::{ImportError, Importer};
use crate::formats::imported::Imported;
use crate::formats::text::Decoder;
use crate::rules::Sudoku;
use crate::words;

/// Calls `write` for each puzzle. Bad puzzles go to standard error, or with `json` to their
/// place in the output.
pub fn run(
    file: &FileArg,
    json: bool,
    mut write: impl FnMut(&Imported, &mut dyn Write) -> io::Result<()>,
) -> Result<ExitCode, CommandError> {
    run_in_batches(file, json, |batch, out, count_puzzle| {
        batch.iter().try_for_each(|position| write(position, out).map(|()| count_puzzle()))
    })
}

/// Calls `write` for each run of good puzzles that is at hand, with a way to count them off.
pub fn run_in_batches(
    file: &FileArg,
    json: bool,
    mut write: impl FnMut(&[&Imported], &mut dyn Write, &mut dyn FnMut()) -> io::Result<()>,
) -> Result<ExitCode, CommandError> {
    let mut input = Input::open(file)?;
    if let Some(cause) = input.read_picture()? {
        match json {
            true => CommandError::of_output(write_json(
                &ErrorJson::new("unreadable_puzzle", None, None, cause),
                &mut io::stdout(),
            ))?,
            false => complain(&format_args!("{}: {cause}", input.name)),
        }
        return Ok(TROUBLE.into());
    }
    let mut progress = Progress::new(input.size);
    let (mut decoder, mut importer) = (Decoder::new(), Importer::default());
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut status, mut written) = (0, Ok(()));
    let mut with_drawings = 0;
    let mut chunk = vec![0; CHUNK];
    while !importer.is_stopped() && written.is_ok() {
        let length = input.read(&mut chunk)?;
        let mut entries = importer.feed(&decoder.feed(&chunk[..length], length == 0), length == 0);
        // A pipe has run dry, and its writer may be waiting for an answer.
        if input.size.is_none() && length < chunk.len() {
            entries.extend(importer.flush());
        }
        with_drawings += entries.iter().flatten().filter(|puzzle| puzzle.has_drawings()).count();
        let share = length.checked_div(entries.len()).unwrap_or(0);
        progress.advance((length - share * entries.len()) as u64);
        written = entries.chunk_by(|a, b| a.is_ok() && b.is_ok()).try_for_each(|batch| {
            let mut count_puzzle = || {
                progress.advance(share as u64);
                progress.count_puzzle();
            };
            let &[Err(error)] = batch else {
                return write(&Vec::from_iter(batch.iter().flatten()), &mut out, &mut count_puzzle);
            };
            count_puzzle();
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
    }
    CommandError::of_output(written)?;
    let (solutions, grids) = (importer.solutions(), importer.progress());
    let notes = [
        (solutions > 0).then(|| words::import::solutions_skipped(solutions)),
        (grids > 0).then(|| words::command::progress_skipped(grids)),
        (with_drawings > 0).then(|| words::import::drawings_left_out(with_drawings)),
    ];
    for note in notes.into_iter().flatten() {
        progress.erase();
        complain(&format_args!("{}: {}", input.name, note.plain_english()));
    }
    Ok(status.into())
}

/// Reads all the puzzles, or fails with `too_many` as soon as there are more than `most`.
pub fn gather(
    file: &FileArg,
    most: usize,
    too_many: impl FnOnce() -> CommandError,
) -> Result<(Vec<Sudoku>, ExitCode), CommandError> {
    let mut boards = Vec::new();
    let status = run(file, false, |position, _| {
        boards.push(position.sudoku.clone());
        // Like any reader that has had enough, this closes the pipe.
        if boards.len() > most { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    })?;
    if boards.len() > most { Err(too_many()) } else { Ok((boards, status)) }
}

pub fn write_json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    // In one piece: a call through `dyn Write` for each token would be slow.
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)
}

fn error_json(error: ImportError) -> ErrorJson {
    let message = words::import::error(error).plain_english();
    ErrorJson::new("unreadable_puzzle", error.line, error.kind.column(), message)
}
