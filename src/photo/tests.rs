use super::Seen;
use super::reading::Chances;
use crate::rules::{Board, CellSet, Shape};
use crate::testing::board;

const CLUES: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn sure(clues: Board) -> Vec<Chances> {
    let of_cell = |cell| {
        let mut chances = Chances { blank: 1e-5, printed: [1e-5; 9], written: [1e-5; 9] };
        match clues.get(cell) {
            Some(digit) => chances.printed[digit.index()] = 1.0,
            None => chances.blank = 1.0,
        }
        chances
    };
    Shape::Classic.cells().iter().map(of_cell).collect()
}

fn numbers(cells: CellSet) -> Vec<usize> {
    cells.iter().map(|cell| cell.number()).collect()
}

#[test]
fn the_rules_settle_a_clue_that_the_picture_leaves_open() {
    let mut cells = sure(board(CLUES));
    cells[0].printed[4] = 0.3;
    cells[0].printed[5] = 0.7;
    let seen = Seen::of(&cells).unwrap();
    assert_eq!((seen.clues, seen.doubtful_clues), (board(CLUES), CellSet::EMPTY));
}

#[test]
fn a_symmetric_pattern_tells_print_from_a_right_entry() {
    let mut cells = sure(board(CLUES));
    cells[2].blank = 0.0;
    cells[2].printed[3] = 0.6;
    cells[2].written[3] = 0.4;
    let seen = Seen::of(&cells).unwrap();
    assert_eq!((seen.clues, seen.doubtful_clues), (board(CLUES), CellSet::EMPTY));
}

#[test]
fn what_the_rules_cannot_settle_is_marked() {
    // The solution has a 5 in the middle, so it may be print as well as handwriting.
    let mut cells = sure(board(CLUES));
    cells[40].blank = 0.0;
    cells[40].printed[4] = 0.4;
    cells[40].written[4] = 0.6;
    assert_eq!(numbers(Seen::of(&cells).unwrap().doubtful_clues), [41]);

    let misprinted = Seen::of(&sure(board(&CLUES.replacen("53", "55", 1)))).unwrap();
    assert!(numbers(misprinted.doubtful_clues).starts_with(&[1, 2]));
}

#[test]
fn a_players_mistake_stays_as_it_was_written() {
    let mut cells = sure(board(CLUES));
    cells[2].blank = 0.0;
    cells[2].written[4] = 0.95;
    cells[2].written[3] = 0.05;
    let seen = Seen::of(&cells).unwrap();
    assert_eq!((seen.clues, seen.entries), (board(CLUES), board(&format!("{:.<81}", "..5"))));
    assert_eq!(numbers(seen.doubtful_entries), [3]);
}

#[test]
fn handwriting_that_could_be_either_digit_is_taken_as_right_and_marked() {
    let mut cells = sure(board(CLUES));
    cells[2].blank = 0.0;
    cells[2].written[8] = 0.6;
    cells[2].written[3] = 0.4;
    let seen = Seen::of(&cells).unwrap();
    assert_eq!(seen.entries, board(&format!("{:.<81}", "..4")));
    assert_eq!(numbers(seen.doubtful_entries), [3]);
}

#[test]
fn an_empty_table_is_no_puzzle() {
    assert_eq!(Seen::of(&sure(Board::empty(Shape::Classic))), None);
}
