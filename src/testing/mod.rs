//! What the native tests of several modules share.

mod mixed;
pub mod naive;
pub mod plain;

pub use mixed::any_variant_puzzle;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::rules::{Board, Cell, Digit, Kind, Shape, Sudoku};

/// Property tests run from a fixed seed, so that a failure repeats.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(31),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn board(line: &str) -> Board {
    Board::from_line(line).unwrap()
}

pub fn sudoku(line: &str) -> Sudoku {
    crate::formats::line::read(line).unwrap().unwrap()
}

pub fn kinds_and_levels() -> impl Iterator<Item = (Kind, Level)> {
    Kind::ALL
        .into_iter()
        .flat_map(|kind| Level::reached_by(kind).iter().map(move |&level| (kind, level)))
}

pub fn any_shape() -> impl Strategy<Value = Shape> {
    prop::sample::select(&Shape::MAIN[..])
}

/// Boards from nearly empty to nearly full, legal or not.
pub fn any_board(shape: Shape) -> impl Strategy<Value = Board> {
    (0.01..0.99).prop_flat_map(move |density| {
        let cell = prop::option::weighted(density, 1..=shape.digits().len());
        prop::collection::vec(cell, shape.cells().len()).prop_map(move |values| {
            Board::from_digits(shape, values.into_iter().map(|value| value.and_then(Digit::new)))
        })
    })
}

/// Minimal puzzles of any difficulty, including those that logic cannot finish.
pub fn any_puzzle(shape: Shape) -> impl Strategy<Value = Puzzle> {
    let order = Just(Vec::from_iter(shape.cells())).prop_shuffle();
    (any::<u64>(), order).no_shrink().prop_map(move |(seed, order)| {
        let solved = *Generator::new(shape, Level::Easy, seed).puzzle().unwrap().solution();
        minimal(solved.into(), order)
    })
}

/// Takes out each clue in this order, unless the solution would no longer be unique.
fn minimal(solved: Sudoku, order: Vec<Cell>) -> Puzzle {
    let mut puzzle = Puzzle::new(solved).unwrap();
    for cell in order {
        let mut clues = *puzzle.clues();
        clues.set(cell, None);
        if let Ok(thinner) = Puzzle::new(puzzle.sudoku().with(clues)) {
            puzzle = thinner;
        }
    }
    puzzle
}
