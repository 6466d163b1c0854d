//! The `sudoku` command: arguments, files and HTTP around the library's functions.

mod answers;
mod args;
mod collection;
mod completions;
mod convert;
mod cors;
mod engine;
mod error;
mod explain;
mod generate;
mod input;
mod late_end;
mod photo;
mod pool;
mod progress;
mod routes;
mod server;
mod sheet;
mod svg;
mod terminal;
mod validate;
mod workers;

use std::io::Write;
use std::process::ExitCode;

use args::{Command, OutputFormat};
use error::CommandError;

/// The exit status of an error of any kind.
const ERROR_STATUS: u8 = 2;

pub fn run() -> ExitCode {
    let result = match terminal::arguments().command {
        Command::Validate { file, json } => validate::run(&file, json),
        Command::Convert { file, to } => convert::run(&file, to),
        Command::Sheet(args) => sheet::run(&args),
        Command::Solve { file, threads, effort } => answers::run(
            &file,
            OutputFormat::Text,
            threads,
            answers::SOLVED_PER_JOB,
            |position, _, out| engine::solve(&position.sudoku, effort.get(), out),
        ),
        Command::Rate { file, threads, effort, json } => {
            let format = OutputFormat::from_json_flag(json);
            answers::run(&file, format, threads, answers::RATED_PER_JOB, |position, _, out| {
                engine::rate(&position.sudoku, effort.get(), format, out)
            })
        }
        Command::Explain { file, threads, effort, lang, json, technique, cell } => {
            let explainer = explain::Explainer {
                language: lang,
                format: OutputFormat::from_json_flag(json),
                technique,
                cell,
                effort: effort.get(),
                has_refused: false.into(),
            };
            explainer.run(&file, threads)
        }
        Command::Generate(args) => generate::run(&args),
        Command::Stock { seeds } => generate::stock(seeds),
        Command::Serve { host, port, timeout, cors } => server::run(&host, port, timeout, cors),
        Command::Completions { shell } => completions::run(shell),
    };
    result.unwrap_or_else(|failure| {
        complain(&failure);
        ExitCode::from(ERROR_STATUS)
    })
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: &dyn std::fmt::Display) {
    _ = writeln!(std::io::stderr(), "sudoku: {}", terminal::printable(&message.to_string()));
}
