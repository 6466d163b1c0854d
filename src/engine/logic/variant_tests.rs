//! The techniques under added rules.

use proptest::prelude::*;

use super::explanation::tests::assert_explained;
use super::master_tests::can_choose;
use super::tests::{assert_sound, below_master, cells, digits, first_use, position_under};
use super::*;
use crate::engine::solve::Puzzle;
use crate::rules::{Cell, Rule, Shape, Sudoku, Variant, cell_numbers};
use crate::testing::{any_variant_puzzle, board, seeded};
use Technique::{Bug, Claiming, ForcingChain, ForcingNet, UniqueRectangle, XyChain};

fn classic_with(rules: &[Rule]) -> Variant {
    Variant::new(Shape::Classic, rules.into()).unwrap()
}

fn region(names: &str) -> Rule {
    Rule::ExtraRegion { cells: cell_numbers(cells(names)) }
}

/// Whether some instance of the technique takes the digit from the cell.
fn eliminates(grid: &Grid, technique: Technique, digit: &str, cell: &str) -> bool {
    let target = grid.existing(cells(cell), digits(digit))[0];
    instances(grid, technique).iter().any(|step| step.eliminate.contains(&target))
}

#[test]
fn a_placed_digit_clashes_with_a_knights_move() {
    let mut grid = Grid::empty(classic_with(&[Rule::AntiKnight]));
    let placed = grid.existing(cells("55"), digits("7"))[0];
    grid.place(placed);
    let lost = grid.open() - grid.places(placed.digit) - Shape::Classic.tables().peers(placed.cell);
    assert_eq!(lost, cells("34 36 43 47 63 67 74 76"));
}

#[test]
fn chains_and_nets_pass_through_a_knights_move() {
    // Only a knight's move joins r3c3 and r4c5.
    let setup = "33=12; 45=23; 49=34; 89=14";
    for (rules, is_found) in [(&[Rule::AntiKnight][..], true), (&[], false)] {
        let grid = position_under(classic_with(rules), setup);
        let is_forced = [ForcingChain, ForcingNet]
            .iter()
            .any(|&technique| eliminates(&grid, technique, "1", "83"));
        assert_eq!((eliminates(&grid, XyChain, "1", "83"), is_forced), (is_found, is_found));
    }
}

#[test]
fn a_cell_that_sees_each_spot_by_another_group_loses_the_digit() {
    let grid = position_under(classic_with(&[Rule::FallingDiagonal]), "5 Row1 11 15");
    let (grid, step) = first_use(grid, Claiming);
    assert_eq!(
        (step.rating, &step.eliminate),
        (Rating(29), &grid.existing(cells("55"), digits("5")))
    );
    assert_explained(&step, &grid);
}

#[test]
fn a_rectangle_is_deadly_only_where_no_rule_tells_its_digits_apart() {
    for (rule, is_deadly) in [
        (Rule::AntiKnight, false),
        (Rule::FallingDiagonal, false),
        (region("14 55"), false),
        (Rule::Cage { cells: cell_numbers(cells("24 25")), sum: Some(9) }, false),
        (Rule::Thermometer { line: cell_numbers(cells("24 25")) }, false),
        (Rule::Cage { cells: cell_numbers(cells("55 56")), sum: Some(9) }, true),
        (region("24 33 42 51 66 77 88 99 45"), false),
        (Rule::RisingDiagonal, true),
        (region("55 99"), true),
        // A complete group that has two corners has both digits, whichever way round.
        (region("11 14 33 42 51 66 77 88 99"), true),
    ] {
        let grid = position_under(classic_with(std::slice::from_ref(&rule)), "11=12; 14=12; 21=12");
        assert_eq!(eliminates(&grid, UniqueRectangle, "1", "24"), is_deadly, "{rule:?}");
    }
}

#[test]
fn a_grave_is_deadly_only_where_no_rule_tells_its_digits_apart() {
    let clues =
        board("3..98...4...4..2...1.6..35.6.....42...........48.....6.34..8.9...6..5...9...74..5");
    let puzzle = Puzzle::new(clues).unwrap();
    let (plain, _) = first_use(Grid::new(&puzzle), Bug);
    let under = |region: [Cell; 2]| {
        let variant = classic_with(&[Rule::ExtraRegion { cells: cell_numbers(region) }]);
        let marks = |cell| plain.candidates(cell);
        instances(&Grid::with_candidates(Sudoku::new(variant, *plain.board()), &marks), Bug).len()
    };
    let [open, filled] = [plain.open(), plain.board().filled()].map(Vec::from_iter);
    assert_eq!((under([open[0], open[1]]), under([filled[0], filled[1]])), (0, 1));
}

/// Each step, and at the hardest point every instance below master, is true, proven and explained.
fn assert_all_proven(puzzle: &Puzzle) {
    let mut grid = Grid::new(puzzle);
    let path = SolvePath::of(puzzle, Rating::MAX);
    let hardest = path.steps.iter().max_by_key(|step| step.rating);
    for step in &path.steps {
        if Some(step) == hardest {
            for instance in below_master().flat_map(|technique| instances(&grid, technique)) {
                assert_proven(puzzle, &grid, &instance);
            }
        }
        assert_proven(puzzle, &grid, step);
        grid.apply(step);
    }
}

fn assert_proven(puzzle: &Puzzle, grid: &Grid, step: &Step) {
    assert_sound(puzzle, grid, step);
    assert_explained(step, grid);
    let facts = step.because(grid);
    // Proofs with sums and pairs are left to the checker in the command's tests.
    if !step.assumes_unique() && facts.len() <= 12 && grid.tables().has_only_groups() {
        for &gone in &step.eliminate {
            assert!(!can_choose(grid, &facts, &[gone]), "{step:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_are_proven_under_any_rules(puzzle in any_variant_puzzle(&Shape::LAYOUTS)) {
        assert_all_proven(&puzzle);
    }
}
