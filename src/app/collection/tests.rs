use proptest::prelude::*;

use super::Action::*;
use super::*;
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

fn after(actions: impl IntoIterator<Item = Action>) -> Collections {
    let mut all = Collections::default();
    actions.into_iter().for_each(|action| all.apply(action));
    all
}

#[test]
fn a_converted_position_keeps_its_marks_until_it_is_edited() {
    let has_marks = |all: &Collections| all.current().position().unwrap().snapshot().is_some();
    let mut all = after([Open(include_str!("../../../tests/boards/pencil-marks.txt").into())]);
    assert!(has_marks(&all));
    assert!(shown_after(&mut all, Convert).starts_with("53..7....\n") && has_marks(&all));
    all.apply(Type(grid(1)));
    assert!(!has_marks(&all));
}

fn edited() -> Collections {
    after([Open(list()), Convert, Choose(1), Type("half an edit".into())])
}

fn shown_after(all: &mut Collections, action: Action) -> String {
    all.apply(action);
    all.current().shown().for_box().into()
}

#[test]
fn an_edit_outlasts_a_honeycomb_and_the_original() {
    let all = &mut edited();
    assert_eq!(shown_after(all, Choose(2)).trim(), HONEYCOMB);
    assert_eq!(shown_after(all, Choose(3)), grid(4));
    assert_eq!(shown_after(all, Choose(1)), "half an edit");
    assert_eq!(shown_after(all, Restore), list());
    assert_eq!(all.current().hidden_edits(), 1);
    assert_eq!(shown_after(all, Convert), "half an edit");
}

#[test]
fn a_second_conversion_keeps_the_original() {
    let all = &mut edited();
    all.apply(Type(line(9)));
    assert_eq!(shown_after(all, Convert), grid(9));
    assert_eq!(shown_after(all, Restore), list());
    assert_eq!(shown_after(all, BringBack), line(9));
}

#[test]
fn what_is_replaced_comes_back_in_turn_and_only_once() {
    let all = &mut edited();
    for text in [grid(7), String::new(), grid(7), grid(8)] {
        all.apply(Open(text));
    }
    let round = [(); 4].map(|()| shown_after(all, BringBack));
    assert_eq!(round, [grid(7), "half an edit".into(), grid(8), grid(7)]);
}

#[test]
fn retyping_the_original_keeps_the_edits_of_unchanged_puzzles() {
    let all = &mut edited();
    all.apply(Restore);
    all.apply(Type(list() + &line(5)));
    assert_eq!((all.current().hidden_edits(), all.has_earlier()), (1, false));
    all.apply(Type(line(5) + &list()));
    assert_eq!(shown_after(all, Convert), grid(1));
    all.apply(BringBack);
    assert_eq!(shown_after(all, Convert), "half an edit");
}

#[test]
fn several_puzzles_pasted_over_one_are_a_new_collection() {
    let mut all = edited();
    all.apply(Type(line(7) + &line(8)));
    assert_eq!((all.current().count(), all.current().is_converted()), (2, false));
    assert_eq!(shown_after(&mut all, BringBack), "half an edit");
}

#[test]
fn a_long_text_never_enters_the_box_whole() {
    let all = &mut Collections::default();
    assert_eq!(shown_after(all, Open(long_file())), grid(1));
    let start = shown_after(all, Restore);
    assert!(start.len() > 1000 && start.len() < 5000 && long_file().starts_with(&start));
    // The cut falls inside a character.
    assert_eq!(shown_after(all, Type("€".repeat(MAX_BOX_BYTES))), "€".repeat(1365));
}

