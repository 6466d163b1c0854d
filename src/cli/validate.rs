//! `sudoku validate`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::input::InputFile;
use super::{CommandError, ERROR_STATUS, complain};
use crate::formats::validate::{MAX_BYTES, Report, to_json, validate_bytes};
use crate::words::validator as words;

/// The exit status for a board with a repeated digit.
const ILLEGAL_STATUS: u8 = 1;

pub fn run(file: &FileArg, json: bool) -> Result<ExitCode, CommandError> {
    let mut input = InputFile::open(file)?;
    let outcome = validate_bytes(&input.read_up_to(MAX_BYTES + 1)?);
    if json {
        CommandError::of_output(writeln!(io::stdout(), "{}", to_json(&outcome)))?;
    } else {
        match &outcome {
            Ok(report) => CommandError::of_output(describe(report, &mut io::stdout()))?,
            Err(error) => complain(&format_args!("{}: {error}", input.name)),
        }
    }
    let status = match outcome {
        Ok(report) if report.is_valid() => 0,
        Ok(_) => ILLEGAL_STATUS,
        Err(_) => ERROR_STATUS,
    };
    Ok(status.into())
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
    for repeat in &report.board().repeats() {
        writeln!(out, "  {}", words::repeat(repeat).plain_english())?;
    }
    Ok(())
}
