//! Texts through reloads, other tabs, a storage that fails, and the lists of earlier releases.

use serde_json::json;

use super::*;
use crate::app::collection::Collection;
use crate::app::collection::TextAction::{self, Add, BringBack, Choose, Open, Redo, Type, Undo};
use crate::app::collection::tests::{any_action, grid, long_file, write};

/// A page with a text box open.
struct TextTab {
    data: SavedData,
    own: SharedStorage,
    open: OpenCollections,
}

impl TextTab {
    fn open(storage: &SharedStorage) -> Self {
        Self::open_at(storage, &SharedStorage::default(), Place::Validator)
    }

    fn open_at(storage: &SharedStorage, own: &SharedStorage, place: Place) -> Self {
        let mut data = SavedData::new(storage.clone());
        Self { open: OpenCollections::open(&mut data, own, place), data, own: own.clone() }
    }

    fn apply(&mut self, action: TextAction) {
        self.open.apply(&mut self.data, &mut self.own, action).unwrap();
    }

    fn current(&self) -> &Collection {
        self.open.collections().current()
    }

    fn texts(&self) -> Vec<&str> {
        self.open.collections().iter().map(Collection::text).collect()
    }
}

#[test]
fn each_tab_keeps_its_own_text_and_a_new_one_has_both() {
    let storage = SharedStorage::default();
    let mut first = TextTab::open(&storage);
    first.apply(Type("first".into()));
    let mut second = TextTab::open(&storage);
    assert_eq!(second.texts(), ["first"]);
    second.apply(Type("second".into()));
    let reloaded = TextTab::open_at(&storage, &first.own, Place::Validator);
    assert_eq!(reloaded.texts(), ["first", "second"]);
    first.apply(Type("first!".into()));
    assert_eq!(TextTab::open(&storage).texts(), ["first!", "second"]);
}

#[test]
fn two_tabs_edit_one_file_and_share_its_history() {
    let storage = SharedStorage::default();
    let file = |first: usize, second: usize| format!("{first:.<81}\n{second:.<81}\n");
    let mut first = TextTab::open(&storage);
    first.apply(Open(file(1, 2)));
    let mut second = TextTab::open(&storage);
    first.apply(write(2, 7));
    second.apply(Choose(1));
    second.apply(write(2, 8));
    assert!(first.open.refresh(&mut first.data));
    assert_eq!(first.texts(), [file(17, 28)]);
    assert_eq!(first.current().chosen(), 0);
    first.apply(Undo);
    assert_eq!(TextTab::open(&storage).texts(), [file(17, 2)]);
}

#[test]
fn an_editor_that_was_already_open_adds_to_the_sheet_of_another_tab() {
    let storage = SharedStorage::default();
    let open_sheet = || TextTab::open_at(&storage, &SharedStorage::default(), Place::Sheet);
    let mut editor = open_sheet();
    let sheet = format!("{CLUES}_cage.0304.10 # {}\n", "note ".repeat(100)).repeat(20);
    open_sheet().apply(Open(sheet.clone()));
    editor.apply(Add(board(STALLS).into()));
    assert_eq!(open_sheet().texts(), [format!("{sheet}{STALLS}\n")]);
}

#[test]
fn a_key_writes_only_its_own_text_and_a_splice() {
    let storage = SharedStorage::default();
    let mut tab = TextTab::open(&storage);
    tab.apply(Open(long_file()));
    tab.apply(Open(long_file() + "# another"));
    let before = storage.items.borrow().clone();
    let size = storage.size();
    tab.apply(write(2, 7));
    let is_changed = |key: &&String| storage.get(key).as_ref() != before.get(*key);
    assert_eq!(storage.keys().iter().filter(is_changed).count(), 1);
    assert!(storage.size() < size + 300);
}

#[test]
fn a_text_waits_for_room_and_overwrites_no_other_tabs() {
    let storage = SharedStorage::default();
    let mut tab = TextTab::open(&storage);
    storage.fill();
    tab.apply(Type("held".into()));
    assert_eq!(tab.data.warning(), Some(SaveWarning::NotSaving));
    storage.free();
    TextTab::open(&storage).apply(Type("other".into()));
    tab.data.flush();
    assert_eq!(TextTab::open(&storage).texts(), ["other", "held"]);
    assert_eq!(tab.data.warning(), None);
}

#[test]
fn a_text_from_a_newer_release_is_set_aside() {
    let mut storage = SharedStorage::default();
    let newer = r#"{"version":4,"rank":1,"text":"a","selection":{"puzzle":0}}"#;
    storage.set("collection:validator:1", newer);
    TextTab::open(&storage).apply(Type("text".into()));
    assert_eq!(storage.get("aside:1:collection:validator:1").as_deref(), Some(newer));
}

#[test]
fn a_text_of_version_3_opens_with_its_history() {
    let mut storage = SharedStorage::default();
    storage.set("collection:validator:1", include_str!("../../../tests/saves/text-3.json"));
    let mut tab = TextTab::open(&storage);
    assert!(tab.current().board().unwrap().to_string().starts_with("531.7"));
    tab.apply(Redo);
    assert!(tab.current().text().contains("\na1,53127"));
    tab.apply(Undo);
    tab.apply(Undo);
    assert!(tab.current().text().contains("\na1,53..7"));
    assert_eq!(tab.current().layout().unwrap().title, "Week 1");
}

