use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;

use super::Action::*;
use super::*;
use crate::formats::import::ImportErrorKind;
use crate::storage::Storage;

const HONEYCOMB: &str = "5...6..5.4.237.6......8.......1";

/// A one-line puzzle whose only digit is its first.
fn line(digit: usize) -> String {
    format!("{digit:.<81}\n")
}

fn grid(digit: usize) -> String {
    format!("{digit:.<9}\n") + &".........\n".repeat(8)
}

fn list() -> String {
    [line(1), line(2), format!("{HONEYCOMB}\n"), line(4)].concat()
}

fn long_file() -> String {
    (grid(1) + "\n" + &grid(2) + "\n").repeat(MAX_BOX_BYTES / 180)
}

fn after(actions: impl IntoIterator<Item = Action>) -> Desk {
    let mut desk = Desk::default();
    actions.into_iter().for_each(|action| desk.apply(action));
    desk
}

#[test]
fn a_converted_position_keeps_its_marks_until_it_is_edited() {
    let has_marks = |desk: &Desk| desk.current().position().unwrap().snapshot().is_some();
    let mut desk = after([Open(include_str!("../../../tests/boards/pencil-marks.txt").into())]);
    assert!(has_marks(&desk));
    assert!(shown_after(&mut desk, Convert).starts_with("53..7....\n") && has_marks(&desk));
    desk.apply(Type(grid(1)));
    assert!(!has_marks(&desk));
}

fn edited() -> Desk {
    after([Open(list()), Convert, Choose(1), Type("half an edit".into())])
}

fn shown_after(desk: &mut Desk, action: Action) -> String {
    desk.apply(action);
    desk.current().shown().for_box().into()
}

/// Storage with a quota in bytes, which counts the bytes that it is offered.
#[derive(Clone, Default)]
struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    offered: Rc<RefCell<usize>>,
    quota: Option<usize>,
}

