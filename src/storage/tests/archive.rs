//! Two tiers, with an archive that answers late, fails, and is shared by tabs.

use super::*;
use crate::storage::games::game_key;
use crate::storage::tiers::MARKER_KEY;

/// An archive and a local storage that tabs share.
#[derive(Clone, Default)]
struct Browser {
    local: SharedStorage,
    archive: Rc<RefCell<Archive>>,
    is_failing: Rc<Cell<bool>>,
}

impl Browser {
    fn with_quota(bytes: usize) -> Self {
        let browser = Self::default();
        browser.local.quota.set(Some(bytes));
        browser
    }

    /// A new tab that has not heard from the archive yet.
    fn starting_tab(&self) -> SavedData {
        SavedData::new(self.local.clone()).with_archive()
    }

    fn tab(&self) -> SavedData {
        let mut data = self.starting_tab();
        self.settle(&mut data);
        data
    }

    fn write(&self, batch: &Batch) -> Result<(), WriteError> {
        let mut archive = self.archive.borrow_mut();
        if self.is_failing.get() {
            return Err(WriteError::Refused);
        }
        if archive.revision != batch.revision {
            return Err(WriteError::Outdated);
        }
        archive.revision += 1;
        for (key, value) in batch.writes() {
            match value {
                Some(value) => archive.entries.insert(key.into(), value.into()),
                None => archive.entries.remove(key),
            };
        }
        Ok(())
    }

    fn carry_out(&self, data: &mut SavedData, transfer: Transfer) {
        match transfer {
            Transfer::Read(ticket) if self.is_failing.get() => data.finish_read(ticket, None),
            Transfer::Read(ticket) => data.finish_read(ticket, Some(self.archive.borrow().clone())),
            Transfer::Write(batch) => {
                let outcome = self.write(&batch);
                data.finish_write(batch, outcome);
            }
        }
    }

    fn settle(&self, data: &mut SavedData) {
        data.retry();
        for _ in 0..10 {
            let Some(transfer) = data.next_transfer() else { return };
            self.carry_out(data, transfer);
        }
        panic!("the transfers never end");
    }
}

fn long_text(letter: char) -> String {
    letter.to_string().repeat(30_000)
}

/// A backup of finished killers, which differ in their clues.
fn finished_killers(count: usize) -> String {
    let kind = crate::rules::Kind::Killer;
    let dealt = Generator::new(kind, Level::Easy, 1).puzzle().unwrap();
    let mut data = SavedData::new(SharedStorage::default());
    for number in 0..count {
        let mut clues = *dealt.clues();
        for (bit, cell) in dealt.clues().blanks().iter().take(16).enumerate() {
            if number >> bit & 1 == 1 {
                clues.set(cell, dealt.solution().get(cell));
            }
        }
        let puzzle = Puzzle::solved_by(dealt.sudoku().with(clues), *dealt.solution()).unwrap();
        let mut game = Game::replayed(puzzle, Some(Level::Easy), Vec::new(), 0);
        game.finish_with(Score { hints: 0, milliseconds: 1000 });
        let id = GameId::first(game.puzzle().sudoku());
        data.buffer.hold(&game_key(&id), game_format::write(&game, number as u64));
        data.log(&game, number as u64);
    }
    // The storage of these tests is slow to fill, and a backup takes held writes too.
    data.carried_over = true;
    data.export(usize::MAX).remove(0)
}

#[test]
fn a_history_that_outgrows_local_storage_is_kept_and_its_backup_loads() {
    let browser = Browser::with_quota(20_000);
    let mut data = browser.tab();
    for seed in 0..20 {
        add_games(&mut data, seed, 10, solve);
        browser.settle(&mut data);
        assert_eq!(data.warning(), None);
    }
    let mut later = browser.tab();
    assert_eq!((census(&mut later), later.results().len()), ([200, 200, 0], 200));

    let file = later.export(usize::MAX).remove(0);
    let elsewhere = Browser::with_quota(20_000);
    let mut loader = elsewhere.tab();
    assert_eq!(loader.import(&file, u64::MAX).map(|gain| gain.games), Ok(200));
    elsewhere.settle(&mut loader);
    assert_eq!(loader.confirm_import(), Ok(()));
    assert!(elsewhere.tab().export(usize::MAX) == [file]);
}

