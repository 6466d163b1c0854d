mod backup;
mod results;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::app::game::tests::{CLUES, act, any_actions, cell, digit, marks, solve};
use crate::app::game::{Game, Move, Score};
use crate::app::route::GameId;
use crate::app::session::Intent;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::formats::snapshot::Snapshot;
use crate::rules::Shape;
use crate::testing::{any_puzzle, any_shape, board, seeded};

/// Released saves. These must open in every later release, so never edit them.
const VERSION_1: &str = include_str!("../../../tests/saves/version-1.json");
const VERSION_2: &str = include_str!("../../../tests/saves/version-2.json");

/// A storage that clones share, as tabs do.
#[derive(Clone, Default)]
pub struct Shared {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most bytes that it takes, if there is a limit.
    quota: Rc<Cell<Option<usize>>>,
}

impl Shared {
    fn size(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }

    pub fn fill(&self) {
        self.quota.set(Some(self.size()));
    }

    fn free(&self) {
        self.quota.set(None);
    }
}

impl Storage for Shared {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let size = self.size() - self.get(key).map_or(0, |old| old.len()) + value.len();
        let fits = self.quota.get().is_none_or(|quota| size <= quota);
        if fits {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

/// A page with a game open.
struct Tab {
    library: Library<Shared>,
    open_game: OpenGame,
    now: Now,
}

impl Tab {
    fn open(storage: &Shared) -> Self {
        Self::open_at(storage, puzzle(), 1)
    }

    fn open_at(storage: &Shared, puzzle: Puzzle, date: u64) -> Self {
        let (mut library, now) = (Library::new(storage.clone()), Now { date, stopwatch: 0 });
        let open_game = OpenGame::open(&mut library, GameId::first(*puzzle.clues()), puzzle, now);
        Self { library, open_game, now }
    }

    fn send(&mut self, intent: Intent) {
        self.open_game.apply(&mut self.library, intent, self.now);
    }

    fn place(&mut self, number: usize, value: usize) {
        self.send(Intent::Set(cell(number), Some(digit(value))));
    }

    fn game(&self) -> &Game {
        self.open_game.session().game()
    }
}

fn puzzle() -> Puzzle {
    Puzzle::new(board(CLUES)).unwrap()
}

fn key() -> String {
    format!("game:{CLUES}")
}

/// The first row of each stored game, by its id.
fn first_rows(storage: &Shared) -> Vec<String> {
    let mut games = Library::new(storage.clone()).recent();
    games.sort_by_key(|(id, _)| id.to_string());
    games.iter().map(|(_, game)| game.board.to_string()[..9].into()).collect()
}

/// Saves `count` honeycombs after `change`, each later than the last.
fn add_games(library: &mut Library<Shared>, seed: u64, count: usize, change: impl Fn(&mut Game)) {
    let mut generator = Generator::new(Shape::Honeycomb, Level::Easy, seed);
    for _ in 0..count {
        let mut game = Game::new(generator.puzzle().unwrap());
        change(&mut game);
        let (id, played) = (GameId::first(*game.puzzle().clues()), library.stamp(1));
        library.drop_surplus(id);
        library.save(id, &game, played);
    }
}

/// How many games there are, how many are finished, and how many have no move.
fn census(library: &mut Library<Shared>) -> [usize; 3] {
    let games = library.recent();
    let count = |test: fn(&Summary) -> bool| games.iter().filter(|(_, game)| test(game)).count();
    [games.len(), count(|game| game.solved), count(|game| !game.started)]
}

#[test]
fn version_1_opens_whole() {
    let (mut game, played) = format::read(VERSION_1).unwrap();
    assert_eq!(game.state().board.to_string()[..9], *"534.7....");
    assert_eq!([4, 6, 7, 11].map(|number| marks(&game, number)), ["6", "268", "18", "27"]);
    assert_eq!(game.state().notes(cell(4)).ruled_out.only(), Some(digit(2)));
    assert_eq!((game.level(), game.score), (Level::Easy, Score { hints: 2, milliseconds: 83_500 }));
    assert_eq!(format::summary(VERSION_1).unwrap().board, game.state().board);

    let fields =
        |text: &str| serde_json::from_str::<BTreeMap<String, serde_json::Value>>(text).unwrap();
    let written = fields(&format::write(&game, played));
    assert!(
        fields(VERSION_1).iter().all(|(name, value)| name == "version" || written[name] == *value)
    );
    game.redo();
    assert_eq!(game.state().board.to_string()[..9], *"53467....");
}

#[test]
fn version_1_moves_keep_their_meaning() {
    let marks_after = |moves: &str, done: usize| {
        let text = VERSION_1.replace("p9:2 r f p3:4 m7:9 p8:1 e8 m7:1 x4:2 p4:6", moves);
        let game =
            format::read(&text.replace("\"done\":9", &format!("\"done\":{done}"))).unwrap().0;
        [3, 19].map(|number| marks(&game, number))
    };
    assert_eq!(marks_after("f m3:1 f", 3), ["124", "12"]);
    assert_eq!(marks_after("f p3:1 e3", 3), ["", "2"]);
    assert_eq!(marks_after("f p3:1 p3:4", 3), ["", "2"]);
}

#[test]
fn version_2_opens_whole() {
    let (game, played) = format::read(VERSION_2).unwrap();
    assert_eq!(
        game.state().snapshot().to_string()[..45],
        *"--e4k2-n6k2--n268c19-n18-n129-n28--n7-n27--k5"
    );
    assert_eq!((game.practice, game.hinted.clone()), (true, Some(Move::TakeBack(cell(8)))));
    assert_eq!(format::write(&game, played), VERSION_2.trim());
}

#[test]
fn an_unreadable_save_is_set_aside_not_overwritten() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":3");
    let wrong_hint = VERSION_1.replace("x4:2", "x4:6");
    let mut storage = Shared::default();
    for (number, text) in (1..).zip(["{", &newer, &wrong_hint, &VERSION_1.replace("p3:4", "p82:4")])
    {
        storage.set(&key(), text);
        let mut tab = Tab::open(&storage);
        tab.place(3, 4);
        assert_eq!(tab.game().history().1, 1);
        assert_eq!(storage.get(&format!("aside:{number}:{}", key())).as_deref(), Some(text));
        assert_eq!(tab.library.warning(), Some(SaveWarning::SetAside));
    }
}