impl Memory {
    fn keeper(&self) -> Keeper<Self> {
        Keeper::new(self.clone(), "desk")
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        *self.offered.borrow_mut() += value.len();
        let mut items = self.items.borrow_mut();
        let others: usize = items.iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum();
        let fits = self.quota.is_none_or(|quota| others + value.len() <= quota);
        items.extend(fits.then(|| (key.into(), value.into())));
        fits
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

#[test]
fn an_edit_outlasts_a_honeycomb_and_the_original() {
    let desk = &mut edited();
    assert_eq!(shown_after(desk, Choose(2)).trim(), HONEYCOMB);
    assert_eq!(shown_after(desk, Choose(3)), grid(4));
    assert_eq!(shown_after(desk, Choose(1)), "half an edit");
    assert_eq!(shown_after(desk, Restore), list());
    assert_eq!(desk.current().hidden_edits(), 1);
    assert_eq!(shown_after(desk, Convert), "half an edit");
}

#[test]
fn a_second_conversion_keeps_the_original() {
    let desk = &mut edited();
    desk.apply(Type(line(9)));
    assert_eq!(shown_after(desk, Convert), grid(9));
    assert_eq!(shown_after(desk, Restore), list());
    assert_eq!(shown_after(desk, BringBack), line(9));
}

#[test]
fn what_is_replaced_comes_back_in_turn_and_only_once() {
    let desk = &mut edited();
    for text in [grid(7), String::new(), grid(7), grid(8)] {
        desk.apply(Open(text));
    }
    let round = [(); 4].map(|()| shown_after(desk, BringBack));
    assert_eq!(round, [grid(7), "half an edit".into(), grid(8), grid(7)]);
}

#[test]
fn retyping_the_original_keeps_the_edits_of_unchanged_puzzles() {
    let desk = &mut edited();
    desk.apply(Restore);
    desk.apply(Type(list() + &line(5)));
    assert_eq!((desk.current().hidden_edits(), desk.has_earlier()), (1, false));
    desk.apply(Type(line(5) + &list()));
    assert_eq!(shown_after(desk, Convert), grid(1));
    desk.apply(BringBack);
    assert_eq!(shown_after(desk, Convert), "half an edit");
}

#[test]
fn several_puzzles_pasted_over_one_are_a_new_collection() {
    let mut desk = edited();
    desk.apply(Type(line(7) + &line(8)));
    assert_eq!((desk.current().count(), desk.current().is_converted()), (2, false));
    assert_eq!(shown_after(&mut desk, BringBack), "half an edit");
}

#[test]
fn a_long_text_never_enters_the_box_whole() {
    let desk = &mut Desk::default();
    assert_eq!(shown_after(desk, Open(long_file())), grid(1));
    let start = shown_after(desk, Restore);
    assert!(start.len() > 1000 && start.len() < 5000 && long_file().starts_with(&start));
    // The cut falls inside a character.
    assert_eq!(shown_after(desk, Type("€".repeat(MAX_BOX_BYTES))), "€".repeat(1365));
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

#[test]
fn the_stored_form_of_version_1_is_read_and_no_other() {
    let mut storage = Memory::default();
    let index = r#"{"version":1,"collections":[
        {"original":"desk:7","edits":[[1,"half an edit"]],"chosen":1,"converted":true}]}"#;
    storage.set("desk:7", &list());
    storage.set("desk", index);
    assert_eq!(storage.keeper().load(), edited());
    for broken in [&index.replace(":1,\"coll", ":2,\"coll"), &index.replace(":7", ":8"), "[", ""] {
        storage.set("desk", broken);
        assert_eq!(storage.keeper().load(), Desk::default());
    }
}

#[test]
fn typing_offers_a_long_file_to_storage_only_once() {
    for (quota, kept) in [(None, Kept::All), (Some(1000), Kept::NotCurrent)] {
        let storage = Memory { quota, ..Memory::default() };
        let (mut keeper, mut desk) = (storage.keeper(), after([Open(long_file())]));
        for digit in 1..=9 {
            desk.apply(Type(grid(digit)));
            assert_eq!(keeper.save(&desk), kept);
        }
        assert_eq!(*storage.offered.borrow() / long_file().len(), 1);
    }
}

#[test]
fn short_of_room_the_current_collection_comes_first() {
    let storage = Memory { quota: Some(long_file().len() + 2000), ..Memory::default() };
    let (mut keeper, mut desk) = (storage.keeper(), edited());
    let second = long_file() + &grid(3);
    let steps = [
        (Open(long_file()), Kept::All),
        (Open(second.clone()), Kept::Current),
        (Open(second.repeat(2)), Kept::NotCurrent),
        (BringBack, Kept::Current),
    ];
    for (action, kept) in steps {
        desk.apply(action);
        assert_eq!(keeper.save(&desk), kept);
    }
    let loaded = storage.keeper().load();
    assert!(loaded.current.original.text() == second);
    assert_eq!(loaded.earlier, [edited().current]);
}

#[test]
fn denied_storage_is_reported_only_if_there_is_something_to_lose() {
    let mut keeper = Memory { quota: Some(0), ..Memory::default() }.keeper();
    assert_eq!(keeper.save(&Desk::default()), Kept::All);
    assert_eq!(keeper.save(&edited()), Kept::NotCurrent);
}

fn any_action() -> impl Strategy<Value = Action> {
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
fn reachable(desk: &Desk) -> Vec<Source> {
    let (mut desk, mut texts) = (desk.clone(), Vec::new());
    for _ in 0..=desk.earlier.len() {
        let mut view = desk.clone();
        view.apply(Restore);
        texts.push(view.current().shown());
        for index in 0..view.current().count() {
            for action in [Choose(index), Restore, Convert] {
                view.apply(action);
            }
            texts.push(view.current().shown());
        }
        desk.apply(BringBack);
    }
    texts
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn only_typing_over_a_text_loses_it(actions in prop::collection::vec(any_action(), 1..30)) {
        let storage = Memory::default();
        let (mut keeper, mut desk) = (storage.keeper(), Desk::default());
        let mut written: Vec<Source> = Vec::new();
        for action in actions {
            if let Type(_) = action {
                let shown = desk.current().shown();
                written.retain(|text| *text != shown || !shown.fits_box());
            }
            if let Type(text) | Open(text) = &action {
                // Text that is just what a conversion gives can be made again, and is no edit.
                let is_plain = desk.current().is_converted() && validate(text).is_ok()
                    && desk.current().unedited() == Source::new(text).puzzles().first().map(|it| it.clues);
                written.extend((!text.is_empty() && !is_plain).then(|| Source::new(text)));
            }
            desk.apply(action);
            let texts = reachable(&desk);
            for text in &written {
                prop_assert!(texts.contains(text), "lost {:?}", text.for_box());
            }
            prop_assert_eq!(keeper.save(&desk), Kept::All);
            prop_assert!(storage.keys().len() <= desk.earlier.len() + 2);
        }
        prop_assert!(storage.keeper().load() == desk);
    }
}

#[test]
fn typing_on_the_board_changes_the_text_and_loses_none() {
    let cell = |number| Shape::Classic.cell(number).unwrap();
    let written = |text: &str| {
        let mut desk = Desk::default();
        desk.apply(Action::Open(text.into()));
        desk.apply(Action::Write(cell(2), Digit::new(7)));
        desk.apply(Action::Write(cell(1), None));
        let first_line = desk.current().shown().text().lines().next().unwrap().to_owned();
        (first_line, desk.collections().any(|it| it.original().text() == text))
    };
    assert_eq!(written(&"۱, 0, 0  0 0 0 000\n".repeat(9)), ("0, 7, 0  0 0 0 000".into(), false));
    assert_eq!(written(&format!("{:.<81}", 123)), (".73......".into(), true));
    assert_eq!(written("no board"), (".7.......".into(), true));
}
