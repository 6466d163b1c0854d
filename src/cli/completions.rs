//! `sudoku completions`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::CommandError;
use super::args::Args;

pub fn run(shell: Shell) -> Result<ExitCode, CommandError> {
    // The generator would offer hidden commands too.
    let all = Args::command();
    let shown = all.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut command = Command::new("sudoku").version(env!("CARGO_PKG_VERSION")).subcommands(shown);
    // The generator panics on a failed write, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "sudoku", &mut script);
    CommandError::of_output(io::stdout().write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}
