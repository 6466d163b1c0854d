//! Games through reloads, other tabs and a storage that fails.

use super::*;

#[test]
fn an_unreadable_save_is_set_aside_not_overwritten() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":99");
    let wrong_hint = VERSION_1.replace("x4:2", "x4:6");
    let mut storage = SharedStorage::default();
    for (number, text) in (1..).zip(["{", &newer, &wrong_hint, &VERSION_1.replace("p3:4", "p82:4")])
    {
        storage.set(&key(), text);
        let mut tab = Tab::open(&storage);
        tab.place(3, 4);
        assert_eq!(tab.game().history().1, 1);
        assert_eq!(storage.get(&format!("aside:{number}:{}", key())).as_deref(), Some(text));
        assert_eq!(tab.data.warning(), Some(SaveWarning::SetAside));
    }
}

#[test]
fn listing_moves_corrupt_saves_aside_and_leaves_newer_ones() {
    let mut storage = SharedStorage::default();
    storage.set("game:1", "{");
    storage.set("game:2", "{\"version\":99}");
    let mut data = SavedData::new(storage.clone());
    assert_eq!(data.recent(), []);
    data.flush();
    assert_eq!(storage.keys(), ["aside:1:game:1", "game:2"]);
}

#[test]
fn without_room_aside_an_unreadable_save_stays_put_until_there_is() {
    let mut storage = SharedStorage::default();
    storage.set(&key(), "{");
    storage.fill();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    assert_eq!(storage.get(&key()).as_deref(), Some("{"));
    storage.free();
    tab.place(4, 6);
    assert_eq!(storage.get(&format!("aside:1:{}", key())).as_deref(), Some("{"));
    assert_eq!(first_rows(&storage), ["53467...."]);
}

#[test]
fn full_storage_keeps_games_in_memory_until_there_is_room() {
    let storage = SharedStorage::default();
    storage.fill();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    let resumed = OpenGame::resume(&mut tab.data, Shape::Classic.into(), tab.now).unwrap();
    assert_eq!(
        (tab.data.warning(), resumed.session().game()),
        (Some(SaveWarning::NotSaving), tab.game())
    );
    storage.free();
    tab.place(4, 6);
    assert_eq!((tab.data.warning(), Tab::open(&storage).game()), (None, tab.game()));
}

#[test]
fn a_stale_tab_builds_on_the_other_tabs_moves() {
    let storage = SharedStorage::default();
    let mut first = Tab::open(&storage);
    let mut second = Tab::open(&storage);
    first.place(3, 4);
    second.place(4, 6);
    assert_eq!(first_rows(&storage), ["53467...."]);
}

#[test]
fn histories_that_parted_while_storage_was_full_are_both_kept() {
    for (last, row) in
        [(Intent::Tick, "534.7...."), (Intent::Set(cell(9), Some(digit(2))), "534.7...2")]
    {
        let storage = SharedStorage::default();
        let mut first = Tab::open(&storage);
        storage.fill();
        first.place(3, 4);
        storage.free();
        let mut second = Tab::open(&storage);
        second.place(4, 6);
        first.send(last);
        assert_eq!(first_rows(&storage), ["53.67....", row]);
        assert_eq!(
            (first.data.warning(), first.open_game.id()),
            (Some(SaveWarning::Parted), &second.open_game.id().next())
        );
    }
}

#[test]
fn a_held_write_that_the_other_tab_has_caught_up_with_or_left_alone_makes_no_copy() {
    for (others, row) in [(&[][..], "534.7...."), (&[(3, 4), (4, 6)], "53467....")] {
        let storage = SharedStorage::default();
        let mut first = Tab::open(&storage);
        storage.fill();
        first.place(3, 4);
        storage.free();
        let mut second = Tab::open(&storage);
        for &(number, value) in others {
            second.place(number, value);
        }
        first.send(Intent::Tick);
        assert_eq!((first_rows(&storage), first.data.warning()), (vec![row.to_owned()], None));
    }
}

#[test]
fn full_storage_gives_up_only_deleted_games_and_those_last_as_long_as_the_tab() {
    let storage = SharedStorage::default();
    let mut tab = Tab::open(&storage);
    add_games(&mut tab.data, 1, 1, |_| ());
    add_games(&mut tab.data, 2, 3, solve);
    storage.fill();
    tab.place(3, 4);
    let stored = || census(&mut SavedData::new(storage.clone()));
    assert_eq!((stored(), tab.data.warning()), ([5, 3, 2], Some(SaveWarning::NotSaving)));

    let finished = tab.data.recent()[1].id().unwrap();
    tab.data.delete(&finished);
    assert_eq!((stored(), tab.data.warning(), tab.data.deleted()), ([4, 2, 1], None, 1));
    storage.free();
    tab.data.flush();
    storage.fill();
    tab.place(4, 6);
    assert_eq!(
        (first_rows(&storage).contains(&"53467....".into()), tab.data.warning()),
        (true, None)
    );
    assert_eq!(tab.data.undelete(), Some(finished));
}

#[test]
fn a_pause_outlasts_a_reload_and_stops_the_clock() {
    let storage = SharedStorage::default();
    Tab::open(&storage).send(Intent::Pause);
    let mut tab = Tab::open(&storage);
    tab.send(Intent::Visible(true));
    tab.now.stopwatch = 5000;
    tab.send(Intent::Tick);
    assert_eq!((tab.game().paused, tab.game().score.milliseconds), (true, 0));
}

