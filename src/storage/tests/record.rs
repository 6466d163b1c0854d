//! The record of techniques, and the positions that training brings back.

use super::*;
use crate::app::day::Day;
use crate::app::game::Hint;
use crate::app::game::tests::hint;
use crate::app::jobs::Job;
use crate::app::learn::{Drill, puzzle_needing};
use crate::app::review::Outcome;
use crate::app::training::{Entry, GameReport, MissedPosition, Tally};
use crate::engine::examples::Example;
use crate::engine::logic::{Grid, Technique};
use crate::rules::Kind;
use crate::storage::positions::MOST_POSITIONS;
use crate::storage::record::{MOST_DRILL_ENTRIES, MOST_GAME_ENTRIES};

/// A released backup of a record. It must load in every later release, so never edit it.
const RECORD_1: &str = include_str!("../../../tests/saves/record-1.json");

const TODAY: Day = Day(20_818);

/// Saves a game in which the player took a hint for each X-wing, and for nothing else.
fn finish_with_a_hint(data: &mut SavedData) -> GameId {
    let clues = puzzle_needing(Technique::XWing, Kind::Classic).unwrap();
    let mut game = Game::new(Puzzle::new(clues).unwrap());
    while let Some(next) = hint(&game) {
        if matches!(&next, Hint::Step(step) if step.technique == Technique::XWing) {
            game.count_hint(next.to_move());
            game.study(Technique::XWing);
        }
        game.play(next.to_move());
    }
    let id = GameId::first(game.puzzle().sudoku());
    data.save_game(&id, &game, 1000);
    id
}

fn report(data: &mut SavedData, id: &GameId) -> GameReport {
    data.report_job(id).unwrap().run(&|| true)
}

fn total(data: &mut SavedData, technique: Technique) -> Tally {
    data.record().standing(technique).unwrap().total()
}

fn position(chance: u64) -> MissedPosition {
    let example = Example::any(Technique::Pointing, Kind::Classic, chance).unwrap();
    MissedPosition::new(Technique::Pointing, example).unwrap()
}

#[test]
fn a_game_counts_once_whatever_tabs_and_backups_bring_it() {
    let storage = SharedStorage::default();
    let id = finish_with_a_hint(&mut SavedData::new(storage.clone()));

    // The tab has closed at the finish, and two others start.
    let mut first = SavedData::new(storage.clone());
    let mut second = SavedData::new(storage.clone());
    assert_eq!(first.learner().next_lesson().unwrap().lesson.hash(), "#/learn/x_wing");
    assert_eq!(first.game_to_record(), Some(id.clone()));
    let made = report(&mut second, &id);
    first.record_game(&id, &made);
    let record = first.record();
    second.record_game(&id, &made);
    assert_eq!(second.game_to_record(), None);

    let file = first.export(usize::MAX).remove(0);
    let mut elsewhere = SavedData::new(SharedStorage::default());
    assert_eq!(elsewhere.import(&file, 2000).unwrap().others, 1);
    for data in [&mut first, &mut elsewhere] {
        assert_eq!(data.import(&file, 3000), Ok(Gain::default()));
        assert_eq!(data.record(), record);
        assert!(total(data, Technique::XWing).hinted > 0);
        assert!(total(data, Technique::HiddenSingle).found > 0);
        assert_eq!(data.due_positions(TODAY)[0].technique, Technique::XWing);
    }
}

#[test]
fn a_missed_position_is_kept_whole_and_waits_for_its_day() {
    let mut data = SavedData::new(SharedStorage::default());
    let missed = position(1);
    data.reschedule(&position(20), Outcome::Found, TODAY, 1);
    data.reschedule(&missed, Outcome::Missed, TODAY, 1);
    let earlier = data.export(usize::MAX).remove(0);
    let tomorrow = Day(TODAY.0 + 1);
    assert!(data.due_positions(TODAY).is_empty());
    assert!(data.due_positions(tomorrow) == [missed.clone()]);

    data.reschedule(&missed, Outcome::Found, tomorrow, 2);
    data.import(&earlier, 3).unwrap();
    assert!(data.due_positions(tomorrow).is_empty());
}

#[test]
fn the_record_keeps_only_the_latest_entries() {
    let storage = SharedStorage::default();
    let mut data = SavedData::new(storage.clone());
    data.record_drill(Technique::XWing, None, Outcome::Missed, 1);
    let earlier = data.export(usize::MAX).remove(0);
    for _ in 0..MOST_DRILL_ENTRIES {
        data.record_drill(Technique::XWing, None, Outcome::Found, 2);
    }
    assert_eq!(data.import(&earlier, 3), Ok(Gain::default()));
    assert_eq!(total(&mut data, Technique::XWing).missed, 0);

    let mut generator = Generator::new(Shape::Honeycomb, Level::Easy, 1);
    for at in 0..=MOST_GAME_ENTRIES as u64 {
        let puzzle = generator.puzzle().unwrap();
        let example = Example { grid: Grid::new(&puzzle), solution: *puzzle.solution() };
        let missed = vec![MissedPosition { technique: Technique::NakedSingle, example }];
        let report = GameReport { entry: Entry::new(at, None), missed };
        data.record_game(&GameId::first(puzzle.sudoku()), &report);
    }
    assert_eq!(storage.keys().len(), MOST_DRILL_ENTRIES + MOST_GAME_ENTRIES + MOST_POSITIONS);
}

#[test]
fn the_released_record_loads() {
    let mut data = SavedData::new(SharedStorage::default());
    data.import(RECORD_1, 1).unwrap();
    assert_eq!(total(&mut data, Technique::XWing), Tally { found: 0, missed: 0, hinted: 2 });
    assert_eq!(data.due_positions(Day::parse("2026-12-31").unwrap()).len(), 3);
    let due = data.due_positions(Day::parse("2027-01-01").unwrap()).remove(0);
    assert_eq!(due.technique, Technique::XWing);
    assert!(Drill::new(due.technique, due.example).is_some());
}

#[test]
fn a_damaged_entry_or_position_spoils_its_file_and_a_later_technique_does_not() {
    let load = |key: &str, value: &str| {
        let file = serde_json::json!({"honeycomb-sudoku": 3, "items": {key: value}});
        SavedData::new(SharedStorage::default())
            .import(&file.to_string(), 1)
            .map(|gain| gain.others)
    };
    assert_eq!(load("record:drill:5", "5 sandwich crusts:1,0,0"), Ok(1));
    for (key, value) in [
        ("record:drill:5", "5 classic x_wing:1,0"),
        ("record:drill:5", "soon classic"),
        ("record:other", "5 classic"),
        ("missed:123", "{}"),
    ] {
        assert_eq!(load(key, value), Err(BackupError::Damaged(key.into())));
    }
}
