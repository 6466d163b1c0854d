//! `sudoku validate`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::input::Input;
use super::{CommandError, TROUBLE, complain};
use crate::formats::validate::{MAX_BYTES, Report, to_json, validate_bytes};
use crate::words::validator as words;

pub fn run(file: &FileArg, json: bool) -> Result<ExitCode, CommandError> {
    let mut input = Input::open(file)?;
    let outcome = validate_bytes(&input.read_up_to(MAX_BYTES + 1)?);
    match &outcome {
        _ if json => CommandError::of_output(writeln!(io::stdout(), "{}", to_json(&outcome)))?,
        Ok(report) => CommandError::of_output(describe(report, &mut io::stdout()))?,
        Err(error) => complain(&format_args!("{}: {error}", input.name)),
    }
    Ok(outcome.map_or(TROUBLE, |report| u8::from(!report.is_valid())).into())
}

fn describe(report: &Report, out: &mut impl Write) -> io::Result<()> {
    if report.is_valid() {
        return writeln!(
            out,
            "{}. {}",
            words::valid().plain_english(),
            words::no_promise().plain_english()
        );
    }
    writeln!(out, "{}.", words::invalid(report.violations().len()).plain_english())?;
    let repeats = report.board().repeats();
    repeats
        .iter()
        .try_for_each(|repeat| writeln!(out, "  {}", words::repeat(repeat).plain_english()))
}
