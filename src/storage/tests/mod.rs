mod archive;
mod backup;
mod collections;
mod formats;
mod games;
mod newer;
mod record;
mod results;
mod timeline;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::app::game::tests::{CLUES, STALLS, act, any_actions, cell, digit, marks, solve};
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
const VERSION_3: &str = include_str!("../../../tests/saves/version-3.json");

/// A storage that clones share, as tabs do.
#[derive(Clone, Default)]
struct SharedStorage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most bytes that it takes, if there is a limit.
    quota: Rc<Cell<Option<usize>>>,
}

impl SharedStorage {
    fn size(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }

    fn fill(&self) {
        self.quota.set(Some(self.size()));
    }

    fn free(&self) {
        self.quota.set(None);
    }
}

impl Storage for SharedStorage {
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
    data: SavedData,
    open_game: OpenGame,
    now: Now,
}

impl Tab {
    fn open(storage: &SharedStorage) -> Self {
        Self::open_at(storage, puzzle(), 1)
    }

    fn open_at(storage: &SharedStorage, puzzle: Puzzle, date: u64) -> Self {
        Self::over(SavedData::new(storage.clone()), puzzle, date)
    }

    fn over(mut data: SavedData, puzzle: Puzzle, date: u64) -> Self {
        let now = Now { date, stopwatch: 0 };
        let open_game = OpenGame::open(&mut data, GameId::first(*puzzle.clues()), puzzle, now);
        Self { data, open_game, now }
    }

    fn send(&mut self, intent: Intent) {
        self.open_game.apply(&mut self.data, intent, self.now);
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
fn first_rows(storage: &SharedStorage) -> Vec<String> {
    let mut games = SavedData::new(storage.clone()).recent();
    games.sort_by_key(|game| game.key.clone());
    games.iter().map(|game| game.summary.board.to_string()[..9].into()).collect()
}

/// Saves `count` honeycombs after `change`, each later than the last.
fn add_games(data: &mut SavedData, seed: u64, count: usize, change: impl Fn(&mut Game)) {
    let mut generator = Generator::new(Shape::Honeycomb, Level::Easy, seed);
    for _ in 0..count {
        let mut game = Game::new(generator.puzzle().unwrap());
        change(&mut game);
        let id = GameId::first(*game.puzzle().clues());
        let played = data.stamp(1);
        data.save_game(&id, &game, played);
    }
}

/// How many games there are, how many are finished, and how many have no move.
fn census(data: &mut SavedData) -> [usize; 3] {
    let games = data.recent();
    let count =
        |test: fn(&Summary) -> bool| games.iter().filter(|game| test(&game.summary)).count();
    [games.len(), count(|game| game.solved), count(|game| !game.started)]
}
