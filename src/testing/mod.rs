//! What the native tests of several modules share.

pub mod naive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::random::Random;
use crate::engine::solve::{Puzzle, solutions};
use crate::rules::{Board, Cell, Digit, Kind, Rule, Shape, Slant, Sudoku, Variant};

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
    Kind::ALL.into_iter().flat_map(|kind| Level::reached_by(kind).iter().map(move |&it| (kind, it)))
}

pub fn any_shape() -> impl Strategy<Value = Shape> {
    prop::sample::select(&Shape::ALL[..])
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

fn minimal(solved: Sudoku, order: Vec<Cell>) -> Puzzle {
    order.into_iter().fold(Puzzle::new(solved).unwrap(), |puzzle, cell| {
        let mut clues = *puzzle.clues();
        clues.set(cell, None);
        Puzzle::new(puzzle.sudoku().with(clues)).unwrap_or(puzzle)
    })
}

/// Minimal puzzles of any shape and any mix of rules, with up to a dozen extra regions.
pub fn any_variant_puzzle() -> impl Strategy<Value = Puzzle> {
    let all = [Rule::Diagonal(Slant::Falling), Rule::Diagonal(Slant::Rising), Rule::AntiKnight];
    let rules = prop::sample::subsequence(Vec::from(all), 0..=2);
    let regions = prop_oneof![0..3_usize, 6..13_usize];
    let parts = (prop::sample::select(&Shape::LAYOUTS[..]), rules, regions, any::<u64>());
    parts.no_shrink().prop_filter_map("no such board", |(shape, mut rules, regions, seed)| {
        let mut random = Random::new(seed);
        let solved = any_solved(&Variant::new(shape, rules.clone()).ok()?, &mut random)?;
        for _ in 0..regions {
            // One cell of each digit keeps the solution. Most regions are complete.
            let size = if random.number().is_multiple_of(4) { 3 } else { shape.digits().len() };
            let holder = |it| random.shuffled(solved.cells_holding(it)).pop().map(Cell::number);
            rules.push(Rule::ExtraRegion(
                shape.digits().iter().filter_map(holder).take(size).collect(),
            ));
        }
        let variant = Variant::new(shape, rules).ok()?;
        Some(minimal(Sudoku::new(variant, solved), random.shuffled(shape.cells())))
    })
}

fn any_solved(variant: &Variant, random: &mut Random) -> Option<Board> {
    let (shape, mut board) = (variant.shape(), Board::empty(variant.shape()));
    for (cell, digit) in random.shuffled(shape.cells()).into_iter().zip(shape.digits()).skip(2) {
        board.set(cell, Some(digit));
    }
    solutions(variant.tables(), &board, 1).first
}
