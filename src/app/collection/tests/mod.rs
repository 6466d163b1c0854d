//! Texts that are opened, typed in, set aside and brought back.

mod board;

use proptest::prelude::*;

use super::TextAction::{Add, BringBack, Choose, Convert, Open, Redo, Type, Undo, Write};
use super::*;
use crate::app::game::tests::CLUES;
use crate::formats::import::ImportErrorKind;
use crate::formats::validate::validate;
use crate::rules::{Board, Cell, Digit, Shape};

const HONEYCOMB: &str = "5...6..5.4.237.6......8.......1";

/// A one-line puzzle whose only digit is its first.
fn line(digit: usize) -> String {
    format!("{digit:.<81}\n")
}

pub fn grid(digit: usize) -> String {
    format!("{digit:.<9}\n") + &".........\n".repeat(8)
}

fn list() -> String {
    [line(1), line(2), format!("{HONEYCOMB}\n"), line(4)].concat()
}

pub fn long_file() -> String {
    (grid(1) + "\n" + &grid(2) + "\n").repeat(MAX_BOX_BYTES / 180)
}

fn cell(number: usize) -> Cell {
    Shape::Classic.cell(number).unwrap()
}

/// A key on the board. The value 0 erases.
pub fn write(number: usize, value: usize) -> TextAction {
    Write(cell(number), vec![Digit::new(value)])
}

fn after(actions: impl IntoIterator<Item = TextAction>) -> Collections {
    let mut all = Collections::default();
    for action in actions {
        all.apply(action).unwrap();
    }
    all
}

fn text_after(all: &mut Collections, action: TextAction) -> String {
    all.apply(action).unwrap();
    all.current().text().into()
}

/// Replaces the first `old` in the box, as a user would.
fn retype(all: &Collections, old: &str, new: &str) -> TextAction {
    let shown = all.current().box_text();
    assert!(shown.contains(old));
    Type(shown.replacen(old, new, 1))
}

#[test]
fn typing_the_board_and_convert_share_one_history() {
    let all = &mut after([Open(grid(3)), Open(list())]);
    let mut states = vec![list()];
    for action in [Type(list() + "# end"), write(2, 7), Choose(1), Convert, write(3, 8)] {
        states.push(text_after(all, action));
    }
    states.dedup();
    assert_eq!(states.len(), 5);
    for state in states.iter().rev().skip(1) {
        assert_eq!(text_after(all, Undo), *state);
    }
    // The file before it is not a further step.
    assert!(!all.can_undo());
    assert_eq!(text_after(all, Undo), list());
    for state in &states[1..] {
        assert_eq!(text_after(all, Redo), *state);
    }
}

#[test]
fn undo_straight_after_a_file_or_clear_brings_the_text_back() {
    for opened in [list(), String::new()] {
        let all = &mut after([Type(grid(1)), Open(opened)]);
        assert_eq!(text_after(all, Undo), grid(1));
    }
}

#[test]
fn mending_a_line_keeps_the_edits_to_later_puzzles_and_the_line_ends() {
    let file = |second: &str, third: &str| format!("{CLUES}\r\n{second}\r\n{third:.<81} # c\r\n");
    let slip = format!("{:.<81}", "2q");
    let mended = format!("{:.<81}", "2");
    let all = &mut after([Open(file(&slip, "3")), Choose(1), write(2, 9)]);
    assert_eq!(text_after(all, retype(all, "q", ".")), file(&mended, "39"));
    assert!(text_after(all, retype(all, "# c", "# c\n# d")).ends_with("# c\r\n# d\r\n"));
    assert_eq!((all.current().count(), all.has_earlier()), (3, false));
}

#[test]
fn what_is_replaced_comes_back_in_turn_and_only_once() {
    let all = &mut after([list(), grid(7), String::new(), grid(7), grid(8)].map(Open));
    let round: Vec<String> = (0..4).map(|_| text_after(all, BringBack)).collect();
    assert_eq!(round, [grid(7), list(), grid(8), grid(7)]);
}

#[test]
fn a_text_that_is_pasted_over_or_cut_is_both_set_aside_and_undone() {
    for typed in ["another text", ""] {
        let pasted = after([Type(grid(1)), Type(typed.into())]);
        assert_eq!(text_after(&mut pasted.clone(), BringBack), grid(1));
        let all = &mut pasted.clone();
        all.apply(Type(format!("{typed}!"))).unwrap();
        assert_eq!([Undo, Undo].map(|action| text_after(all, action)), [typed, &grid(1)]);
        assert!(!all.has_earlier());
    }
    assert!(!after([Type(grid(1)), Type(grid(2))]).has_earlier());
}

