//! The file of all games and results.

use super::*;

fn export(storage: &Shared) -> String {
    Library::new(storage.clone()).export()
}

fn import(storage: &Shared, file: &str) -> Result<[usize; 2], BackupError> {
    Library::new(storage.clone()).import(file, u64::MAX).map(|gain| [gain.games, gain.results])
}

fn played(moves: &[(usize, usize)]) -> Shared {
    let storage = Shared::default();
    let mut tab = Tab::open(&storage);
    moves.iter().for_each(|&(number, value)| tab.place(number, value));
    storage
}

/// One game under way and two finished, with their results.
fn sample() -> String {
    let storage = played(&[(3, 4)]);
    add_games(&mut Library::new(storage.clone()), 1, 2, solve);
    export(&storage)
}

#[test]
fn a_file_carries_everything_and_adds_nothing_the_second_time() {
    let (file, storage) = (sample(), Shared::default());
    assert_eq!(import(&storage, &format!("\u{feff}{}", file.replace('\n', "\r\n"))), Ok([3, 2]));
    assert_eq!(import(&storage, &file), Ok([0, 0]));
    assert_eq!(export(&storage), file);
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
fn loaded_games_are_not_surplus_and_crowd_out_no_others() {
    let (there, here) = (Shared::default(), Shared::default());
    add_games(&mut Library::new(there.clone()), 1, 5, solve);
    add_games(&mut Library::new(here.clone()), 2, KEPT_GAMES, |_| ());
    import(&here, &export(&there)).unwrap();
    assert_eq!(census(&mut Tab::open(&here).library), [KEPT_GAMES + 6, 5, KEPT_GAMES + 1]);
}

#[test]
fn a_bad_file_names_its_fault_and_changes_nothing() {
    use BackupError::*;
    let (file, storage) = (sample(), played(&[]));
    let before = storage.items.borrow().clone();
    for (text, error) in [
        ("", Foreign),
        (CLUES, Foreign),
        (VERSION_2, Foreign),
        (&file[..100], Syntax(3)),
        (&file.replacen(":1,", ":2,", 1), Newer),
        (&file.replace("\"version\":2", "\"version\":3"), Newer),
        (&file.replace("\n}}", ",\"lang\":\"0 1\"}}"), Damaged(7)),
        (&file.replace("\"easy ", "\"tame "), Damaged(5)),
    ] {
        assert_eq!(import(&storage, text), Err(error));
        assert_eq!(*storage.items.borrow(), before);
    }
    storage.quota.set(Some(storage.size() + 600));
    assert_eq!(import(&storage, &file), Err(NoRoom));
    assert_eq!(*storage.items.borrow(), before);
}