#[test]
fn listing_moves_corrupt_saves_aside_and_leaves_newer_ones() {
    let mut storage = Shared::default();
    storage.set("game:1", "{");
    storage.set("game:2", "{\"version\":3}");
    assert_eq!(Library::new(storage.clone()).recent(), []);
    assert_eq!(storage.keys(), ["aside:1:game:1", "game:2"]);
}

#[test]
fn without_room_aside_an_unreadable_save_stays_put() {
    let mut storage = Shared::default();
    storage.set(&key(), "{");
    storage.fill();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    storage.free();
    tab.place(4, 6);
    assert_eq!((tab.game().history().1, storage.get(&key()).as_deref()), (2, Some("{")));
}

#[test]
fn full_storage_keeps_games_in_memory_until_there_is_room() {
    let storage = Shared::default();
    storage.fill();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    let resumed = OpenGame::resume(&mut tab.library, Shape::Classic, tab.now).unwrap();
    assert_eq!(
        (tab.library.warning(), resumed.session().game()),
        (Some(SaveWarning::NotSaving), tab.game())
    );
    storage.free();
    tab.place(4, 6);
    assert_eq!((tab.library.warning(), Tab::open(&storage).game()), (None, tab.game()));
}

#[test]
fn a_stale_tab_builds_on_the_other_tabs_moves() {
    let storage = Shared::default();
    let (mut first, mut second) = (Tab::open(&storage), Tab::open(&storage));
    first.place(3, 4);
    second.place(4, 6);
    assert_eq!(first_rows(&storage), ["53467...."]);
}

#[test]
fn histories_that_parted_while_storage_was_full_are_both_kept() {
    for (last, row) in
        [(Intent::Tick, "534.7...."), (Intent::Set(cell(9), Some(digit(2))), "534.7...2")]
    {
        let storage = Shared::default();
        let mut first = Tab::open(&storage);
        storage.fill();
        first.place(3, 4);
        storage.free();
        let mut second = Tab::open(&storage);
        second.place(4, 6);
        first.send(last);
        assert_eq!(first_rows(&storage), ["53.67....", row]);
        assert_eq!(
            (first.library.warning(), first.open_game.id()),
            (Some(SaveWarning::Parted), second.open_game.id().next())
        );
    }
}

#[test]
fn a_held_write_that_the_other_tab_has_caught_up_with_or_left_alone_makes_no_copy() {
    for (others, row) in [(&[][..], "534.7...."), (&[(3, 4), (4, 6)], "53467....")] {
        let storage = Shared::default();
        let mut first = Tab::open(&storage);
        storage.fill();
        first.place(3, 4);
        storage.free();
        let mut second = Tab::open(&storage);
        others.iter().for_each(|&(number, value)| second.place(number, value));
        first.send(Intent::Tick);
        assert_eq!((first_rows(&storage), first.library.warning()), (vec![row.to_owned()], None));
    }
}