#[test]
fn the_box_shows_and_edits_the_chosen_part_of_a_long_text() {
    let lines = |middle: &str| [line(1).repeat(1000), middle.into(), line(3).repeat(1000)].concat();
    let all = &mut after([Open(lines(&line(2))), Choose(1000)]);
    let shown = all.current().box_text();
    assert!(shown.starts_with(&line(2)) && shown.len() < 10_000);
    // The part stays put while the puzzle in it is unreadable.
    all.apply(retype(all, "2.", "2")).unwrap();
    assert!(text_after(all, retype(all, "2", "25")) == lines(&format!("{:.<81}\n", 25)));
    assert!(text_after(all, write(3, 6)) == lines(&format!("{:.<81}\n", 256)));

    let all = after([Open("€".repeat(MAX_BOX_BYTES))]);
    assert!((1000..10_000).contains(&all.current().box_text().len()));
}

#[test]
fn the_importers_error_is_preferred_in_the_forms_that_only_it_reads() {
    let blamed = |text: &str| {
        let error = Source::new(text).better_error(&validate(text).unwrap_err());
        error.map(|error| (error.line.unwrap(), error.kind))
    };
    let sheet = include_str!("../../../../tests/boards/empty-fields.csv");
    assert_eq!(
        blamed(&sheet.replace("7,,,,2,", "7,,,,24,")),
        Some((6, ImportErrorKind::PencilMarks))
    );
    assert_eq!(blamed(&line(1)[1..]), Some((1, ImportErrorKind::LineLength(80))));
    let rows = |count| "5........\n".repeat(count);
    assert_eq!(blamed(&format!("Monday\n{}", rows(8))), Some((2, ImportErrorKind::RowCount(8))));
    assert_eq!(
        blamed(&format!("Monday\n{}5.......", rows(8))),
        Some((10, ImportErrorKind::RowLength(8)))
    );

    let words_among_rows = format!("{}some words\n{}", rows(4), rows(4));
    for text in [sheet, "hello", &rows(8), &words_among_rows, &"5".repeat(70_000)] {
        assert_eq!(blamed(text), None, "{text}");
    }
}

#[test]
fn a_puzzle_is_added_to_a_text_in_any_form() {
    let added = Board::from_line(HONEYCOMB).unwrap();
    let xml = format!("<opensudoku><game data=\"{:0<81}\"/></opensudoku>", 1);
    for text in [format!("# Monday\n{}", grid(1)), line(1), xml] {
        let texts = after([Open(text.clone()), Add(added.into())]);
        assert_eq!(
            texts.current().boards().map(|board| board.to_string()).collect::<Vec<_>>(),
            [line(1).trim(), HONEYCOMB]
        );
        assert!(texts.iter().any(|collection| collection.text().starts_with(&text)));
    }
}

pub fn any_action() -> impl Strategy<Value = TextAction> {
    let text = || {
        prop_oneof![
            4 => (1..4usize).prop_map(grid),
            4 => (1..4usize).prop_map(line),
            6 => (1..4usize).prop_map(|digit| line(digit) + &list()),
            4 => "[a5.\"\\\\\n۵۶]{0,4}",
            1 => Just(format!("#{}\n", "-".repeat(60_000)).repeat(3) + &list()),
        ]
    };
    prop_oneof![
        3 => text().prop_map(Type),
        2 => text().prop_map(|text| Open(text.replace('\n', "\r\n"))),
        4 => (1..=81usize, 0..=9usize).prop_map(|(number, value)| write(number, value)),
        2 => Just(Convert),
        2 => Just(Undo),
        1 => Just(Redo),
        2 => (0..6usize).prop_map(Choose),
        1 => Just(BringBack),
    ]
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn no_action_loses_the_text_before_it(actions in prop::collection::vec(any_action(), 1..30)) {
        let mut all = Collections::default();
        for action in actions {
            let before = all.current().clone();
            if all.apply(action).is_err() {
                prop_assert!(all.current().text() == before.text());
            }
            prop_assert!(before.is_empty() || all.iter().any(|kept| kept.covers(&before)));
        }
    }

    #[test]
    fn the_box_holds_what_was_typed(text in "([a۵۶]|\r\n){0,8}", typed in "[a۵۶\n]{0,8}") {
        let all = after([Open(text), Type(typed.clone())]);
        prop_assert_eq!(all.current().box_text(), typed);
    }
}
