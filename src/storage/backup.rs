//! Everything that is kept as one file, and such a file merged into what is here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::game_format;
use super::games::{GAME_PREFIX, game_id, game_key, read_game};
use super::items::Item;
use super::saved_data::SavedData;
use crate::app::game::Game;
use crate::app::route::GameId;
use crate::formats::text::BYTE_ORDER_MARK;

/// Room for all that a browser's storage holds, and for dozens of the longest collections.
pub const MAX_BACKUP_MIB: usize = 256;

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(rename = "honeycomb-sudoku")]
    version: u64,
    /// By their keys in storage.
    items: BTreeMap<String, Box<RawValue>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// The JSON breaks off on this line.
    Syntax(usize),
    Foreign,
    Newer,
    /// The item with this key cannot be read.
    Damaged(String),
    NoRoom,
}

/// What a file had that was not here yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub games: usize,
    /// Games that were here, and that the file had more moves or time for.
    pub updated: usize,
    pub results: usize,
    /// Drafts, texts, the sheet, lessons and settings.
    pub others: usize,
}

/// A game, its id, and when it was last played.
type Dated = (GameId, Game, u64);

impl File {
    fn parse(text: &str) -> Result<Self, BackupError> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let file: Self = serde_json::from_str(text).map_err(|error| {
            let is_broken = !error.is_data() && text.contains("\"honeycomb-sudoku\"");
            if is_broken { BackupError::Syntax(error.line()) } else { BackupError::Foreign }
        })?;
        match file.version {
            0 => Err(BackupError::Foreign),
            1..=VERSION => Ok(file),
            _ => Err(BackupError::Newer),
        }
    }
}

/// Whether `game` can stand for `other`, with not even an undone move lost.
fn covers(game: &Game, other: &Game) -> bool {
    let ((moves, done), (others, other_done)) = (game.history(), other.history());
    game.practice == other.practice
        && game.puzzle() == other.puzzle()
        && moves.starts_with(others)
        && (moves.len() > others.len() || done >= other_done)
}

/// Two states of one game as one: the further moves, and all the time and hints that they took.
fn joined(here: &Game, offered: &Game) -> Game {
    let (mut game, other) =
        if covers(here, offered) { (here.clone(), offered) } else { (offered.clone(), here) };
    if !game.is_solved() {
        game.score.hints = game.score.hints.max(other.score.hints);
        game.score.milliseconds = game.score.milliseconds.max(other.score.milliseconds);
    }
    game.daily = game.daily.or(other.daily);
    game
}

impl SavedData {
    pub fn export(&mut self) -> String {
        self.carry_over();
        let items = self.buffer.keys("").into_iter().filter_map(|key| {
            let text = self.exported(&key)?;
            let value = if text.starts_with('{') {
                RawValue::from_string(text)
            } else {
                to_raw_value(&text)
            };
            Some((key, value.ok()?))
        });
        let file = File { version: VERSION, items: items.collect() };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    /// `None` for what is unreadable, which would spoil the whole file.
    fn exported(&mut self, key: &str) -> Option<String> {
        match Item::of(key) {
            Item::Game => self
                .buffer
                .get(key)
                .filter(|text| game_id(key).and_then(|id| read_game(&id, text)).is_some()),
            Item::Collections(place) => Some(self.export_collections(place)),
            Item::Deleted | Item::Other => None,
            _ => self.buffer.get(key).filter(|text| self.merge(key, text).is_some()),
        }
    }

    /// Takes in all of the file, or else none of it. `now` is in milliseconds since 1970.
    pub fn import(&mut self, text: &str, now: u64) -> Result<Gain, BackupError> {
        let file = File::parse(text)?;
        self.carry_over();
        self.flush();
        if self.is_holding_work() {
            return Err(BackupError::NoRoom);
        }
        let waiting = std::mem::take(&mut self.buffer.held);
        let gain = self.hold_file(&file, now);
        let writes = std::mem::replace(&mut self.buffer.held, waiting);
        gain.and_then(|gain| {
            self.buffer.store_all(&writes).then_some(gain).ok_or(BackupError::NoRoom)
        })
    }

    fn hold_file(&mut self, file: &File, now: u64) -> Result<Gain, BackupError> {
        let (mut gain, mut games) = (Gain::default(), Vec::new());
        for (key, value) in &file.items {
            let text = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned());
            let damaged = || BackupError::Damaged(key.clone());
            match Item::of(key) {
                Item::Game if game_format::is_newer(&text) => return Err(BackupError::Newer),
                Item::Game => {
                    let id = game_id(key).ok_or_else(damaged)?;
                    let (game, played) = read_game(&id, &text).ok_or_else(damaged)?;
                    games.push((id, game, played.min(now)));
                }
                item => match (item, self.merge(key, &text).ok_or_else(damaged)?) {
                    (Item::Best, _) | (_, false) => {}
                    (Item::Result, true) => gain.results += 1,
                    (_, true) => gain.others += 1,
                },
            }
        }
        self.hold_games(games, &mut gain);
        Ok(gain)
    }

    /// Pairs each offered game with at most one that is here, the closest matches first.
    fn hold_games(&mut self, mut offered: Vec<Dated>, gain: &mut Gain) {
        let ids = self.buffer.keys(GAME_PREFIX).into_iter().filter_map(|key| game_id(&key));
        let ids = ids.filter(|id| offered.iter().any(|it| it.0.clues == id.clues));
        let read =
            |id| read_game(&id, &self.game_text(&id)?).map(|(game, played)| (id, game, played));
        let mut here: Vec<Dated> = ids.filter_map(read).collect();
        for (same_moves, same_id) in [(true, true), (true, false), (false, true), (false, false)] {
            let is_match = |ours: &Dated, theirs: &Dated| {
                let (ahead, behind) = (covers(&ours.1, &theirs.1), covers(&theirs.1, &ours.1));
                (!same_id || ours.0 == theirs.0)
                    && if same_moves { ahead && behind } else { ahead || behind }
            };
            offered.retain(|theirs| {
                let Some(index) = here.iter().position(|ours| is_match(ours, theirs)) else {
                    return true;
                };
                let (id, ours, played) = here.swap_remove(index);
                let game = joined(&ours, &theirs.1);
                if game != ours {
                    gain.updated += 1;
                    self.buffer
                        .hold(&game_key(&id), game_format::write(&game, played.max(theirs.2)));
                }
                false
            });
        }
        for (id, game, played) in offered {
            gain.games += 1;
            self.buffer.hold(&game_key(&self.free_id(id)), game_format::write(&game, played));
        }
    }
}