#[test]
fn full_storage_gives_up_finished_games_for_the_current_one() {
    let storage = Shared::default();
    let mut tab = Tab::open(&storage);
    add_games(&mut tab.library, 1, 1, |_| ());
    add_games(&mut tab.library, 2, 3, solve);
    storage.fill();
    tab.place(3, 4);
    assert_eq!(
        (census(&mut Library::new(storage.clone())), tab.library.warning()),
        ([4, 2, 1], None)
    );
    assert_eq!(Tab::open(&storage).game(), tab.game());
}

#[test]
fn a_clock_set_back_still_resumes_the_last_game() {
    let storage = Shared::default();
    let mut generator = Generator::new(Shape::Classic, Level::Easy, 1);
    let opened = [9_000_000, 9_100_000, 5_000_000]
        .map(|date| Tab::open_at(&storage, generator.puzzle().unwrap(), date).open_game.id());
    let resumed = OpenGame::resume(&mut Library::new(storage), Shape::Classic, Now::default());
    assert_eq!(resumed.unwrap().id(), opened[2]);
}

#[test]
fn thinking_time_and_the_counted_hint_survive_a_reload() {
    let storage = Shared::default();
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
    let storage = Shared::default();
    let mut tab = Tab::open(&storage);
    tab.place(3, 4);
    let again = tab.open_game.afresh(&mut tab.library, tab.now);
    assert!(!again.session().game().is_ranked());
    for _ in 0..2 {
        OpenGame::receive(
            &mut tab.library,
            puzzle(),
            Snapshot::parse("---e6", Shape::Classic).unwrap(),
            tab.now,
        );
        assert_eq!(first_rows(&storage), ["534.7....", "53..7....", "53.67...."]);
    }
}

#[test]
fn fewer_hints_and_then_less_time_make_the_best() {
    let mut library = Library::new(Shared::default());
    for (hints, milliseconds, best) in [(3, 10, 10), (0, 90, 90), (1, 5, 90), (0, 80, 80)] {
        add_games(&mut library, milliseconds, 1, |game| {
            game.score = Score { hints, milliseconds };
            solve(game);
        });
        assert_eq!(library.best(Shape::Honeycomb, Level::Easy).unwrap().milliseconds, best);
    }

    add_games(&mut library, 1, 1, |game| {
        *game = Game::new(Puzzle::new(*game.puzzle().solution()).unwrap())
    });
    assert_eq!(library.best(Shape::Honeycomb, Level::Easy).unwrap().milliseconds, 80);
}

#[test]
fn games_under_way_are_never_dropped_and_crowd_out_no_others() {
    let mut library = Library::new(Shared::default());
    add_games(&mut library, 1, KEPT_GAMES + 1, |game| game.play(Move::FillMarks));
    add_games(&mut library, 2, 1, solve);
    add_games(&mut library, 3, KEPT_GAMES, |_| ());
    assert_eq!(census(&mut library), [2 * KEPT_GAMES + 2, 1, KEPT_GAMES]);
    add_games(&mut library, 4, 2, |_| ());
    assert_eq!(census(&mut library), [2 * KEPT_GAMES + 2, 0, KEPT_GAMES + 1]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_moves_survive_undo_redo_save_and_load(puzzle in any_shape().prop_flat_map(any_puzzle), actions in any_actions()) {
        let mut game = Game::new(puzzle);
        // The position after each move of the history, as it was when the move was made.
        let mut seen = vec![game.state().clone()];
        for action in actions {
            let before = game.history().0.to_vec();
            act(&mut game, action);
            if game.history().0 != before {
                seen.truncate(game.history().1);
                seen.push(game.state().clone());
            }
            prop_assert_eq!(game.state(), &seen[game.history().1]);
        }

        let (mut loaded, _) = format::read(&format::write(&game, 0)).unwrap();
        prop_assert_eq!(&loaded, &game);
        while loaded.can_undo() {
            loaded.undo();
        }
        for position in &seen {
            prop_assert_eq!(loaded.state(), position);
            loaded.redo();
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_save_is_refused_or_playable(at in 0..VERSION_1.len(), junk in "[0-9a-z:, \"۴]{0,2}") {
        let damaged = format!("{}{junk}{}", &VERSION_1[..at], &VERSION_1[at + 1..]);
        if let Some((mut game, _)) = format::read(&damaged) {
            solve(&mut game);
            prop_assert!(game.is_solved());
        }
    }
}