#[test]
fn the_importers_error_is_preferred_in_the_forms_that_only_it_reads() {
    let blamed = |text: &str| {
        let error = Source::new(text).better_error(&validate(text).unwrap_err());
        error.map(|error| (error.line.unwrap(), error.kind))
    };
    let sheet = include_str!("../../../tests/boards/empty-fields.csv");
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

pub fn any_action() -> impl Strategy<Value = Action> {
    let text = || {
        prop_oneof![
            4 => (1..4usize).prop_map(grid),
            4 => (1..4usize).prop_map(line),
            6 => (1..4usize).prop_map(|digit| line(digit) + &list()),
            4 => "[a5.\"\\\\\n۵]{0,4}",
            1 => Just(format!("#{}\n", "-".repeat(60_000)).repeat(3) + &list()),
        ]
    };
    prop_oneof![
        3 => text().prop_map(Type),
        1 => text().prop_map(Open),
        3 => Just(Convert),
        1 => Just(Restore),
        2 => (0..6usize).prop_map(Choose),
        1 => Just(BringBack),
    ]
}

/// Every text that the page's buttons can bring to the box, without typing.
fn reachable(all: &Collections) -> Vec<Source> {
    let (mut all, mut texts) = (all.clone(), Vec::new());
    for _ in 0..all.iter().count() {
        let mut view = all.clone();
        view.apply(Restore);
        texts.push(view.current().shown());
        for index in 0..view.current().count() {
            for action in [Choose(index), Restore, Convert] {
                view.apply(action);
            }
            texts.push(view.current().shown());
        }
        all.apply(BringBack);
    }
    texts
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn only_typing_over_a_text_loses_it(actions in prop::collection::vec(any_action(), 1..30)) {
        let mut all = Collections::default();
        let mut written: Vec<Source> = Vec::new();
        for action in actions {
            if let Type(_) = action {
                let shown = all.current().shown();
                written.retain(|text| *text != shown || !shown.fits_box());
            }
            if let Type(text) | Open(text) = &action {
                // Text that is just what a conversion gives can be made again, and is no edit.
                let is_plain = all.current().is_converted() && validate(text).is_ok()
                    && all.current().unedited() == Source::new(text).puzzles().first().map(|it| it.sudoku.clone());
                written.extend((!text.is_empty() && !is_plain).then(|| Source::new(text)));
            }
            all.apply(action);
            let texts = reachable(&all);
            for text in &written {
                prop_assert!(texts.contains(text), "lost {:?}", text.for_box());
            }
        }
    }
}

fn cell(number: usize) -> Cell {
    Shape::Classic.cell(number).unwrap()
}

fn write(number: usize, value: usize) -> Action {
    Write(cell(number), vec![Digit::new(value)])
}

#[test]
fn typing_on_the_board_changes_the_text_and_is_undone() {
    let written = |text: &str| {
        let texts = &mut after([Open(text.into()), write(2, 7)]);
        let first_line = |text: String| text.lines().next().unwrap().to_owned();
        [write(1, 0), Undo, Undo].map(|action| first_line(shown_after(texts, action)))
    };
    assert_eq!(
        written(&"1, 0, 0  0 0 0 000\n".repeat(9)),
        ["0, 7, 0  0 0 0 000", "1, 7, 0  0 0 0 000", "1, 0, 0  0 0 0 000"]
    );
    assert_eq!(written(&format!("{:.<81}", 123)), [".73......", "173......", "123......"]);
    assert_eq!(written(""), [".7.......", ".........", "........."]);
}

#[test]
fn a_text_with_a_slip_takes_no_typing_on_the_board() {
    for text in [grid(1).replacen('.', "q", 1), grid(1).replacen('.', "", 1), HONEYCOMB.into()] {
        let texts = &mut after([Open(text.clone())]);
        assert_eq!((texts.can_write(), shown_after(texts, write(2, 7))), (false, text));
    }
}

#[test]
fn a_paste_on_the_board_is_a_run_of_cells_or_a_text_and_one_undo_takes_it_back() {
    let texts = &mut after([Open(grid(1))]);
    assert!(
        shown_after(texts, Action::paste(cell(8), "۲ 3,.4\n"))
            .starts_with("1......23\n.4.......\n")
    );
    assert_eq!(shown_after(texts, Undo), grid(1));
    for (number, text) in [(1, line(5)), (81, "12".into()), (1, "12q".into())] {
        assert_eq!(shown_after(texts, Action::paste(cell(number), &text)), text);
        assert_eq!(shown_after(texts, Undo), grid(1));
    }
}

#[test]
fn a_text_that_is_pasted_over_or_cut_comes_back() {
    for typed in [list(), String::new()] {
        assert_eq!(shown_after(&mut after([Type(grid(1)), Type(typed)]), BringBack), grid(1));
    }
    assert!(!after([Type(grid(1)), Type(grid(2))]).has_earlier());
}

#[test]
fn the_saved_file_has_each_puzzle_as_edited() {
    assert_eq!(after([Open(grid(1))]).current().to_text(), grid(1));
    let mut texts = edited();
    [Choose(0), Type(grid(9)), Restore].into_iter().for_each(|action| texts.apply(action));
    assert_eq!(
        texts.current().to_text(),
        format!("{}\nhalf an edit\n\n{HONEYCOMB}\n{}", line(9), line(4))
    );
}

#[test]
fn a_puzzle_is_added_to_a_text_in_any_form() {
    let added = Board::from_line(HONEYCOMB).unwrap();
    let xml = format!("<opensudoku><game data=\"{:0<81}\"/></opensudoku>", 1);
    for text in [format!("# Monday\n{}", grid(1)), line(1), xml] {
        let texts = after([Open(text.clone()), Add(added.into())]);
        assert_eq!(
            Vec::from_iter(texts.current().boards().map(|it| it.to_string())),
            [line(1).trim(), HONEYCOMB]
        );
        assert!(texts.iter().any(|it| it.original().text().starts_with(&text)));
    }
}
