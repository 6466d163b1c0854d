//! The search for puzzles that need a technique.

use std::borrow::BorrowMut;

use super::symmetry::Symmetry;
use super::{dug, seeds};
use crate::engine::generate::Generator;
use crate::engine::logic::{Level, SolvePath, Technique};
use crate::engine::solve::Puzzle;
use crate::rules::Kind;

/// How many variations of stocked puzzles are tried for each puzzle.
const STOCK_TRIES: usize = 100;

/// Attempts at a puzzle whose way through uses the technique, at this level if one is given. After
/// so many `fresh` puzzles, stocked ones are turned and renamed.
pub fn attempts(
    mut generator: impl BorrowMut<Generator>,
    kind: Kind,
    technique: Technique,
    level: Option<Level>,
    fresh: usize,
) -> impl Iterator<Item = Option<Puzzle>> {
    let hardest =
        level.unwrap_or(if technique.is_master() { Level::Master } else { Level::Expert });
    let uses_it = move |puzzle: &Puzzle| {
        let path = SolvePath::of(puzzle, hardest.ceiling(kind));
        path.steps.iter().any(|step| step.technique == technique)
            && path.level(kind).is_some_and(|found| level.is_none_or(|wanted| wanted == found))
    };
    let varied = move |generator: &mut Generator| {
        let puzzle = dug(kind, *generator.random.shuffled(seeds(technique, kind)).first()?)?;
        if !kind.is_bare() {
            return Some(puzzle);
        }
        Puzzle::new(Symmetry::any(kind.shape(), generator.random.number()).board(puzzle.clues()))
            .ok()
    };
    (0..fresh + STOCK_TRIES).map(move |attempt| {
        let generator = generator.borrow_mut();
        if attempt < fresh { generator.of_any_level() } else { varied(generator) }.filter(uses_it)
    })
}
