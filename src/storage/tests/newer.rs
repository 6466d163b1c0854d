//! Games that only a later release can open.

use super::*;

/// A line with a rule that no release has.
fn future_line() -> String {
    format!("{CLUES}_futurerule.0102.3")
}

fn future_game() -> String {
    VERSION_3.trim().replace(CLUES, &future_line())
}

fn storage_with_newer_games() -> SharedStorage {
    let mut storage = SharedStorage::default();
    storage.set(&format!("game:{}", future_line()), &future_game());
    storage.set(&format!("result:{}", future_line()), "easy 5 - 0 1000");
    storage.set(&format!("game:{STALLS}"), r#"{"version":99}"#);
    storage
}

#[test]
fn they_stay_in_place_while_others_are_played() {
    let storage = storage_with_newer_games();
    let before = storage.items.borrow().clone();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    assert_eq!((tab.data.recent().len(), tab.data.newer_games(), tab.data.warning()), (1, 2, None));
    storage.items.borrow_mut().remove(&key());
    assert_eq!(*storage.items.borrow(), before);
}

#[test]
fn they_travel_in_a_backup_and_replace_no_game() {
    let there = storage_with_newer_games();
    let file = SavedData::new(there.clone()).export(usize::MAX).remove(0);
    let here = SharedStorage::default();
    let load = || SavedData::new(here.clone()).import(&file, 0);
    assert_eq!(load(), Ok(Gain { newer: 2, results: 1, ..Gain::default() }));
    assert_eq!(load(), Ok(Gain::default()));
    assert_eq!(here.items, there.items);

    let played_on = file.replace("\"paused\":true", "\"paused\":false");
    SavedData::new(here.clone()).import(&played_on, 0).unwrap();
    assert_eq!(here.get(&format!("game:{}", future_line())), Some(future_game()));
    assert!(here.get(&format!("game:{}/2", future_line())).is_some());
}

#[test]
fn those_that_an_older_release_set_aside_come_back() {
    let mut storage = SharedStorage::default();
    storage.set(&format!("aside:1:game:{}", future_line()), &future_game());
    storage.set(&format!("aside:1:{}", key()), VERSION_3);
    storage.set(&format!("aside:2:{}", key()), "{");
    SavedData::new(storage.clone()).results();
    assert_eq!(
        storage.keys(),
        [format!("aside:2:{}", key()), key(), format!("game:{}", future_line())]
    );
}
