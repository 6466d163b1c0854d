//! `sudoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use super::CommandError;
use super::args::Order;
use super::progress::Progress;
use crate::engine::examples::search;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;

pub fn run(order: &Order) -> Result<ExitCode, CommandError> {
    let refuse = |cause: String| CommandError::new(task(order), cause);
    let mut generator = generator(order).map_err(refuse)?;
    let mut progress = Progress::new(Some(order.count));
    for _ in 0..order.count {
        let puzzle = match order.technique {
            Some(technique) => {
                search::puzzle_using(&mut generator, order.board, technique, order.level)
            }
            None => generator.puzzle(),
        };
        let puzzle = puzzle.ok_or_else(|| refuse(missed(order)))?;
        if let Err(error) = writeln!(io::stdout(), "{}", puzzle.clues()) {
            CommandError::of_output(Err(error))?;
            break;
        }
        progress.advance(1);
        progress.count_puzzle();
    }
    Ok(ExitCode::SUCCESS)
}

pub fn stock(seeds: u64) -> Result<ExitCode, CommandError> {
    CommandError::of_output(write!(io::stdout(), "{}", search::stock(seeds)))?;
    Ok(ExitCode::SUCCESS)
}

/// The generator for the order, or why no puzzle can meet it.
fn generator(
    &Order { board, level, technique, seed, clues, .. }: &Order,
) -> Result<Generator, String> {
    if technique.is_some_and(|it| !it.applies_to(board)) {
        return Err(format!(
            "it cannot occur on a {}, where no group must hold every digit",
            board.name()
        ));
    }
    // The standard library seeds its hasher from the system's entropy.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let generator = Generator::new(board, level.unwrap_or(Level::Expert), seed);
    let Some(clues) = clues else { return Ok(generator) };
    generator
        .with_clues(clues)
        .map_err(|it| format!("a {} puzzle has {} to {}", board.name(), it.start, it.end - 1))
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
