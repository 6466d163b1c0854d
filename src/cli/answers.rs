//! Answers the puzzles of a file on several threads, in the file's order.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::{FileArg, Threads};
use super::pool::Pool;
use super::{CommandError, collection};
use crate::formats::imported::Imported;

/// Solving is so quick that handing a thread only a few puzzles would cost more than it saves.
pub const SOLVED_PER_JOB: usize = 128;
pub const RATED_PER_JOB: usize = 4;

/// Like `collection::run`. `write` is also told whether its puzzle is the first.
pub fn run(
    file: &FileArg,
    json: bool,
    threads: Threads,
    per_job: usize,
    write: impl Fn(&Imported, bool, &mut dyn Write) -> io::Result<()> + Sync,
) -> Result<ExitCode, CommandError> {
    let (pool, mut answered) = (Pool::new(threads), 0);
    collection::run_in_batches(file, json, |batch, out, count_puzzle| {
        let jobs = batch.chunks(per_job).zip((answered..).step_by(per_job));
        answered += batch.len();
        let work = |(positions, before): (&[&Imported], usize)| {
            let mut text = Vec::new();
            for (position, index) in positions.iter().zip(before..) {
                write(position, index == 0, &mut text)?;
            }
            io::Result::Ok((text, positions.len()))
        };
        pool.in_order(jobs, work, |done| {
            let (text, puzzles) = done?;
            (0..puzzles).for_each(|_| count_puzzle());
            out.write_all(&text)
        })
    })
}
