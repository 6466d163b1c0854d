use proptest::prelude::*;

use super::ARGUMENTS;
use crate::engine::logic::tests::assert_sound;
use crate::engine::logic::{Grid, Technique, instances, next_hint};
use crate::formats::line;
use crate::rules::{Cell, Digit, Shape};
use crate::testing::{any_variant_puzzle, seeded};

fn arguments() -> impl Iterator<Item = Technique> {
    Technique::ALL.into_iter().filter(|technique| technique.is_argument())
}

/// A blank classic board under the rules, in which each listed cell has only the listed candidates.
fn position(rules: &str, marks: &[(usize, &str)]) -> Grid {
    let sudoku = line::parse(&format!("{}{rules}", ".".repeat(81))).unwrap();
    let candidates = |cell: Cell| match marks.iter().find(|(number, _)| *number == cell.number()) {
        Some((_, digits)) => digits.chars().filter_map(Digit::from_char).collect(),
        None => Shape::Classic.digits(),
    };
    Grid::with_candidates(sudoku, &candidates)
}

/// The digits that all instances of the technique together take from the cell.
fn lost(grid: &Grid, technique: Technique, number: usize) -> String {
    let cell = Shape::Classic.cell(number).unwrap();
    let mut after = grid.clone();
    for step in instances(grid, technique) {
        after.eliminate(cell, step.eliminated(cell));
    }
    (grid.candidates(cell) - after.candidates(cell)).iter().map(Digit::to_char).collect()
}

#[test]
fn arguments_are_listed_easiest_first_and_never_apply_to_the_plain_boards() {
    assert!(ARGUMENTS.is_sorted_by_key(|finder| finder.easiest().1));
    assert!(ARGUMENTS.iter().all(|finder| finder.finds[0].is_argument()));
    for shape in Shape::LAYOUTS {
        assert!(!arguments().any(|technique| technique.applies_to(shape.tables())), "{shape:?}");
    }
}

#[test]
fn a_digit_listed_twice_takes_both_rows_and_both_columns() {
    let grid = position("_quadruple.03041213.2.2", &[]);
    let losses = [9, 18, 75, 76, 27].map(|cell| lost(&grid, Technique::RepeatedDigit, cell));
    assert_eq!(losses, ["2", "2", "2", "2", ""]);
    let one_way = position("_quadruple.03041213.2.2", &[(3, "13")]);
    let placed = instances(&one_way, Technique::RepeatedDigit)[0].place.unwrap();
    assert_eq!((placed.cell.number(), placed.digit.value()), (4, 2));
    let full = position("_quadruple.03041213.1.1.2.2", &[]);
    assert_eq!(lost(&full, Technique::RepeatedDigit, 3), "3456789");
}

#[test]
fn a_renban_of_five_has_a_five() {
    let grid = position("_renban.0102030405", &[]);
    assert_eq!(lost(&grid, Technique::RenbanRun, 9), "5");
}

#[test]
fn four_and_six_leave_the_middle_of_a_straight_whisper() {
    let grid = position("_whisper.010203.5", &[]);
    assert_eq!([1, 2].map(|cell| lost(&grid, Technique::Squeeze, cell)), ["", "46"]);
}

#[test]
fn a_whisper_starts_high_where_its_row_has_too_few_low_digits() {
    let no_five = "12346789";
    let mut marks: Vec<_> = (1..=5).map(|cell| (cell, no_five)).collect();
    marks.extend([(8, "1234"), (9, "1234")]);
    let grid = position("_whisper.0102030405.5", &marks);
    assert_eq!([1, 2].map(|cell| lost(&grid, Technique::HighAndLow, cell)), ["1234", "6789"]);
}

#[test]
fn four_white_dots_take_the_even_digits_of_their_row() {
    let dots = "_difference.0102.1_difference.0304.1_difference.0506.1_difference.0708.1";
    assert_eq!(lost(&position(dots, &[]), Technique::OddAndEven, 9), "2468");
}

#[test]
fn a_cage_of_five_and_a_cell_use_up_one_and_two() {
    let grid = position("_cage.0102.5", &[(5, "12")]);
    assert_eq!(lost(&grid, Technique::UsedUpDigits, 9), "12");
}

#[test]
fn a_cell_that_sees_all_but_one_place_of_a_box_equals_that_one() {
    // The digit of r1c4 is not in row 1 of box 1, nor a knight's move away in r2c2 or r3c3.
    let marks = [(4, "123"), (10, "1245"), (12, "789"), (19, "789"), (20, "789")];
    let grid = position("_antiknight", &marks);
    assert_eq!(lost(&grid, Technique::EqualCells, 10), "45");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn arguments_keep_the_solution_under_any_rules(
        puzzle in any_variant_puzzle(&[Shape::Honeycomb, Shape::Square6, Shape::Square7]),
    ) {
        let mut grid = Grid::new(&puzzle);
        for turn in 0..12 {
            if turn % 4 == 0 {
                for step in arguments().flat_map(|technique| instances(&grid, technique)) {
                    assert_sound(&puzzle, &grid, &step);
                }
            }
            let Some(step) = next_hint(&grid) else { break };
            grid.apply(&step);
        }
    }
}
