//! Writes that waited for room while another tab wrote to the same key.

use super::buffer::Held;
use super::game_format;
use super::games::{game_id, game_key};
use super::saved_data::{SaveWarning, SavedData};
use crate::app::game::Game;
use crate::app::route::GameId;

impl SavedData {
    /// The id under which this tab's moves on a game now are.
    pub(super) fn follow(&mut self, id: GameId) -> GameId {
        self.reconcile();
        let moved =
            self.moved.iter().rfind(|(from, _)| *from == id).map_or(id, |(_, to)| to.clone());
        self.moved.clear();
        moved
    }

    /// Settles each held write that another tab has overtaken, so that neither side is lost.
    pub(super) fn reconcile(&mut self) {
        while let Some((Held { key, value, base }, stored)) = self.buffer.take_overtaken() {
            let game = |text: &str| game_format::read(text).map(|(game, _)| game);
            let Some((id, ours)) = game_id(&key).zip(game(&value)) else {
                self.merge(&key, &value);
                continue;
            };
            let (theirs, base) = (game(&stored), base.as_deref().and_then(game));
            let untouched =
                |it: &Game| base.as_ref().is_some_and(|base| base.history() == it.history());
            let place = match theirs {
                Some(theirs) if untouched(&theirs) => id,
                Some(theirs) if untouched(&ours) || theirs.continues(&ours) => continue,
                Some(theirs) if ours.continues(&theirs) => id,
                _ => {
                    let copy = self.free_id(id.clone());
                    self.moved.push((id, copy.clone()));
                    self.warning = Some(SaveWarning::Parted);
                    copy
                }
            };
            self.buffer.hold(&game_key(&place), value);
        }
    }
}
