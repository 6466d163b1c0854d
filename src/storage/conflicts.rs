//! Writes that waited for room while another tab wrote to the same key.

use super::buffer::WriteConflict;
use super::game_format;
use super::games::{game_id, game_key};
use super::saved_data::{SaveWarning, SavedData};
use super::tiers::REMOVED;
use crate::app::game::Game;
use crate::app::route::GameId;

fn game_in(text: &str) -> Option<Game> {
    game_format::read(text).map(|(game, _)| game)
}

impl SavedData {
    /// The id under which this tab's moves on a game now are.
    pub(super) fn follow(&mut self, id: GameId) -> GameId {
        self.reconcile();
        let moves = std::mem::take(&mut self.moved);
        match moves.into_iter().rfind(|(from, _)| *from == id) {
            Some((_, to)) => to,
            None => id,
        }
    }

    /// Settles each held write that another tab has overtaken, so that neither side is lost.
    pub(super) fn reconcile(&mut self) {
        (self.settle_conflicts)(self);
    }

    pub(super) fn merge_conflicts(&mut self) {
        for conflict in self.buffer.take_conflicts() {
            let WriteConflict { key, ours, theirs } = &conflict;
            // A removal gives way to a value that this tab has not seen.
            if *ours.value == *REMOVED || ours.value == *theirs {
                continue;
            }
            if let Some(id) = game_id(key)
                && let Some(our_game) = game_in(&ours.value)
            {
                self.reconcile_game(id, &our_game, &conflict);
            } else if self.merge(key, &ours.value).is_none() {
                self.hold_aside(key, &ours.value);
            }
        }
    }

    fn reconcile_game(&mut self, id: GameId, ours: &Game, conflict: &WriteConflict) {
        let base = conflict.ours.base.as_deref().and_then(game_in);
        let is_untouched =
            |game: &Game| base.as_ref().is_some_and(|base| base.history() == game.history());
        let place = match game_in(&conflict.theirs) {
            Some(theirs) if is_untouched(&theirs) => id,
            Some(theirs) if is_untouched(ours) || theirs.continues(ours) => return,
            Some(theirs) if ours.continues(&theirs) => id,
            _ => {
                let copy = self.free_id(id.clone());
                self.moved.push((id, copy.clone()));
                self.warning = Some(SaveWarning::Parted);
                copy
            }
        };
        self.buffer.hold(&game_key(&place), conflict.ours.value.to_string());
    }
}
