//! `sudoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use super::CommandError;
use super::args::GenerateArgs;
use super::pool::Pool;
use super::progress::Progress;
use crate::api::request::PuzzleRequest;
use crate::engine::examples;
use crate::engine::generate::Generator;
use crate::engine::generate::ahead::Attempt;
use crate::engine::solve::Puzzle;

/// Why dealing ends early.
enum Stop {
    Refused(String),
    Output(io::Error),
}

/// Takes each puzzle as it is made.
type PuzzleSink<'a> = &'a mut dyn FnMut(Puzzle) -> Result<(), Stop>;

pub fn run(args: &GenerateArgs) -> Result<ExitCode, CommandError> {
    let request = PuzzleRequest {
        kind: args.board,
        level: args.level,
        technique: args.technique,
        clues: args.clues,
    };
    let mut progress = Progress::new(Some(args.count));
    let dealt = deal_all(request, args, &mut |puzzle| {
        writeln!(io::stdout(), "{}", puzzle.sudoku()).map_err(Stop::Output)?;
        progress.advance(1);
        progress.count_puzzle();
        Ok(())
    });
    match dealt {
        Ok(()) => {}
        Err(Stop::Output(error)) => CommandError::of_output(Err(error))?,
        Err(Stop::Refused(cause)) => return Err(CommandError::new(request.task(), cause)),
    }
    Ok(ExitCode::SUCCESS)
}

fn deal_all(request: PuzzleRequest, args: &GenerateArgs, deal: PuzzleSink) -> Result<(), Stop> {
    let mut generator = new_generator(request, args.seed)?;
    let pool = Pool::new(args.threads);
    if args.seed.is_none() && args.count > 1 {
        // Without a seed the puzzles are independent, so each has a generator of its own.
        let make = |_| next_puzzle(request, &mut new_generator(request, None)?);
        return pool.in_order(0..args.count, make, |puzzle| deal(puzzle?));
    }
    if request.technique.is_some() || generator.is_best_in_turn() {
        for _ in 0..args.count {
            deal(next_puzzle(request, &mut generator)?)?;
        }
        return Ok(());
    }
    share_attempts(request, args.count, generator, &pool, deal)
}

fn new_generator(request: PuzzleRequest, seed: Option<u64>) -> Result<Generator, Stop> {
    request.generator(seed.unwrap_or_else(random_seed)).map_err(Stop::Refused)
}

fn next_puzzle(request: PuzzleRequest, generator: &mut Generator) -> Result<Puzzle, Stop> {
    request.next_puzzle(generator, &|| true).map_err(Stop::Refused)
}

pub fn random_seed() -> u64 {
    // The standard library seeds its hasher from the system's entropy.
    RandomState::new().hash_one(())
}

/// Why the attempts that were drawn ahead are dropped.
enum Interruption {
    /// No more puzzles are wanted, or the generator would now make other attempts.
    NotNeeded,
    Failed(Stop),
}

/// Deals the puzzles that `generator` would, with its attempts made on the pool's threads.
fn share_attempts(
    request: PuzzleRequest,
    mut left: u64,
    mut generator: Generator,
    pool: &Pool,
    deal: PuzzleSink,
) -> Result<(), Stop> {
    while left > 0 {
        let left_before = left;
        let ended = pool.in_order(generator.attempts_ahead(), Attempt::make, |hit| {
            let Some((puzzle, generator_after)) = hit else { return Ok(()) };
            deal(puzzle).map_err(Interruption::Failed)?;
            generator = generator_after;
            left -= 1;
            if left == 0 || generator.hits_change_course() {
                return Err(Interruption::NotNeeded);
            }
            Ok(())
        });
        if let Err(Interruption::Failed(stop)) = ended {
            return Err(stop);
        }
        if left == left_before {
            return Err(Stop::Refused(request.missed()));
        }
    }
    Ok(())
}

pub fn stock(seeds: u64) -> Result<ExitCode, CommandError> {
    CommandError::of_output(write!(io::stdout(), "{}", examples::stock::search(seeds)))?;
    Ok(ExitCode::SUCCESS)
}
