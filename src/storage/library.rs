//! All the saved games, over a storage that may fail and that other tabs share.
//!
//! Each game has its own key and there is no index, so tabs have nothing to overwrite but the
//! game they are playing, and they read that afresh before each change.

use super::buffer::{Buffer, Held, Storage};
use super::format::{self, Summary};
use crate::app::day::Day;
use crate::app::game::Game;
use crate::app::route::GameId;
use crate::rules::Shape;

/// This many finished or unstarted games are kept. Games under way have no limit.
pub const KEPT_GAMES: usize = 100;

const GAME_PREFIX: &str = "game:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveWarning {
    NotSaving,
    SetAside,
    /// Two tabs took one game different ways, and it is now two games.
    Parted,
}

pub struct Library<S> {
    pub(super) buffer: Buffer<S>,
    /// Keys that hold an unreadable save for which there was no room aside.
    protected: Vec<String>,
    warning: Option<SaveWarning>,
    /// Where this page's side of a parted game went, until its player has followed it.
    moved: Vec<(GameId, GameId)>,
    /// The latest time on any game, which may be ahead of a clock that was set back.
    last_played: u64,
    /// The games deleted on this page, for undo.
    deleted: Vec<Held>,
    pub(super) carried_over: bool,
}

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

pub(super) fn game_id(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAME_PREFIX)?)
}

/// The game in a text and when it was played, if it is a game of these clues.
pub(super) fn read_game(id: GameId, text: &str) -> Option<(Game, u64)> {
    format::read(text).filter(|(game, _)| *game.puzzle().clues() == id.clues)
}

impl<S: Storage> Library<S> {
    pub fn new(storage: S) -> Self {
        let buffer = Buffer { storage, held: Vec::new() };
        Self {
            buffer,
            protected: Vec::new(),
            warning: None,
            moved: Vec::new(),
            last_played: 0,
            deleted: Vec::new(),
            carried_over: false,
        }
    }

    pub fn warning(&self) -> Option<SaveWarning> {
        if self.buffer.held.is_empty() { self.warning } else { Some(SaveWarning::NotSaving) }
    }

    /// The stored text of a game, which changes whenever the game does.
    pub(super) fn text(&self, id: GameId) -> Option<String> {
        self.buffer.get(&game_key(id))
    }

    /// The game, and when it was last played.
    pub(super) fn load(&mut self, id: GameId) -> Option<(Game, u64)> {
        let text = self.text(id)?;
        let found = read_game(id, &text);
        if found.is_none() {
            self.set_aside(&game_key(id), &text);
        }
        found
    }

    /// A time later than that of every game, so that the order holds whatever the clock says.
    pub(super) fn stamp(&mut self, now: u64) -> u64 {
        self.last_played = now.max(self.last_played.saturating_add(1));
        self.last_played
    }

    pub(super) fn save(&mut self, id: GameId, game: &Game, played: u64) {
        self.buffer.hold(game_key(id), format::write(game, played));
        self.log(game, played);
        self.flush(id);
    }

    /// The first id for these clues that holds no game.
    pub(super) fn free_id(&self, mut id: GameId) -> GameId {
        while self.text(id).is_some() {
            id = id.next();
        }
        id
    }

    /// The id under which this page's moves on a game now are.
    pub(super) fn follow(&mut self, id: GameId) -> GameId {
        self.reconcile();
        let moved = self.moved.iter().rfind(|(from, _)| *from == id).map_or(id, |&(_, to)| to);
        self.moved.clear();
        moved
    }

    /// The readable games, most recent first. A newer release's saves stay where they are until
    /// their key is needed, since that release may be running in another tab.
    pub fn recent(&mut self) -> Vec<(GameId, Summary)> {
        self.mentioning("")
    }

    /// The games whose text has `word` in it. Passing over the others costs far less than reading them.
    fn mentioning(&mut self, word: &str) -> Vec<(GameId, Summary)> {
        let mut games: Vec<(GameId, Summary)> = Vec::new();
        for key in self.buffer.keys().iter().filter(|key| key.starts_with(GAME_PREFIX)) {
            let Some(text) = self.buffer.get(key).filter(|text| text.contains(word)) else {
                continue;
            };
            match game_id(key).zip(format::summary(&text)) {
                Some((id, game)) => {
                    self.last_played = self.last_played.max(game.played);
                    games.insert(
                        games.partition_point(|(_, it)| it.played > game.played),
                        (id, game),
                    );
                }
                None if format::is_newer(&text) => self.warning = Some(SaveWarning::SetAside),
                None => self.set_aside(key, &text),
            }
        }
        games
    }

