//! The saved games.
//!
//! Each has its own key and there is no index, so tabs have nothing to overwrite but the game that
//! they are playing, and they read that afresh before each change.

use std::cmp::Reverse;

use super::game_format::{self, Summary};
use super::saved_data::{SaveWarning, SavedData};
use crate::app::day::Day;
use crate::app::game::Game;
use crate::app::route::GameId;
use crate::engine::solve::Puzzle;
use crate::rules::Kind;

pub(super) const GAME_PREFIX: &str = "game:";

pub(super) fn game_key(id: &GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

pub(super) fn game_id(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAME_PREFIX)?)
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

    /// The readable games, most recent first. A newer release's saves stay where they are until
    /// their key is needed, since that release may be running in another tab.
    pub fn recent(&mut self) -> Vec<(GameId, Summary)> {
        self.mentioning("")
    }

    /// The games whose text has `word` in it. Passing over the others costs far less than reading them.
    fn mentioning(&mut self, word: &str) -> Vec<(GameId, Summary)> {
        let mut games = Vec::new();
        for key in self.buffer.keys(GAME_PREFIX) {
            let Some(text) = self.buffer.get(&key).filter(|text| text.contains(word)) else {
                continue;
            };
            match game_id(&key).zip(game_format::summary(&text)) {
                Some((id, game)) => {
                    self.last_played = self.last_played.max(game.played);
                    games.push((id, game));
                }
                None if game_format::is_newer(&text) => self.warning = Some(SaveWarning::SetAside),
                None => self.set_aside(&key, &text),
            }
        }
        games.sort_unstable_by_key(|(_, game)| Reverse(game.played));
        games
    }

    /// The game of a daily puzzle, if it has been opened.
    pub fn daily(&mut self, kind: Kind, day: Day) -> Option<(GameId, Summary)> {
        self.mentioning(&day.to_string())
            .into_iter()
            .find(|(id, it)| id.kind() == Some(kind) && it.daily == Some(day))
    }
}
