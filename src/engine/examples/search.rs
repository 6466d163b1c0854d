//! The search for puzzles that need a technique.

use std::borrow::BorrowMut;

use super::symmetry::Symmetry;
use super::{first_puzzle, seeds};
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
    (0..fresh + STOCK_TRIES).map(move |attempt| {
        let generator = generator.borrow_mut();
        let puzzle = if attempt < fresh {
            generator.of_any_level()
        } else {
            from_stock(generator, kind, technique)
        };
        puzzle.filter(uses_it)
    })
}

/// A random one of the stocked puzzles, turned and renamed unless it has added rules.
fn from_stock(generator: &mut Generator, kind: Kind, technique: Technique) -> Option<Puzzle> {
    let seed = *generator.random.shuffled(seeds(technique, kind)).first()?;
    let puzzle = first_puzzle(kind, seed)?;
    if !kind.is_bare() {
        return Some(puzzle);
    }
    let symmetry = Symmetry::any(kind.shape(), generator.random.number());
    Puzzle::new(symmetry.board(puzzle.clues())).ok()
}
