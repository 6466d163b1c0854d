//! Answers the puzzles of a file on several threads, in the file's order.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::{FileArg, OutputFormat, Threads};
use super::pool::Pool;
use super::{CommandError, collection};
use crate::formats::imported::Imported;

/// Solving is so quick that handing a thread only a few puzzles would cost more than it saves.
pub const SOLVED_PER_JOB: usize = 128;
pub const RATED_PER_JOB: usize = 4;

/// Like `collection::run`. `write` is also given its puzzle's index among the readable ones.
pub fn run(
    file: &FileArg,
    format: OutputFormat,
    threads: Threads,
    per_job: usize,
    write: impl Fn(&Imported, usize, &mut dyn Write) -> io::Result<()> + Sync,
) -> Result<ExitCode, CommandError> {
    let pool = Pool::new(threads);
    let mut answered = 0;
    collection::run_in_batches(file, format, |batch, out, count_puzzle| {
        let jobs = batch.chunks(per_job).zip((answered..).step_by(per_job));
        answered += batch.len();
        let work = |(positions, first_index): (&[&Imported], usize)| {
            let mut text = Vec::new();
            for (position, index) in positions.iter().zip(first_index..) {
                write(position, index, &mut text)?;
            }
            io::Result::Ok((text, positions.len()))
        };
        pool.in_order(jobs, work, |done| {
            let (text, puzzles) = done?;
            for _ in 0..puzzles {
                count_puzzle();
            }
            out.write_all(&text)
        })
    })
}
