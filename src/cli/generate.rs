//! `sudoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use super::CommandError;
use super::args::Order;
use super::pool::Pool;
use super::progress::Progress;
use crate::api::answers::levels_of;
use crate::engine::examples::search;
use crate::engine::generate::ahead::Attempt;
use crate::engine::generate::{Generator, sample};
use crate::engine::logic::{Level, Technique};
use crate::engine::solve::Puzzle;

/// Why dealing ends early.
enum Stop {
    Refused(String),
    Output(io::Error),
}

type Deal<'a> = &'a mut dyn FnMut(Puzzle) -> Result<(), Stop>;

pub fn run(order: &Order) -> Result<ExitCode, CommandError> {
    let mut progress = Progress::new(Some(order.count));
    let dealt = deal_all(order, &mut |puzzle| {
        writeln!(io::stdout(), "{}", puzzle.sudoku()).map_err(Stop::Output)?;
        progress.advance(1);
        progress.count_puzzle();
        Ok(())
    });
    match dealt {
        Ok(()) => {}
        Err(Stop::Output(error)) => CommandError::of_output(Err(error))?,
        Err(Stop::Refused(cause)) => return Err(CommandError::new(task(order), cause)),
    }
    Ok(ExitCode::SUCCESS)
}

fn deal_all(order: &Order, deal: Deal) -> Result<(), Stop> {
    let fresh = || generator(order).map_err(Stop::Refused);
    let next = |generator: &mut Generator| {
        let puzzle = match order.technique {
            Some(technique) => search::puzzle_using(generator, order.board, technique, order.level),
            None => generator.puzzle(),
        };
        puzzle.ok_or_else(|| Stop::Refused(missed(order)))
    };
    let (mut generator, pool) = (fresh()?, Pool::new(order.threads));
    if order.seed.is_none() && order.count > 1 {
        // With no seed to follow, no puzzle waits for another.
        pool.in_order(0..order.count, |_| next(&mut fresh()?), |puzzle| deal(puzzle?))
    } else if order.technique.is_some() || generator.is_best_in_turn() {
        (0..order.count).try_for_each(|_| deal(next(&mut generator)?))
    } else {
        share_attempts(order, generator, &pool, deal)
    }
}

/// Deals the puzzles that `generator` would, with its attempts made on the pool's threads.
fn share_attempts(
    order: &Order,
    mut generator: Generator,
    pool: &Pool,
    deal: Deal,
) -> Result<(), Stop> {
    let mut left = order.count;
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
            _ if left == wanted => return Err(Stop::Refused(missed(order))),
            _ => {}
        }
    }
    Ok(())
}

pub fn stock(seeds: u64) -> Result<ExitCode, CommandError> {
    CommandError::of_output(write!(io::stdout(), "{}", search::stock(seeds)))?;
    Ok(ExitCode::SUCCESS)
}

/// The generator for the order, or why no puzzle can meet it.
fn generator(
    &Order { board, level, technique, seed, clues, .. }: &Order,
) -> Result<Generator, String> {
    if technique.is_some_and(|it| !it.applies_to(sample(board).tables())) {
        let cause = match technique.is_some_and(Technique::needs_rule) {
            true => "which lacks the rule that it needs",
            false => "where no group must hold every digit",
        };
        return Err(format!("it cannot occur on a {}, {cause}", board.name));
    }
    let levels = Level::reached_by(board);
    if level.is_some_and(|level| !levels.contains(&level)) {
        return Err(format!("a {} puzzle can only be {}", board.name, levels_of(board)));
    }
    // The standard library seeds its hasher from the system's entropy.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let generator = Generator::new(board, level.unwrap_or(Level::Expert), seed);
    let Some(clues) = clues else { return Ok(generator) };
    generator
        .with_clues(clues)
        .map_err(|it| format!("a {} puzzle has {} to {}", board.name, it.start, it.end - 1))
}

fn task(order: &Order) -> String {
    match (order.technique, order.clues) {
        (Some(technique), _) => format!("generate a puzzle that uses {}", technique.name()),
        (_, Some(clues)) => format!("generate a puzzle with {clues} clues"),
        _ => "generate a puzzle".into(),
    }
}

fn missed(order: &Order) -> String {
    let at = order.level.map_or(String::new(), |level| format!(" at the {} level", level.name()));
    match (order.technique, order.clues) {
        (Some(_), _) => format!("none was found{at}"),
        (_, Some(_)) => format!("no attempt reached that count{at}; try another count or level"),
        _ => "no attempt reached the level".into(),
    }
}
