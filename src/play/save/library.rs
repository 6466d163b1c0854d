//! All the saved games, over a storage that may fail and that other tabs share.
//!
//! Each game has its own key and there is no index, so tabs have nothing to overwrite but the
//! game they are playing, and they read that afresh before each change.

use super::format::{self, Summary};
use crate::play::game::{Game, Score};
use crate::engine::logic::Level;
use crate::rules::{Board, Shape};

/// Beyond this many games, finished ones are dropped, then unstarted ones, but no others.
pub const KEPT_GAMES: usize = 100;

const GAME_PREFIX: &str = "game:";

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored: storage may be denied or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveWarning {
    NotSaving,
    SetAside,
}

pub struct Library<S> {
    storage: S,
    /// What storage would not take, by key. It lasts as long as the page.
    unsaved: Vec<(String, String)>,
    /// Keys that hold an unreadable save for which there was no room aside.
    protected: Vec<String>,
    met_unreadable: bool,
    last_played: u64,
}

fn game_key(clues: &Board) -> String {
    [GAME_PREFIX, &clues.to_string()].concat()
}

fn best_key(shape: Shape, level: Level) -> String {
    ["best", shape.name(), level.name()].join(":")
}

impl<S: Storage> Library<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            unsaved: Vec::new(),
            protected: Vec::new(),
            met_unreadable: false,
            last_played: 0,
        }
    }

    pub fn trouble(&self) -> Option<SaveWarning> {
        match self.unsaved.is_empty() {
            true => self.met_unreadable.then_some(SaveWarning::SetAside),
            false => Some(SaveWarning::NotSaving),
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(known, _)| known == key);
        unsaved.map(|(_, value)| value.clone()).or_else(|| self.storage.get(key))
    }

    /// Also retries whatever storage refused before.
    fn set(&mut self, key: String, value: String) {
        self.unsaved.retain(|(known, _)| *known != key);
        self.unsaved.push((key, value));
        self.unsaved
            .retain(|(key, value)| self.protected.contains(key) || !self.storage.set(key, value));
    }

    /// Frees an unreadable save's key, keeping the text under another.
    fn set_aside(&mut self, key: &str, text: &str) {
        self.met_unreadable = true;
        let mut copies = (1..).map(|number: usize| format!("aside:{number}:{key}"));
        let free = copies.find(|copy| self.storage.get(copy).is_none_or(|there| there == text));
        if free.is_some_and(|copy| self.storage.set(&copy, text)) {
            self.storage.remove(key);
        } else if !self.protected.iter().any(|known| known == key) {
            self.protected.push(key.into());
        }
    }

    fn load_with_summary(&mut self, clues: &Board) -> Option<(Game, Summary)> {
        let key = game_key(clues);
        let text = self.get(&key)?;
        let found = format::read(&text).filter(|(_, summary)| summary.clues == *clues);
        if found.is_none() {
            self.set_aside(&key, &text);
        }
        found
    }

    pub fn load(&mut self, clues: &Board) -> Option<Game> {
        Some(self.load_with_summary(clues)?.0)
    }

    /// Applies `change` to the latest saved state of `game`, which another tab may have written,
    /// and saves the result. With `now`, the game becomes the most recent.
    pub fn update(
        &mut self,
        game: &Game,
        now: Option<u64>,
        change: &mut dyn FnMut(&mut Game),
    ) -> Game {
        let clues = game.puzzle().clues();
        let (stored, summary) = self.load_with_summary(clues).unzip();
        let mut game = stored.unwrap_or_else(|| game.clone());
        change(&mut game);
        if let Some(now) = now {
            // Two games within a millisecond must still have an order.
            self.last_played = now.max(self.last_played + 1);
        }
        let played =
            summary.filter(|_| now.is_none()).map_or(self.last_played, |summary| summary.played);
        self.set(game_key(clues), format::write(&game, played));
        if game.is_solved()
            && game.is_ranked()
            && self.best(clues.shape(), game.level()).is_none_or(|best| game.score < best)
        {
            self.set(best_key(clues.shape(), game.level()), format::write_score(game.score));
        }
        if summary.is_none() {
            self.drop_surplus();
        }
        game
    }

    /// The readable games, most recent first. A newer release's saves stay where they are until
    /// their key is needed, since that release may be running in another tab.
    pub fn recent(&mut self) -> Vec<Summary> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !self.unsaved.iter().any(|(known, _)| known == key));
        keys.extend(self.unsaved.iter().map(|(key, _)| key.clone()));
        let mut games: Vec<Summary> = Vec::new();
        for key in keys.iter().filter(|key| key.starts_with(GAME_PREFIX)) {
            let Some(text) = self.get(key) else { continue };
            match format::summary(&text) {
                Some(game) => {
                    games.insert(games.partition_point(|other| other.played > game.played), game)
                }
                None if format::is_newer(&text) => self.met_unreadable = true,
                None => self.set_aside(key, &text),
            }
        }
        games
    }

    /// The game last played on this board.
    pub fn latest(&mut self, shape: Shape) -> Option<Game> {
        let games = self.recent();
        games
            .iter()
            .filter(|game| game.clues.shape() == shape)
            .find_map(|game| self.load(&game.clues))
    }

    pub fn best(&self, shape: Shape, level: Level) -> Option<Score> {
        format::read_score(&self.get(&best_key(shape, level))?)
    }

    fn drop_surplus(&mut self) {
        let games = self.recent();
        let oldest_first = || games.iter().skip(1).rev();
        let finished = oldest_first().filter(|game| game.left == 0);
        let unstarted = oldest_first().filter(|game| !game.started && game.left > 0);
        for game in finished.chain(unstarted).take(games.len().saturating_sub(KEPT_GAMES)) {
            let key = game_key(&game.clues);
            self.unsaved.retain(|(known, _)| *known != key);
            if !self.protected.contains(&key) {
                self.storage.remove(&key);
            }
        }
    }
}