#[test]
fn twenty_thousand_killers_fit_and_a_move_is_still_stored_at_once() {
    let browser = Browser::with_quota(5_000_000);
    let mut data = browser.tab();
    let file = finished_killers(20_000);
    assert!(file.len() < MAX_BACKUP_MIB << 20);
    let gain = data.import(&file, u64::MAX).unwrap();
    browser.settle(&mut data);
    assert_eq!((data.confirm_import(), gain.games, gain.results), (Ok(()), 20_000, 20_000));

    let mut tab = Tab::over(data, puzzle(), 1);
    tab.place(3, 4);
    let games = browser.tab().recent();
    assert_eq!(games.len(), 20_001);
    assert!(games[0].summary.board.to_string().starts_with("534"));
}

#[test]
fn a_backup_that_the_archive_refuses_leaves_no_trace() {
    let browser = Browser::with_quota(20_000);
    let mut data = browser.tab();
    data.import(&finished_killers(50), u64::MAX).unwrap();
    browser.is_failing.set(true);
    browser.settle(&mut data);
    assert_eq!(data.confirm_import(), Err(BackupError::NoRoom));
    assert_eq!((data.recent(), data.warning(), browser.local.size()), (Vec::new(), None, 0));
}

#[test]
fn a_change_is_whole_or_absent_wherever_the_tab_closes() {
    let change = |data: &mut SavedData| {
        data.buffer.hold("test:long", long_text('b'));
        data.buffer.hold("test:new", "new".into());
        data.buffer.remove("test:old");
        data.flush();
    };
    let state = |data: &SavedData| {
        ["test:long", "test:new", "test:old"].map(|key| data.buffer.get(key).map(|text| text.len()))
    };
    for transfers in 0..4 {
        let browser = Browser::with_quota(20_000);
        let mut data = browser.tab();
        data.put("test:long", "short".into());
        data.put("test:old", "old".into());
        let before = state(&data);
        change(&mut data);
        let after = state(&data);
        for _ in 0..transfers {
            if let Some(transfer) = data.next_transfer() {
                browser.carry_out(&mut data, transfer);
            }
        }
        let expected = if data.is_holding_work() { before } else { after };
        assert_eq!(state(&browser.tab()), expected, "after {transfers} transfers");
        assert_eq!(data.is_holding_work(), transfers < 2);
    }
}

#[test]
fn a_failing_archive_erases_nothing_says_so_and_catches_up() {
    let browser = Browser::with_quota(20_000);
    let mut data = browser.tab();
    data.put("test:text", "short".into());
    browser.is_failing.set(true);
    data.put("test:text", long_text('a'));
    assert_eq!(data.warning(), None);
    browser.settle(&mut data);
    data.count_success("x_wing");
    assert_eq!(data.warning(), Some(SaveWarning::NotSaving));
    let other = browser.tab();
    assert_eq!(other.buffer.get("test:text").as_deref(), Some("short"));
    assert_eq!((other.successes("x_wing"), other.warning()), (1, None));

    browser.is_failing.set(false);
    browser.settle(&mut data);
    assert_eq!(data.warning(), None);
    assert!(browser.tab().buffer.get("test:text") == Some(long_text('a')));
}

#[test]
fn a_game_played_while_the_archive_is_unreadable_hides_none_in_it() {
    let browser = Browser::with_quota(20_000);
    let mut tab = Tab::over(browser.tab(), puzzle(), 1);
    tab.place(3, 4);
    add_games(&mut tab.data, 1, 60, solve);
    browser.settle(&mut tab.data);
    assert!(browser.local.get(&key()).is_none());

    browser.is_failing.set(true);
    let mut blind = Tab::over(browser.tab(), puzzle(), 1);
    blind.place(4, 6);
    assert_eq!(blind.data.warning(), Some(SaveWarning::Incomplete));
    assert!(!blind.data.is_complete());

    browser.is_failing.set(false);
    let mut later = browser.tab();
    let mut rows = Vec::new();
    for id in later.games_of(puzzle().sudoku()) {
        rows.push(later.game(&id).unwrap().0.state().board.to_string()[..5].to_owned());
    }
    assert_eq!(rows, ["53.67", "534.7"]);
    assert!(later.buffer.keys("unmerged:").is_empty());
}

