use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::play::game::tests::{CLUES, act, any_actions, cell, digit, game_of};
use crate::play::game::{Game, Hint, Move, Score};
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::rules::{Digit, Shape};
use crate::engine::solve::Puzzle;
use crate::testing::{any_puzzle, any_shape, board, seeded};

/// Released saves. These must open in every later release, so never edit them.
const VERSION_1: &str = include_str!("../../../tests/saves/version-1.json");

/// A storage that clones share, as tabs do.
#[derive(Clone, Default)]
struct Shared {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<std::cell::Cell<bool>>,
}

impl Storage for Shared {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.full.get()
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

fn key() -> String {
    format!("game:{CLUES}")
}

fn place(library: &mut Library<Shared>, game: &Game, number: usize, value: usize) -> Game {
    library.update(game, Some(1), &mut |game| game.play(Move::Place(cell(number), digit(value))))
}

fn solve(game: &mut Game) {
    while let Some(hint) = Hint::for_game(game) {
        game.play(hint.to_move());
    }
}

#[test]
fn version_1_opens_whole() {
    let (mut game, summary) = format::read(VERSION_1).unwrap();
    let marks = |game: &Game, number| {
        String::from_iter(game.position().marks(cell(number)).iter().map(Digit::to_char))
    };
    assert_eq!(game.position().board.to_string()[..9], *"534.7....");
    assert_eq!([4, 6, 7, 11].map(|number| marks(&game, number)), ["6", "268", "18", "27"]);
    assert_eq!(game.position().ruled_out(cell(4)).only(), Some(digit(2)));
    assert_eq!((game.level(), game.score), (Level::Easy, Score { hints: 2, milliseconds: 83_500 }));
    assert_eq!(format::write(&game, summary.played), VERSION_1.trim());
    game.redo();
    assert_eq!(game.position().board.to_string()[..9], *"53467....");
}

#[test]
fn an_unreadable_save_is_set_aside_not_overwritten() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":2");
    let wrong_hint = VERSION_1.replace("x4:2", "x4:6");
    let mut storage = Shared::default();
    for (number, text) in (1..).zip(["{", &newer, &wrong_hint, &VERSION_1.replace("p3:4", "p82:4")])
    {
        storage.set(&key(), text);
        let mut library = Library::new(storage.clone());
        assert_eq!(place(&mut library, &game_of(CLUES), 3, 4).history().1, 1);
        assert_eq!(storage.get(&format!("aside:{number}:{}", key())).as_deref(), Some(text));
        assert_eq!(library.trouble(), Some(SaveWarning::SetAside));
    }
}

#[test]
fn listing_moves_corrupt_saves_aside_and_leaves_newer_ones() {
    let mut storage = Shared::default();
    storage.set("game:1", "{");
    storage.set("game:2", "{\"version\":2}");
    assert_eq!(Library::new(storage.clone()).recent(), []);
    assert_eq!(storage.keys(), ["aside:1:game:1", "game:2"]);
}

#[test]
fn without_room_aside_an_unreadable_save_stays_put() {
    let mut storage = Shared::default();
    storage.set(&key(), "{");
    storage.full.set(true);
    let mut library = Library::new(storage.clone());
    let game = place(&mut library, &game_of(CLUES), 3, 4);
    storage.full.set(false);
    assert_eq!(place(&mut library, &game, 4, 6).history().1, 2);
    assert_eq!(storage.get(&key()).as_deref(), Some("{"));
}

#[test]
fn full_storage_keeps_games_in_memory_until_there_is_room() {
    let storage = Shared::default();
    storage.full.set(true);
    let mut library = Library::new(storage.clone());
    let game = place(&mut library, &game_of(CLUES), 3, 4);
    assert_eq!(
        (library.trouble(), library.latest(Shape::Classic)),
        (Some(SaveWarning::NotSaving), Some(game.clone()))
    );
    storage.full.set(false);
    let game = place(&mut library, &game, 4, 6);
    assert_eq!((library.trouble(), Library::new(storage).load(&board(CLUES))), (None, Some(game)));
}

#[test]
fn a_stale_tab_builds_on_the_other_tabs_moves() {
    let (storage, stale) = (Shared::default(), game_of(CLUES));
    place(&mut Library::new(storage.clone()), &stale, 3, 4);
    let merged = place(&mut Library::new(storage), &stale, 4, 6);
    assert_eq!(merged.position().board.to_string()[..5], *"53467");
}

#[test]
fn fewer_hints_and_then_less_time_make_the_best() {
    let mut library = Library::new(Shared::default());
    let mut generator = Generator::new(Shape::Honeycomb, Level::Easy, 1);
    for (hints, milliseconds, best) in [(3, 10, 10), (0, 90, 90), (1, 5, 90), (0, 80, 80)] {
        library.update(&Game::new(generator.puzzle().unwrap()), Some(1), &mut |game| {
            game.score = Score { hints, milliseconds };
            solve(game);
        });
        assert_eq!(library.best(Shape::Honeycomb, Level::Easy).unwrap().milliseconds, best);
    }

    let solved = *generator.puzzle().unwrap().solution();
    library.update(&Game::new(Puzzle::new(solved).unwrap()), Some(1), &mut |_| ());
    assert_eq!(library.best(Shape::Honeycomb, Level::Easy).unwrap().milliseconds, 80);
}

#[test]
fn finished_games_are_dropped_first_and_started_ones_never() {
    let mut library = Library::new(Shared::default());
    let mut generator = Generator::new(Shape::Honeycomb, Level::Easy, 2);
    let mut add = |mut change: fn(&mut Game)| {
        library.update(&Game::new(generator.puzzle().unwrap()), Some(1), &mut change);
        let games = library.recent();
        (
            games.len(),
            games.iter().filter(|game| game.left == 0).count(),
            games.iter().filter(|game| !game.started).count(),
        )
    };
    let start: fn(&mut Game) = |game| game.play(Move::FillMarks);
    add(|_| ());
    add(solve);
    assert_eq!((2..KEPT_GAMES).map(|_| add(start)).last(), Some((KEPT_GAMES, 1, 1)));
    assert_eq!(
        [add(start), add(start), add(start)],
        [(KEPT_GAMES, 0, 1), (KEPT_GAMES, 0, 0), (KEPT_GAMES + 1, 0, 0)]
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_moves_survive_undo_redo_save_and_load(puzzle in any_shape().prop_flat_map(any_puzzle), actions in any_actions()) {
        let mut game = Game::new(puzzle);
        // The position after each move of the history, as it was when the move was made.
        let mut seen = vec![game.position().clone()];
        for action in actions {
            let before = game.history().0.to_vec();
            act(&mut game, action);
            if game.history().0 != before {
                seen.truncate(game.history().1);
                seen.push(game.position().clone());
            }
            prop_assert_eq!(game.position(), &seen[game.history().1]);
        }

        let (mut loaded, _) = format::read(&format::write(&game, 0)).unwrap();
        prop_assert_eq!(&loaded, &game);
        while loaded.can_undo() {
            loaded.undo();
        }
        for position in &seen {
            prop_assert_eq!(loaded.position(), position);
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