#[test]
fn two_windows_count_the_time_once_whether_or_not_they_hear_of_each_other() {
    for hears in [true, false] {
        let storage = SharedStorage::default();
        let mut tabs = [Tab::open(&storage), Tab::open(&storage)];
        for tab in &mut tabs {
            tab.send(Intent::Visible(true));
        }
        for second in 1..=20 {
            for tab in &mut tabs {
                tab.now.stopwatch = second * 1000;
            }
            tabs[0].send(Intent::Tick);
            if hears {
                let Tab { data, open_game, now } = &mut tabs[1];
                open_game.catch_up(data, *now);
            }
            tabs.swap(0, 1);
        }
        assert_eq!(Tab::open(&storage).game().score.milliseconds, 20_000);
    }
}

#[test]
fn only_a_move_brings_back_a_game_that_another_tab_has_deleted() {
    let storage = SharedStorage::default();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    SavedData::new(storage.clone()).delete(tab.open_game.id());
    for intent in [
        Intent::Visible(true),
        Intent::Tick,
        Intent::Pause,
        Intent::Pause,
        Intent::Hint,
        Intent::Visible(false),
    ] {
        tab.send(intent);
    }
    assert_eq!((first_rows(&storage).len(), tab.open_game.is_deleted()), (0, true));
    tab.place(4, 6);
    assert_eq!(first_rows(&storage), ["53467...."]);
}

#[test]
fn drafts_and_lessons_wait_for_room_and_a_setting_raises_no_alarm() {
    let storage = SharedStorage::default();
    let clues = board(CLUES);
    let mut data = SavedData::new(storage.clone());
    storage.fill();
    data.save_setting("theme", "dark");
    assert_eq!((data.setting("theme").as_deref(), data.warning()), (Some("dark"), None));
    data.edit_draft(Shape::Classic, |draft| draft.replace(clues));
    data.count_success("x_wing");
    data.count_success("x_wing");
    assert_eq!(data.warning(), Some(SaveWarning::NotSaving));

    storage.free();
    SavedData::new(storage.clone())
        .edit_draft(Shape::Classic, |draft| draft.replace(board(STALLS)));
    data.flush();
    let mut later = SavedData::new(storage);
    assert_eq!(
        later.draft(Shape::Classic).history().0[1..],
        [STALLS.to_owned(), clues.to_string()]
    );
    assert_eq!((later.successes("x_wing"), later.successes("bug"), data.warning()), (2, 0, None));
}

#[test]
fn a_clock_set_back_still_resumes_the_last_game() {
    let storage = SharedStorage::default();
    let mut generator = Generator::new(Shape::Classic, Level::Easy, 1);
    let opened = [9_000_000, 9_100_000, 5_000_000].map(|date| {
        Tab::open_at(&storage, generator.puzzle().unwrap(), date).open_game.id().clone()
    });
    let resumed =
        OpenGame::resume(&mut SavedData::new(storage), Shape::Classic.into(), Now::default());
    assert_eq!(resumed.unwrap().id(), &opened[2]);
}

#[test]
fn thinking_time_and_the_counted_hint_survive_a_reload() {
    let storage = SharedStorage::default();
    let mut tab = Tab::open(&storage);
    tab.send(Intent::Visible(true));
    tab.send(Intent::Hint);
    tab.now.stopwatch = 40_000;
    tab.send(Intent::Tick);
    let mut reloaded = Tab::open(&storage);
    reloaded.send(Intent::Hint);
    assert_eq!(reloaded.game().score, Score { hints: 1, milliseconds: 40_000 });
}

#[test]
fn a_replay_and_a_shared_position_leave_the_players_own_game_alone() {
    let storage = SharedStorage::default();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    let again = tab.open_game.afresh(&mut tab.data, tab.now);
    assert!(!again.session().game().is_ranked());
    for _ in 0..2 {
        OpenGame::receive(
            &mut tab.data,
            puzzle(),
            Snapshot::parse("---e6", Shape::Classic).unwrap(),
            tab.now,
        );
        assert_eq!(first_rows(&storage), ["534.7....", "53..7....", "53.67...."]);
    }
}

#[test]
fn fewer_hints_and_then_less_time_make_the_best() {
    let mut data = SavedData::new(SharedStorage::default());
    for (hints, milliseconds, best) in [(3, 10, 10), (0, 90, 90), (1, 5, 90), (0, 80, 80)] {
        add_games(&mut data, milliseconds, 1, |game| {
            game.score = Score { hints, milliseconds };
            solve(game);
        });
        assert_eq!(
            data.best(Some(Shape::Honeycomb.into()), Some(Level::Easy)).unwrap().milliseconds,
            best
        );
    }

    add_games(&mut data, 1, 1, |game| {
        *game = Game::new(Puzzle::new(*game.puzzle().solution()).unwrap());
    });
    assert_eq!(
        data.best(Some(Shape::Honeycomb.into()), Some(Level::Easy)).unwrap().milliseconds,
        80
    );
}

#[test]
fn no_game_is_dropped_while_there_is_room() {
    let storage = SharedStorage::default();
    let mut data = SavedData::new(storage.clone());
    add_games(&mut data, 1, 110, solve);
    add_games(&mut data, 2, 110, |_| ());
    assert_eq!(census(&mut Tab::open(&storage).data), [221, 110, 111]);
}