#[test]
fn a_removal_from_the_archive_holds_at_once_and_an_empty_archive_is_not_waited_for() {
    let browser = Browser::with_quota(20_000);
    let mut data = browser.tab();
    data.put("test:text", long_text('a'));
    browser.settle(&mut data);
    assert!(!browser.starting_tab().is_complete());
    data.buffer.remove("test:text");
    data.flush();
    assert_eq!(browser.tab().buffer.get("test:text"), None);
    browser.settle(&mut data);
    assert_eq!((browser.local.get(MARKER_KEY), browser.local.keys()), (None, Vec::new()));
}

#[test]
fn a_storage_that_an_older_release_filled_is_cleared_out() {
    let browser = Browser::default();
    add_games(&mut SavedData::new(browser.local.clone()), 1, 60, solve);
    browser.local.fill();
    let mut tab = Tab::over(browser.tab(), puzzle(), 1);
    tab.place(3, 4);
    browser.settle(&mut tab.data);
    tab.place(4, 6);
    assert!(!tab.data.is_holding_work());
    assert_eq!(census(&mut browser.tab()), [61, 60, 0]);
}

#[test]
fn a_crowded_local_storage_is_cleared_out_before_it_is_full() {
    let browser = Browser::default();
    let mut data = browser.tab();
    data.put("test:text", "a".repeat(2_100_000));
    data.check_room();
    browser.settle(&mut data);
    assert!(browser.local.size() < 100);
    assert_eq!(browser.tab().buffer.get("test:text").map(|text| text.len()), Some(2_100_000));
}

#[derive(Clone, Debug)]
enum Event {
    Finish,
    BeginTransfer,
    EndTransfer,
    Retry,
    ToggleFailure,
    Reopen,
}

fn any_event() -> impl Strategy<Value = Event> {
    prop_oneof![
        4 => Just(Event::Finish),
        4 => Just(Event::BeginTransfer),
        4 => Just(Event::EndTransfer),
        2 => Just(Event::Retry),
        1 => Just(Event::ToggleFailure),
        1 => Just(Event::Reopen),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn two_tabs_lose_no_game_however_their_transfers_fall(
        events in prop::collection::vec((0..2_usize, any_event()), 0..80),
    ) {
        let browser = Browser::with_quota(4000);
        let mut tabs = [browser.tab(), browser.tab()];
        let mut under_way = [None, None];
        let mut finished = 0;
        for (tab, event) in events {
            let data = &mut tabs[tab];
            match event {
                Event::Finish => {
                    add_games(data, finished as u64, 3, solve);
                    finished += 3;
                }
                Event::BeginTransfer if under_way[tab].is_none() => {
                    under_way[tab] = data.next_transfer();
                }
                Event::EndTransfer => {
                    if let Some(transfer) = under_way[tab].take() {
                        browser.carry_out(data, transfer);
                    }
                }
                Event::Retry => data.retry(),
                Event::ToggleFailure => browser.is_failing.set(!browser.is_failing.get()),
                // A tab that holds work asks before it closes.
                Event::Reopen if !data.is_holding_work() => {
                    if let Some(Transfer::Write(batch)) = under_way[tab].take() {
                        _ = browser.write(&batch);
                    }
                    *data = browser.starting_tab();
                }
                Event::BeginTransfer | Event::Reopen => {}
            }
        }
        browser.is_failing.set(false);
        for (data, transfer) in tabs.iter_mut().zip(under_way) {
            if let Some(transfer) = transfer {
                browser.carry_out(data, transfer);
            }
            browser.settle(data);
            prop_assert!(!data.is_holding_work());
        }
        let mut last = browser.tab();
        prop_assert_eq!((last.recent().len(), last.results().len()), (finished, finished));
    }
}
