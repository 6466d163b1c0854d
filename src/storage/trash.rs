//! Deleted games. They can be brought back for as long as nothing else needs their room.

use super::games::game_key;
use super::saved_data::SavedData;
use crate::app::route::GameId;

pub(super) const TRASH_PREFIX: &str = "deleted:";

/// What a deleted game's key says.
struct Deletion {
    key: String,
    /// A later deletion has a higher number.
    number: u64,
    id: GameId,
}

impl Deletion {
    fn from_key(key: String) -> Option<Self> {
        let (number, id) = key.strip_prefix(TRASH_PREFIX)?.split_once(':')?;
        let number = number.parse().ok()?;
        let id = GameId::parse(id)?;
        Some(Self { key, number, id })
    }
}

impl SavedData {
    /// Moves a game to the trash. Its result stays in the log.
    pub fn delete(&mut self, id: &GameId) {
        self.carry_over();
        if let Some(text) = self.game_text(id) {
            let number = self.last_deleted().map_or(1, |last| last.number.saturating_add(1));
            self.buffer.remove(&game_key(id));
            // The work that waits for room has the first claim on what this frees.
            self.flush();
            self.put(&format!("{TRASH_PREFIX}{number:06}:{id}"), text);
        }
    }

    /// How many deletions can be undone.
    pub fn deleted(&self) -> usize {
        self.buffer.keys(TRASH_PREFIX).len()
    }

    /// Brings back the last deleted game, beside any that has taken its id since.
    pub fn undelete(&mut self) -> Option<GameId> {
        let Deletion { key, id, .. } = self.last_deleted()?;
        let text = self.buffer.get(&key)?;
        let id = self.free_id(id);
        self.buffer.remove(&key);
        self.put(&game_key(&id), text);
        Some(id)
    }

    fn last_deleted(&self) -> Option<Deletion> {
        self.buffer.keys(TRASH_PREFIX).into_iter().rev().find_map(Deletion::from_key)
    }

    /// Moves the deleted games to memory, behind the other held writes and the latest first.
    pub(super) fn hold_trash(&mut self) {
        for key in self.buffer.tiers.local_entries(TRASH_PREFIX).keys().rev() {
            self.buffer.evict(key);
        }
    }
}
