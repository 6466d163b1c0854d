//! The search for puzzles that need a technique.

use super::symmetry::Symmetry;
use super::{dug, seeds};
use crate::engine::generate::Generator;
use crate::engine::logic::{Level, SolvePath, Technique};
use crate::engine::solve::Puzzle;
use crate::rules::Kind;

/// How many fresh puzzles, and then how many variations of stocked ones, are tried for each puzzle.
const FRESH_TRIES: usize = 1500;
const STOCK_TRIES: usize = 100;

/// The generator's next puzzle whose way through uses the technique, at this level if one is given.
/// Where fresh puzzles do not have it, a stocked one is turned and renamed.
pub fn puzzle_using(
    generator: &mut Generator,
    kind: Kind,
    technique: Technique,
    level: Option<Level>,
    go_on: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    let hardest =
        level.unwrap_or(if technique.is_master() { Level::Master } else { Level::Expert });
    let uses_it = |puzzle: &Puzzle| {
        let path = SolvePath::of(puzzle, hardest.ceiling(kind));
        path.steps.iter().any(|step| step.technique == technique)
            && path.level(kind).is_some_and(|found| level.is_none_or(|wanted| wanted == found))
    };
    (0..FRESH_TRIES)
        .take_while(|_| go_on())
        .filter_map(|_| generator.of_any_level())
        .find(uses_it)
        .or_else(|| {
            let shape = kind.shape;
            let stocked: Vec<Puzzle> =
                seeds(technique, kind).into_iter().filter_map(|seed| dug(kind, seed)).collect();
            let varied = |_| {
                let puzzle = *generator.random.shuffled(&stocked).first()?;
                if !kind.is_bare() {
                    return Some(puzzle.clone());
                }
                Puzzle::new(Symmetry::any(shape, generator.random.number()).board(puzzle.clues()))
                    .ok()
            };
            (0..STOCK_TRIES).take_while(|_| go_on()).filter_map(varied).find(uses_it)
        })
}
