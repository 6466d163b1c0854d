//! Texts through reloads, other tabs and a storage that fails.

use super::*;
use crate::app::collection::Action::{self, *};
use crate::app::collection::tests::{any_action, grid, long_file};

/// A page with a text box open.
struct TextTab {
    data: SavedData,
    own: Shared,
    open: OpenCollections,
}

impl TextTab {
    fn open(storage: &Shared) -> Self {
        Self::reload(storage, &Shared::default())
    }

    fn reload(storage: &Shared, own: &Shared) -> Self {
        let mut data = SavedData::new(storage.clone());
        Self {
            open: OpenCollections::open(&mut data, own, Place::Validator),
            data,
            own: own.clone(),
        }
    }

    fn apply(&mut self, action: Action) {
        self.open.apply(&mut self.data, &mut self.own, action);
    }

    fn texts(&self) -> Vec<&str> {
        self.open.collections().iter().map(|it| it.original().text()).collect()
    }
}

fn long_keys(storage: &Shared) -> Vec<String> {
    storage.keys().into_iter().filter(|key| key.starts_with("text:")).collect()
}

#[test]
fn each_tab_keeps_its_own_text_and_a_new_one_has_both() {
    let storage = Shared::default();
    let mut first = TextTab::open(&storage);
    first.apply(Type("first".into()));
    let mut second = TextTab::open(&storage);
    assert_eq!(second.texts(), ["first"]);
    second.apply(Type("second".into()));
    assert_eq!(TextTab::reload(&storage, &first.own).texts(), ["first", "second"]);
    first.apply(Type("first!".into()));
    assert_eq!(TextTab::open(&storage).texts(), ["first!", "second"]);
}

#[test]
fn a_long_text_stays_out_of_the_list_and_leaves_no_old_copies() {
    let storage = Shared::default();
    let mut tab = TextTab::open(&storage);
    (1..4).for_each(|count| tab.apply(Type(grid(1).repeat(200) + &"#".repeat(count))));
    assert_eq!(
        (long_keys(&storage).len(), storage.get("validator").unwrap().len() < 200),
        (1, true)
    );
}

#[test]
fn a_long_text_that_is_not_at_hand_is_not_forgotten() {
    let mut storage = Shared::default();
    let mut tab = TextTab::open(&storage);
    [Open(long_file()), Type(grid(9))].into_iter().for_each(|action| tab.apply(action));
    let key = long_keys(&storage).remove(0);
    storage.remove(&key);

    let mut early = TextTab::open(&storage);
    early.apply(Type("quick".into()));
    storage.set(&key, &long_file());
    early.apply(BringBack);
    assert_eq!(early.open.collections().current().shown().text(), grid(9));
}

#[test]
fn a_text_waits_for_room_and_overwrites_no_other_tabs() {
    let storage = Shared::default();
    let mut tab = TextTab::open(&storage);
    storage.fill();
    tab.apply(Type("held".into()));
    assert_eq!(tab.data.warning(), Some(SaveWarning::NotSaving));
    storage.free();
    TextTab::open(&storage).apply(Type("other".into()));
    tab.data.flush();
    assert_eq!(
        (TextTab::open(&storage).texts(), tab.data.warning()),
        (vec!["other", "held"], None)
    );
}

#[test]
fn a_list_from_a_newer_release_is_set_aside() {
    let (mut storage, newer) = (Shared::default(), r#"{"version":3,"collections":[]}"#);
    storage.set("validator", newer);
    TextTab::open(&storage).apply(Type("text".into()));
    assert_eq!(storage.get("aside:1:validator").as_deref(), Some(newer));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_new_tab_opens_just_what_was_left(actions in prop::collection::vec(any_action(), 1..20)) {
        let storage = Shared::default();
        let mut tab = TextTab::open(&storage);
        actions.into_iter().for_each(|action| tab.apply(action));
        prop_assert!(TextTab::open(&storage).open.collections() == tab.open.collections());
    }
}
