//! ALS-XZ, and forcing chains and nets.

use proptest::prelude::*;

use super::explanation::tests::assert_explained;
use super::tests::{assert_sound, first_use};
use super::*;
use crate::engine::solve::Puzzle;
use crate::rules::Shape;
use crate::testing::{any_puzzle, board, seeded};
use Technique::{AlsXz, ForcingChain, ForcingNet, NestedForcingNet};

type CellAndDigit = (usize, usize);

/// A puzzle, and its first step of the technique: the rating, facts, and cell and digit eliminated.
#[rustfmt::skip]
const FIXTURES: &[(Technique, &str, u8, usize, CellAndDigit)] = &[
    (AlsXz, "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        91, 9, (76, 7)),
    (ForcingChain, "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
        75, 3, (60, 9)),
    (ForcingNet, "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        93, 10, (4, 3)),
    (NestedForcingNet, "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        118, 28, (22, 8)),
    (AlsXz, "..5....8..27.71..3....1.....76.", 85, 6, (28, 5)),
    (ForcingChain, ".2.5.71.6.3..34...1...7.....1..", 80, 4, (10, 8)),
    (ForcingNet, ".87.621...............3.2..5.6.", 83, 5, (16, 4)),
    (NestedForcingNet, "......274....6.4......183......", 101, 9, (11, 3)),
];

/// Among the hardest known.
const BEYOND_LOGIC: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(board(line)).unwrap()
}

/// Whether each fact can be given an option that clashes with no other, nor with those `chosen`.
pub(super) fn can_choose(grid: &Grid, facts: &[Fact], chosen: &[Candidate]) -> bool {
    let agree = |a: &Candidate, b: &Candidate| {
        if a.cell == b.cell {
            a.digit == b.digit
        } else {
            a.digit != b.digit || !grid.tables().peers(a.cell).contains(b.cell)
        }
    };
    let Some((fact, rest)) = facts.split_first() else { return true };
    fact.options(grid).iter().any(|option| {
        chosen.iter().all(|other| agree(option, other))
            && can_choose(grid, rest, &[chosen, &[*option]].concat())
    })
}

/// The facts alone prove the step, and its lines follow and have the shape that its name promises.
fn assert_proved(puzzle: &Puzzle, grid: &Grid, step: &Step) {
    assert_sound(puzzle, grid, step);
    assert_explained(step, grid);
    let facts = step.because(grid);
    let lines = step.explanation(grid);
    assert!(step.eliminate.iter().all(|&target| !can_choose(grid, &facts, &[target])), "{step:?}");
    let suppositions = lines.iter().filter(|line| matches!(line, Line::Suppose { .. })).count();
    assert_eq!(suppositions > 1, step.technique == NestedForcingNet, "{lines:?}");
    if matches!(step.technique, ForcingChain | ForcingNet) {
        let is_single =
            |line: &&Line| matches!(line, Line::LastDigit { .. } | Line::LastPlace { .. });
        assert_eq!(lines.iter().filter(is_single).count(), facts.len(), "{lines:?}");
    }
}

/// Checks each master step, and at the first, every instance too.
fn assert_path_proved(puzzle: &Puzzle) {
    let mut grid = Grid::new(puzzle);
    let path = SolvePath::of(puzzle, Rating::MAX);
    assert_eq!(path.level(grid.shape()), Some(Level::of(puzzle)));
    let first = path.steps.iter().find(|step| step.technique.is_master());
    for step in &path.steps {
        if step.technique.is_master() {
            assert_eq!(next_step(&grid, Rating::EXPERT), None);
            assert_proved(puzzle, &grid, step);
        }
        if Some(step) == first {
            let plain = [AlsXz, ForcingChain, ForcingNet]
                .map(|technique| instances(&grid, technique))
                .concat();
            let smallest = plain.iter().map(|other| other.because(&grid).len()).min();
            match smallest {
                Some(size) => assert!(step.because(&grid).len() <= size + 1, "{step:?}"),
                None => assert_eq!(step.technique, NestedForcingNet),
            }
            let nested = instances(&grid, NestedForcingNet);
            // The largest take long to check by trying every choice.
            for other in
                plain.iter().chain(&nested).filter(|other| other.because(&grid).len() <= 16)
            {
                assert_proved(puzzle, &grid, other);
            }
        }
        grid.apply(step);
    }
}

#[test]
fn each_master_technique_works_on_both_boards() {
    for &(technique, line, rating, facts, gone) in FIXTURES {
        let (grid, step) = first_use(Grid::new(&puzzle(line)), technique);
        let target = step.eliminate[0];
        assert_eq!(
            (
                step.rating.0,
                step.because(&grid).len(),
                (target.cell.number(), target.digit.value())
            ),
            (rating, facts, gone),
            "{technique:?} in {line}"
        );
        assert_proved(&puzzle(line), &grid, &step);
        assert!(instances(&grid, technique).iter().any(|other| other.eliminate == step.eliminate));
    }
}

#[test]
fn each_doubling_of_the_facts_adds_a_point() {
    let ratings = |technique| [3, 4, 8, 16].map(|facts| smallest::rating(technique, facts).0);
    assert_eq!(ratings(ForcingNet), [75, 80, 90, 100]);
    assert_eq!(ratings(NestedForcingNet), [95, 95, 100, 110]);
}

#[test]
fn a_master_technique_makes_a_master_puzzle_whatever_its_rating() {
    let puzzle =
        puzzle(".9...187...1...5.....6....4..5..7.3.7...6...8.3.2..4..2....8.....7...2...481...9.");
    let path = SolvePath::of(&puzzle, Rating::MAX);
    let shape = puzzle.clues().shape();
    assert!(path.rating().unwrap() <= Rating::EXPERT);
    assert_eq!((path.level(shape), Level::of(&puzzle)), (Some(Level::Master), Level::Master));
}

#[test]
fn logic_gives_up_on_the_hardest_puzzles_which_are_master() {
    let puzzle = puzzle(BEYOND_LOGIC);
    let path = SolvePath::of(&puzzle, Rating::MAX);
    assert_eq!((path.rating(), path.level(Shape::Classic)), (None, None));
    assert_eq!(Level::of(&puzzle), Level::Master);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn minimal_honeycombs_are_finished_with_proofs(puzzle in any_puzzle(Shape::Honeycomb)) {
        assert_path_proved(&puzzle);
    }
}

#[test]
fn dealt_classic_puzzles_are_finished_with_proofs() {
    let mut generator = crate::engine::generate::Generator::new(Shape::Classic, Level::Master, 31);
    for _ in 0..5 {
        assert_path_proved(&generator.puzzle().unwrap());
    }
}
