//! The saved games.
//!
//! Each has its own key and there is no index, so tabs have nothing to overwrite but the game that
//! they are playing, and they read that afresh before each change.

use std::cmp::Reverse;
use std::sync::Arc;

use super::game_format::{self, Summary};
use super::saved_data::{ASIDE_PREFIX, SavedData};
use crate::app::day::Day;
use crate::app::game::Game;
use crate::app::route::GameId;
use crate::engine::solve::Puzzle;
use crate::formats::line::{self, LineError};
use crate::rules::{Kind, Sudoku};

pub(super) const GAME_PREFIX: &str = "game:";

/// A game in a list. Its rules are not compiled, which would take seconds for a long history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    pub(super) key: Arc<str>,
    /// `None` for rules that are no kind's.
    pub kind: Option<Kind>,
    pub summary: Summary,
}

impl ListedGame {
    /// `None` if its rules are damaged.
    pub fn id(&self) -> Option<GameId> {
        game_id(&self.key)
    }

    pub fn has_id(&self, id: &GameId) -> bool {
        *self.key == game_key(id)
    }
}

/// What is under a game's key, as far as that shows without replaying it.
#[derive(Clone)]
pub(super) enum Listing {
    Game(Box<ListedGame>),
    /// It has a rule or a version that only a later release knows.
    Newer,
    Damaged,
}

impl Listing {
    pub(super) fn of(key: &Arc<str>, text: &str) -> Self {
        let clues = clues_in(key);
        match (line::kind(clues), game_format::summary(text, clues)) {
            (Some(Ok(kind)), Some(summary)) => {
                Self::Game(Box::new(ListedGame { key: key.clone(), kind, summary }))
            }
            (Some(Err(LineError::UnknownRule(_))), _) if game_format::version(text).is_some() => {
                Self::Newer
            }
            _ if game_format::is_newer(text) => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

pub(super) fn game_key(id: &GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

pub(super) fn game_id(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAME_PREFIX)?)
}

/// The puzzle's line in a game's key.
pub(super) fn clues_in(key: &str) -> &str {
    let id = key.strip_prefix(GAME_PREFIX).unwrap_or(key);
    id.split_once('/').map_or(id, |(clues, _copy)| clues)
}

/// The game in a text and when it was played, if it is a game of these clues.
pub(super) fn read_game(id: &GameId, text: &str) -> Option<(Game, u64)> {
    game_format::read(text).filter(|(game, _)| *game.puzzle().sudoku() == id.clues)
}

impl SavedData {
    /// The stored text of a game, which changes whenever the game does.
    pub(super) fn game_text(&self, id: &GameId) -> Option<String> {
        self.buffer.get(&game_key(id))
    }

    /// The game, and when it was last played.
    pub(super) fn game(&mut self, id: &GameId) -> Option<(Game, u64)> {
        self.read(&game_key(id), |text| read_game(id, text))
    }

    /// A saved game's puzzle, which needs no search for its solution.
    pub fn puzzle(&mut self, id: &GameId) -> Option<Puzzle> {
        self.game(id).map(|(game, _)| game.puzzle().clone())
    }

    /// A time later than that of every game seen, so that the order holds whatever the clock says.
    pub(super) fn stamp(&mut self, now: u64) -> u64 {
        self.last_played = now.max(self.last_played.saturating_add(1));
        self.last_played
    }

    pub(super) fn save_game(&mut self, id: &GameId, game: &Game, played: u64) {
        self.buffer.hold(&game_key(id), game_format::write(game, played));
        self.log(game, played);
        self.flush();
    }

    /// The first id for these clues that holds no game.
    pub(super) fn free_id(&self, mut id: GameId) -> GameId {
        while self.game_text(&id).is_some() {
            id = id.next();
        }
        id
    }

    /// Holds a game under its key or, if that is taken, as a further game of its puzzle.
    /// It goes by the key's text, so that it works for rules that this release does not know.
    pub(super) fn hold_beside(&mut self, key: &str, text: &str) {
        let mut free_key = key.to_owned();
        let mut copy = 1;
        while self.buffer.get(&free_key).is_some() {
            copy += 1;
            free_key = format!("{GAME_PREFIX}{}/{copy}", clues_in(key));
        }
        self.buffer.hold(&free_key, text.into());
    }

    /// The games that this release can open, most recent first.
    pub fn recent(&mut self) -> Vec<ListedGame> {
        let entries = self.buffer.entries(GAME_PREFIX);
        let listings = self.listings.read_all(&entries, Listing::of);
        let mut games = Vec::new();
        for ((key, text), listing) in entries.iter().zip(listings) {
            match listing {
                Listing::Game(game) => {
                    self.last_played = self.last_played.max(game.summary.played);
                    games.push(*game);
                }
                Listing::Newer => {}
                Listing::Damaged => self.set_aside(key, text),
            }
        }
        games.sort_by_cached_key(|game| Reverse(game.summary.played));
        games
    }

    /// The game to go on with: the latest that is begun and not solved. Failing that, it is the latest
    /// besides the dailies, if that is not solved.
    pub fn unfinished(&mut self) -> Option<ListedGame> {
        let games = self.recent();
        let begun = games.iter().find(|game| game.summary.started && !game.summary.solved);
        let latest = games.iter().find(|game| game.summary.daily.is_none());
        begun.or(latest.filter(|game| !game.summary.solved)).cloned()
    }

    /// How many games wait for a later release.
    pub fn newer_games(&mut self) -> usize {
        let listings = self.listings.read_all(&self.buffer.entries(GAME_PREFIX), Listing::of);
        listings.iter().filter(|listing| matches!(listing, Listing::Newer)).count()
    }

    /// The games of one puzzle, most recent first.
    pub(super) fn games_of(&mut self, clues: &Sudoku) -> Vec<GameId> {
        let line = clues.to_string();
        let games = self.recent();
        games.iter().filter(|game| clues_in(&game.key) == line).filter_map(ListedGame::id).collect()
    }

    /// The game of a daily puzzle, if it has been opened.
    pub fn daily(&mut self, kind: Kind, day: Day) -> Option<(GameId, Summary)> {
        let is_daily =
            |game: &ListedGame| game.kind == Some(kind) && game.summary.daily == Some(day);
        let game = self.recent().into_iter().find(is_daily)?;
        Some((game.id()?, game.summary))
    }

    /// Brings back the games that an older release set aside because it could not read them.
    pub(super) fn restore_games_from_aside(&mut self) {
        for (aside_key, text) in self.buffer.entries(ASIDE_PREFIX) {
            let Some(key) = aside_key.splitn(3, ':').nth(2) else { continue };
            if !key.starts_with(GAME_PREFIX) {
                continue;
            }
            let belongs_in_place = match game_id(key) {
                Some(id) => read_game(&id, &text).is_some(),
                None => matches!(Listing::of(&key.into(), &text), Listing::Newer),
            };
            if belongs_in_place {
                self.hold_beside(key, &text);
                self.buffer.remove(&aside_key);
            }
        }
    }
}
