//! The times of moves, hints, and the moves that undo has discarded.

use super::*;
use crate::app::review::ReviewSearch;

pub const VERSION_5: &str = include_str!("../../../tests/saves/version-5.json");
const BACKUP: &str = include_str!("../../../tests/saves/backup-3.json");

fn moments(game: &Game) -> Vec<&'static str> {
    ReviewSearch::new(game).outline().moments.iter().map(|moment| moment.kind.name()).collect()
}

fn saved_timeline(storage: &SharedStorage) -> String {
    let saved: serde_json::Value = serde_json::from_str(&storage.get(&key()).unwrap()).unwrap();
    saved["timeline"].as_str().unwrap().into()
}

#[test]
fn version_5_opens_whole() {
    let (game, played) = game_format::read(VERSION_5).unwrap();
    assert_eq!(moments(&game), ["wrong", "pause", "hint"]);
    assert_eq!(game_format::write(&game, played), VERSION_5.trim());
}

#[test]
fn a_timeline_that_does_not_fit_the_moves_leaves_the_game_without_times() {
    let (whole, _) = game_format::read(VERSION_5).unwrap();
    for damage in ["", "200>", "200< 1<", "200< 1", "x", "99999999999999999999<"] {
        let (game, _) = game_format::read(&VERSION_5.replace("200<", damage)).unwrap();
        assert_eq!(
            (game.history(), game.timeline().timed_count()),
            (whole.history(), 0),
            "{damage}"
        );
    }
}

#[test]
fn a_backup_brings_the_fuller_timeline_of_the_same_moves() {
    let mut storage = SharedStorage::default();
    storage.set(&key(), &VERSION_5.replace(" 9> 7<", ""));
    let gain = SavedData::new(storage.clone()).import(BACKUP, u64::MAX);
    assert_eq!(gain, Ok(Gain { updated: 1, ..Gain::default() }));
    assert_eq!(storage.get(&key()).unwrap(), VERSION_5.trim());
}

#[test]
fn two_tabs_write_one_timeline() {
    let storage = SharedStorage::default();
    let mut first = Tab::open(&storage);
    let mut second = Tab::open(&storage);
    first.send(Intent::Visible(true));
    first.now.stopwatch = 4000;
    first.place(3, 1);
    second.send(Intent::Undo);
    first.now.stopwatch = 6500;
    first.place(3, 4);
    assert_eq!(saved_timeline(&storage), "40=W3:1 0< 25");
}

#[test]
fn an_older_game_gets_times_from_its_next_move_on() {
    let mut storage = SharedStorage::default();
    storage.set(&key(), VERSION_1);
    Tab::open(&storage).place(41, 5);
    assert_eq!(saved_timeline(&storage), "- - - - - - - - - -=p4:6 -< 835");
}
