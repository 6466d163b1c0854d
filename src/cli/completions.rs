//! `sudoku completions`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use super::CommandError;
use super::args::Args;

pub fn run(shell: Shell) -> Result<ExitCode, CommandError> {
    // The generator panics on a failed write, so it does not get the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "sudoku", &mut script);
    CommandError::of_output(io::stdout().write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}