/// A list of version 2: a long file with two edits and half of a third, and an earlier grid.
fn old_list() -> (String, String) {
    let file = format!("# Week 1\r\na {:.<81}\r\nbad\r\nb {:.<81} # hard\r\n{CLUES}\r\n", 1, 2);
    let list = json!({"version": 2, "collections": [
        {
            "original": "text:validator:7",
            "edits": [[0, grid(19)], [1, grid(278)], [2, "half an edit"]],
            "chosen": 1,
            "converted": true,
            "undo": [[1, format!("{:.<81}", 2)], [1, format!("{:.<81}", 27)]],
        },
        {"text": grid(56), "edits": [], "chosen": 0, "converted": false, "undo": [[0, format!("{:.<81}", 5)]]},
    ]});
    (file, list.to_string())
}

fn assert_carried_over(storage: &SharedStorage) {
    let (file, _) = old_list();
    let edited = file.replace("a 1.", "a 19").replace("b 2..", "b 278");
    let mut tab = TextTab::open(storage);
    assert_eq!(tab.texts(), [&edited, "half an edit", &grid(56)]);
    assert_eq!(tab.current().checked_board(), Some(board(&format!("{:.<81}", 278))));
    for _ in 0..3 {
        tab.apply(Undo);
    }
    assert_eq!(tab.current().text(), file);
    for action in [BringBack, BringBack, Undo] {
        tab.apply(action);
    }
    assert_eq!((tab.current().text(), tab.current().can_undo()), (&*grid(5), false));
}

#[test]
fn the_edits_of_version_2_are_written_into_their_text_and_can_be_undone() {
    let mut storage = SharedStorage::default();
    let (file, list) = old_list();
    storage.set("validator", &list);
    storage.set("text:validator:7", &file);
    assert_carried_over(&storage);
    assert!(storage.keys().iter().all(|key| key.starts_with("collection:validator:")));
}

#[test]
fn an_old_list_stays_until_there_is_room_for_its_texts() {
    let mut storage = SharedStorage::default();
    let (file, list) = old_list();
    storage.set("validator", &list);
    storage.set("text:validator:7", &file);
    storage.fill();
    assert_eq!(TextTab::open(&storage).texts().len(), 3);
    storage.free();
    assert_carried_over(&storage);
}

#[test]
fn a_long_text_that_is_not_at_hand_is_carried_over_later() {
    let mut storage = SharedStorage::default();
    let (file, list) = old_list();
    storage.set("validator", &list);
    assert_eq!(TextTab::open(&storage).texts(), [grid(56)]);
    storage.set("text:validator:7", &file);
    storage.set("text:validator:8", "a text that no list names");
    let tab = TextTab::open(&storage);
    assert_eq!(tab.texts().len(), 4);
    assert!(tab.current().text().contains("b 278"));
}

#[test]
fn the_edits_in_a_backup_of_version_2_are_carried_over_once() {
    let (file, list) = old_list();
    let list =
        list.replace(r#""original":"text:validator:7""#, &format!("\"text\":{}", json!(file)));
    let backup = format!(r#"{{"honeycomb-sudoku": 2, "items": {{"validator": {list}}}}}"#);
    let storage = SharedStorage::default();
    let load = || SavedData::new(storage.clone()).import(&backup, 0).unwrap().others;
    assert_eq!([load(), load()], [1, 0]);
    assert_carried_over(&storage);
}

#[test]
fn of_two_states_of_a_text_the_further_is_kept_and_a_parting_keeps_both() {
    let stored_after = |actions: &[TextAction]| {
        let storage = SharedStorage::default();
        let mut tab = TextTab::open(&storage);
        tab.apply(Open(grid(1)));
        for action in actions {
            tab.apply(action.clone());
        }
        storage
    };
    let cases = [
        (vec![], vec![grid(12)]),
        (vec![write(2, 2), write(3, 3)], vec![grid(123)]),
        (vec![write(2, 4)], vec![grid(12), grid(14)]),
    ];
    for (elsewhere, expected) in cases {
        let here = stored_after(&[write(2, 2)]);
        let mut data = SavedData::new(here.clone());
        for (key, value) in stored_after(&elsewhere).items.borrow().iter() {
            data.merge(key, value).unwrap();
        }
        data.flush();
        assert_eq!(TextTab::open(&here).texts(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_new_tab_opens_just_what_was_left(actions in prop::collection::vec(any_action(), 1..20)) {
        let storage = SharedStorage::default();
        let mut tab = TextTab::open(&storage);
        for action in actions {
            // An edit that is refused is as much a part of the run as any.
            _ = tab.open.apply(&mut tab.data, &mut tab.own, action);
        }
        let new_tab = TextTab::open(&storage);
        prop_assert!(new_tab.current().text() == tab.current().text());
        prop_assert!(new_tab.current().state() == tab.current().state());
        let [mut left, mut opened] = [tab.texts(), new_tab.texts()];
        left.sort_unstable();
        opened.sort_unstable();
        prop_assert!(left == opened);
    }
}