    /// The game of a daily puzzle, if it has been opened.
    pub fn daily(&mut self, shape: Shape, day: Day) -> Option<(GameId, Summary)> {
        self.mentioning(&day.to_string())
            .into_iter()
            .find(|(id, it)| id.clues.shape() == shape && it.daily == Some(day))
    }

    /// Its result stays in the log.
    pub fn delete(&mut self, id: GameId) {
        self.carry_over();
        if let Some(value) = self.text(id) {
            self.buffer.remove(&game_key(id));
            self.deleted.push(Held { key: game_key(id), value, base: None });
        }
    }

    /// How many deletions can be undone.
    pub fn deleted(&self) -> usize {
        self.deleted.len()
    }

    /// Brings back the last deleted game, beside any that has taken its id since.
    pub fn undelete(&mut self) -> Option<GameId> {
        let Held { key, value, .. } = self.deleted.pop()?;
        let id = self.free_id(game_id(&key)?);
        self.buffer.hold(game_key(id), value);
        self.flush(id);
        Some(id)
    }

    /// Frees an unreadable save's key, keeping the text under another.
    fn set_aside(&mut self, key: &str, text: &str) {
        self.warning = Some(SaveWarning::SetAside);
        let storage = &mut self.buffer.storage;
        let mut copies = (1..).map(|number: usize| format!("aside:{number}:{key}"));
        let free = copies.find(|copy| storage.get(copy).is_none_or(|there| there == text));
        if free.is_some_and(|copy| storage.set(&copy, text)) {
            storage.remove(key);
        } else if !self.protected.iter().any(|known| known == key) {
            self.protected.push(key.into());
        }
    }

    /// Settles each held write that another tab has overtaken, so that neither side is lost.
    fn reconcile(&mut self) {
        while let Some((Held { key, value, base }, stored)) = self.buffer.take_overtaken() {
            let game = |text: &str| format::read(text).map(|(game, _)| game);
            let Some((id, ours)) = game_id(&key).zip(game(&value)) else {
                self.offer(key, &value);
                continue;
            };
            let (theirs, base) = (game(&stored), base.as_deref().and_then(game));
            let untouched =
                |it: &Game| base.as_ref().is_some_and(|base| base.history() == it.history());
            match theirs {
                Some(theirs) if untouched(&theirs) => self.buffer.hold(key, value),
                Some(theirs) if untouched(&ours) || theirs.continues(&ours) => {}
                Some(theirs) if ours.continues(&theirs) => self.buffer.hold(key, value),
                _ => {
                    let copy = self.free_id(id);
                    self.buffer.hold(game_key(copy), value);
                    self.moved.push((id, copy));
                    self.warning = Some(SaveWarning::Parted);
                }
            }
        }
    }

    /// Stores the held writes that there is room for. Returns whether that was all of them.
    pub(super) fn flush_sparing_all(&mut self) -> bool {
        self.reconcile();
        self.buffer.flush(&self.protected)
    }

    /// Stores the held writes, at the cost of games that are not under way if storage is full.
    fn flush(&mut self, current: GameId) {
        if self.flush_sparing_all() {
            return;
        }
        let mut spare = self.spare_games(current);
        spare.reverse();
        let (finished, unstarted): (Vec<_>, Vec<_>) =
            spare.into_iter().partition(|(_, game)| game.solved);
        let mut dropped = Vec::new();
        for key in finished.into_iter().chain(unstarted).map(|(id, _)| game_key(id)) {
            let Some(text) = self.buffer.storage.get(&key) else { continue };
            self.buffer.storage.remove(&key);
            if self.buffer.flush(&self.protected) {
                return;
            }
            dropped.push((key, text));
        }
        // That made no room, so they may as well stay.
        for (key, text) in dropped {
            if self.buffer.storage.get(&key).is_none() {
                self.buffer.storage.set(&key, &text);
            }
        }
    }

    /// The other games that are finished or have no move, most recent first. Those from a file
    /// are not among them: their old dates would make them the first to go.
    fn spare_games(&mut self, current: GameId) -> Vec<(GameId, Summary)> {
        let mut games = self.recent();
        games.retain(|&(id, game)| {
            id != current
                && !game.loaded
                && (game.solved || !game.started)
                && !self.protected.contains(&game_key(id))
        });
        games
    }

    pub(super) fn drop_surplus(&mut self, current: GameId) {
        self.carry_over();
        for (id, _) in self.spare_games(current).into_iter().skip(KEPT_GAMES) {
            self.buffer.remove(&game_key(id));
        }
    }
}
