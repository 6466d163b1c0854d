//! `sudoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use super::CommandError;
use super::args::GenerateArgs;
use super::pool::Pool;
use super::progress::Progress;
use crate::api::order::PuzzleRequest;
use crate::engine::examples;
use crate::engine::generate::Generator;
use crate::engine::generate::ahead::Attempt;
use crate::engine::solve::Puzzle;

/// Why dealing ends early.
enum Stop {
    Refused(String),
    Output(io::Error),
}

type Deal<'a> = &'a mut dyn FnMut(Puzzle) -> Result<(), Stop>;

pub fn run(args: &GenerateArgs) -> Result<ExitCode, CommandError> {
    let order = PuzzleRequest {
        kind: args.board,
        level: args.level,
        technique: args.technique,
        clues: args.clues,
    };
    let mut progress = Progress::new(Some(args.count));
    let dealt = deal_all(order, args, &mut |puzzle| {
        writeln!(io::stdout(), "{}", puzzle.sudoku()).map_err(Stop::Output)?;
        progress.advance(1);
        progress.count_puzzle();
        Ok(())
    });
    match dealt {
        Ok(()) => {}
        Err(Stop::Output(error)) => CommandError::of_output(Err(error))?,
        Err(Stop::Refused(cause)) => return Err(CommandError::new(order.task(), cause)),
    }
    Ok(ExitCode::SUCCESS)
}

fn deal_all(order: PuzzleRequest, args: &GenerateArgs, deal: Deal) -> Result<(), Stop> {
    // The standard library seeds its hasher from the system's entropy.
    let fresh = || {
        order
            .generator(args.seed.unwrap_or_else(|| RandomState::new().hash_one(())))
            .map_err(Stop::Refused)
    };
    let next = |generator: &mut Generator| order.next(generator, &|| true).map_err(Stop::Refused);
    let (mut generator, pool) = (fresh()?, Pool::new(args.threads));
    if args.seed.is_none() && args.count > 1 {
        // With no seed to follow, no puzzle waits for another.
        pool.in_order(0..args.count, |_| next(&mut fresh()?), |puzzle| deal(puzzle?))
    } else if order.technique.is_some() || generator.is_best_in_turn() {
        (0..args.count).try_for_each(|_| deal(next(&mut generator)?))
    } else {
        share_attempts(order, args.count, generator, &pool, deal)
    }
}

/// Deals the puzzles that `generator` would, with its attempts made on the pool's threads.
fn share_attempts(
    order: PuzzleRequest,
    mut left: u64,
    mut generator: Generator,
    pool: &Pool,
    deal: Deal,
) -> Result<(), Stop> {
    while left > 0 {
        let wanted = left;
        // An error of `None` only drops the attempts that were drawn ahead.
        let ended = pool.in_order(generator.attempts_ahead(), Attempt::make, |hit| {
            let Some((puzzle, next)) = hit else { return Ok(()) };
            deal(puzzle).map_err(Some)?;
            (generator, left) = (next, left - 1);
            if left == 0 || generator.hits_change_course() { Err(None) } else { Ok(()) }
        });
        match ended {
            Err(Some(stop)) => return Err(stop),
            _ if left == wanted => return Err(Stop::Refused(order.missed())),
            _ => {}
        }
    }
    Ok(())
}

pub fn stock(seeds: u64) -> Result<ExitCode, CommandError> {
    CommandError::of_output(write!(io::stdout(), "{}", examples::stock::search(seeds)))?;
    Ok(ExitCode::SUCCESS)
}
