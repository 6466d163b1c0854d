//! The file of everything.

use super::*;
use crate::app::collection::TextAction;
use crate::app::collection::tests::long_file;

fn export(storage: &SharedStorage) -> String {
    SavedData::new(storage.clone()).export(usize::MAX).remove(0)
}

fn import(storage: &SharedStorage, file: &str) -> Result<[usize; 2], BackupError> {
    SavedData::new(storage.clone()).import(file, u64::MAX).map(|gain| [gain.games, gain.results])
}

fn played(moves: &[(usize, usize)]) -> SharedStorage {
    let storage = SharedStorage::default();
    let mut tab = Tab::open(&storage);
    for &(number, value) in moves {
        tab.place(number, value);
    }
    storage
}

/// One game under way and two finished, with their results, and one of everything else.
fn sample() -> String {
    let storage = played(&[(3, 4)]);
    let mut data = SavedData::new(storage.clone());
    let mut tab = SharedStorage::default();
    add_games(&mut data, 1, 2, solve);
    data.save_setting("theme", "dark");
    data.count_success("x_wing");
    data.edit_draft(Shape::Classic, |draft| draft.replace(board(CLUES)));
    OpenCollections::open(&mut data, &tab, Place::Sheet)
        .apply(&mut data, &mut tab, TextAction::Open(long_file()))
        .unwrap();
    export(&storage)
}

#[test]
fn a_file_carries_everything_and_adds_nothing_the_second_time() {
    let file = sample();
    let storage = SharedStorage::default();
    assert_eq!(import(&storage, &format!("\u{feff}{}", file.replace('\n', "\r\n"))), Ok([3, 2]));
    assert_eq!(import(&storage, &file), Ok([0, 0]));
    assert!(export(&storage) == file);
    assert!(
        ["\"theme\"", "\"learnt:x_wing\"", "\"draft:classic\"", "\"collection:sheet:"]
            .iter()
            .all(|key| file.contains(key))
    );
}

#[test]
fn a_backup_over_the_size_limit_comes_in_parts_that_load_in_any_order() {
    const LIMIT: usize = 2000;
    let there = SharedStorage::default();
    add_games(&mut SavedData::new(there.clone()), 1, 20, solve);
    let parts = SavedData::new(there.clone()).export(LIMIT);
    assert!(parts.len() > 2 && parts.iter().all(|part| part.len() <= LIMIT));
    let here = SharedStorage::default();
    for part in parts.iter().rev() {
        import(&here, part).unwrap();
    }
    assert_eq!(here.items, there.items);
}

#[test]
fn a_longer_history_replaces_its_beginning_and_a_different_one_stands_beside_it() {
    let file = export(&played(&[(3, 4), (4, 6)]));
    for (moves, rows) in [
        (&[(3, 4)][..], &["53467...."][..]),
        (&[(3, 4), (4, 6), (9, 2)], &["53467...2"]),
        (&[(9, 2)], &["53..7...2", "53467...."]),
    ] {
        let storage = played(moves);
        import(&storage, &file).unwrap();
        assert_eq!(import(&storage, &file), Ok([0, 0]));
        assert_eq!(first_rows(&storage), rows);
    }
}

#[test]
fn time_played_without_a_move_is_loaded_and_is_no_new_game() {
    let there = played(&[(3, 4)]);
    let here = played(&[(3, 4)]);
    let mut tab = Tab::open(&there);
    tab.send(Intent::Visible(true));
    tab.now.stopwatch = 9000;
    tab.send(Intent::Tick);
    let gain = SavedData::new(here.clone()).import(&export(&there), u64::MAX);
    assert_eq!(gain, Ok(Gain { updated: 1, ..Gain::default() }));
    assert_eq!(Tab::open(&here).game().score.milliseconds, 9000);
}

#[test]
fn copies_of_one_puzzle_are_each_loaded_and_counted_once() {
    let there = SharedStorage::default();
    let mut tab = Tab::open(&there);
    for moves in [&[][..], &[], &[(3, 4)], &[(3, 4), (4, 6)]] {
        tab.open_game = tab.open_game.afresh(&mut tab.data, tab.now);
        for &(number, value) in moves {
            tab.place(number, value);
        }
    }
    let file = export(&there);
    let here = SharedStorage::default();
    assert_eq!([import(&here, &file), import(&here, &file)], [Ok([5, 0]), Ok([0, 0])]);
    assert_eq!(first_rows(&here), first_rows(&there));
}

#[test]
fn loading_replaces_no_draft_text_or_setting_without_a_way_back() {
    let storage = SharedStorage::default();
    let mut tab = SharedStorage::default();
    let mut data = SavedData::new(storage.clone());
    data.save_setting("theme", "light");
    data.edit_draft(Shape::Classic, |draft| draft.replace(board(STALLS)));
    OpenCollections::open(&mut data, &tab, Place::Sheet)
        .apply(&mut data, &mut tab, TextAction::Type("mine".into()))
        .unwrap();
    import(&storage, &sample()).unwrap();
    assert_eq!(data.setting("theme").as_deref(), Some("light"));
    assert_eq!(data.draft(Shape::Classic).history().0[1..], [STALLS, CLUES]);
    let open = OpenCollections::open(&mut data, &tab, Place::Sheet);
    let texts: Vec<_> = open.collections().iter().map(|text| text.text()).collect();
    assert!(texts == ["mine", &long_file()]);
}

#[test]
fn a_bad_file_names_its_fault_and_changes_nothing() {
    use BackupError::{Damaged, Foreign, Newer, NoRoom, Syntax};
    let file = sample();
    let storage = played(&[]);
    let before = storage.items.borrow().clone();
    let first_game = file.split('"').find(|part| part.starts_with("game:")).unwrap().to_owned();
    for (text, error) in [
        ("", Foreign),
        (CLUES, Foreign),
        (VERSION_2, Foreign),
        (&file[..50], Syntax(4)),
        (&file.replacen(": 3,", ": 4,", 1), Newer),
        (&file.replacen("\"level\":\"easy", "\"level\":\"", 1), Damaged(first_game)),
        (&file.replace("\"dark\"", "\"0 1\""), Damaged("theme".into())),
        (&file.replace("\"at\":1", "\"at\":2"), Damaged("draft:classic".into())),
    ] {
        assert_eq!(import(&storage, text), Err(error));
        assert_eq!(*storage.items.borrow(), before);
    }
    storage.quota.set(Some(storage.size() + 600));
    assert_eq!(import(&storage, &file), Err(NoRoom));
    assert_eq!(*storage.items.borrow(), before);
}

#[test]
fn a_killer_with_its_setters_words_and_a_copied_puzzle_travel_in_a_backup() {
    use crate::app::route::GameId;
    use crate::app::transcript::Transcript;
    use crate::formats::about::About;

    let killer = crate::testing::sudoku(".2..3.1..1.44..._cage.0304.7");
    let id = GameId::first(&killer);
    let about = About::new("Tiny", "", "Add up.");
    let mut here = SavedData::new(SharedStorage::default());
    let copy = Transcript::from(board(CLUES));
    let mut game =
        OpenGame::open(&mut here, id.clone(), Puzzle::new(killer).unwrap(), Now::default());
    game.act(&mut here, Now::default(), &|session| session.describe(&about));
    here.edit_transcripts(|history| history.start(copy));

    let mut there = SavedData::new(SharedStorage::default());
    there.import(&here.export(usize::MAX)[0], 0).unwrap();
    assert_eq!(there.game(&id).unwrap().0.about, about);
    assert_eq!(there.transcripts().current, copy);
}
