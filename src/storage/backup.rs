//! All games and results as one file, and such a file merged into what is here.

use super::buffer::Held;
use super::library::{game_id, game_key, read_game};
use super::{Library, Storage, format, results};
use crate::app::game::Game;
use crate::app::route::GameId;
use crate::formats::json::{Error, Value};
use crate::formats::text::BYTE_ORDER_MARK;

/// More than a browser's storage holds, even if an editor saves the file as UTF-16.
pub const MAX_BACKUP_MIB: usize = 16;

/// The field that marks the file as ours, and holds its version.
const MARK: &str = "honeycomb-sudoku";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// The JSON breaks off on this line.
    Syntax(usize),
    Foreign,
    Newer,
    /// This item cannot be read, counting from 1.
    Damaged(usize),
    NoRoom,
}

/// What a file had that was not here yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub games: usize,
    pub results: usize,
}

fn items(text: &str) -> Result<Vec<(String, Value<'_>)>, BackupError> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let file = Value::parse(text).map_err(|error| match error {
        Error::Syntax(at) if text.contains(MARK) => {
            BackupError::Syntax(text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1)
        }
        _ => BackupError::Foreign,
    })?;
    match file.field(MARK).and_then(Value::number) {
        Some(VERSION) => file.field("items").and_then(Value::fields).ok_or(BackupError::Foreign),
        Some(VERSION..) => Err(BackupError::Newer),
        _ => Err(BackupError::Foreign),
    }
}

/// Whether `game` can stand for `other`, with not even an undone move lost.
fn covers(game: &Game, other: &Game) -> bool {
    let ((moves, done), (others, other_done)) = (game.history(), other.history());
    game.practice == other.practice
        && moves.starts_with(others)
        && (moves.len() > others.len() || done >= other_done)
}

impl<S: Storage> Library<S> {
    pub fn export(&mut self) -> String {
        self.carry_over();
        let (mut file, mut comma) = (format!("{{\"{MARK}\":{VERSION},\"items\":{{"), "");
        for key in self.buffer.keys() {
            // Each value is written anew, so that nothing unreadable spoils the file.
            let value = match game_id(&key) {
                Some(id) => self
                    .text(id)
                    .and_then(|text| read_game(id, &text))
                    .map(|(game, played)| format::write(&game, played)),
                None => self
                    .buffer
                    .get(&key)
                    .and_then(|text| results::merge(&key, None, &text))
                    .map(|text| ["\"", &text, "\""].concat()),
            };
            if let Some(value) = value {
                file += &[comma, "\n\"", &key, "\":", &value].concat();
                comma = ",";
            }
        }
        file + "\n}}\n"
    }

    /// Takes in all of the file, or else none of it. `now` is in milliseconds since 1970.
    pub fn import(&mut self, text: &str, now: u64) -> Result<Gain, BackupError> {
        let items = items(text)?;
        self.carry_over();
        if !self.flush_sparing_all() {
            return Err(BackupError::NoRoom);
        }
        let mut written = Vec::new();
        let outcome = self.take_in(&items, now, &mut written);
        while outcome.is_err()
            && let Some(Held { key, base, .. }) = written.pop()
        {
            match base {
                Some(before) => _ = self.buffer.storage.set(&key, &before),
                None => self.buffer.storage.remove(&key),
            }
        }
        outcome
    }

    /// Writes straight to storage: held writes would later be given room at other games' cost.
    fn take_in(
        &mut self,
        items: &[(String, Value)],
        now: u64,
        written: &mut Vec<Held>,
    ) -> Result<Gain, BackupError> {
        let (mut gain, mut known) = (Gain::default(), self.buffer.keys());
        for (index, (key, item)) in items.iter().enumerate() {
            let damaged = BackupError::Damaged(index + 1);
            let (key, value) = match game_id(key) {
                Some(_) if format::is_newer(item.text) => return Err(BackupError::Newer),
                Some(id) => {
                    let (game, played) = read_game(id, item.text).ok_or(damaged)?;
                    let Some(id) = self.place_for(id, &game, &known) else { continue };
                    gain.games += 1;
                    known.push(game_key(id));
                    (game_key(id), format::write_loaded(&game, played.min(now)))
                }
                None => {
                    let here = self.buffer.get(key);
                    let merged =
                        item.string().and_then(|it| results::merge(key, here.as_deref(), &it));
                    if merged.is_some() && merged == here {
                        continue;
                    }
                    gain.results += usize::from(!key.starts_with("best:"));
                    (key.clone(), merged.ok_or(damaged)?)
                }
            };
            let base = self.buffer.storage.get(&key);
            if !self.buffer.storage.set(&key, &value) {
                return Err(BackupError::NoRoom);
            }
            written.push(Held { key, value, base });
        }
        Ok(gain)
    }

    /// The id of an earlier state of the game, or else a free one. `None` if it is here already.
    fn place_for(&self, id: GameId, game: &Game, known: &[String]) -> Option<GameId> {
        let (prefix, mut place) = (game_key(GameId::first(id.clues)), self.free_id(id));
        for key in known.iter().filter(|key| key.starts_with(&prefix)) {
            let Some((id, text)) = game_id(key).zip(self.buffer.storage.get(key)) else { continue };
            match read_game(id, &text) {
                Some((here, _)) if covers(&here, game) => return None,
                Some((here, _)) if covers(game, &here) => place = id,
                _ => {}
            }
        }
        Some(place)
    }
}
