//! A moment as a game in progress, which is saved nowhere.

use super::{Moment, MomentKind, game_before};
use crate::app::game::{FoundHint, Game, Hint, Move};
use crate::app::session::{Intent, Select, Session};

impl Moment {
    /// The board as it was just before, to be played on. Earlier mistakes are marked.
    pub fn retry(&self, reviewed: &Session) -> Session {
        let mut session = reviewed.followed_by(game_before(reviewed.game(), self.event));
        session.apply(Intent::Dismiss, 0);
        if !self.earlier_mistakes.is_empty() {
            session.apply(Intent::Check, 0);
        }
        if let MomentKind::Wrong(mistake) = &self.kind {
            session.apply(Intent::Select(Select::Focus(mistake.candidate.cell)), 0);
        }
        session
    }

    /// As [`Self::retry`], with the first step of its route on screen.
    pub fn shown(&self, reviewed: &Session) -> Session {
        let mut session = self.retry(reviewed);
        if let Some(hint) = self.hint(session.game()) {
            session.show_hint(hint);
        }
        session
    }

    fn hint(&self, before: &Game) -> Option<FoundHint> {
        if let MomentKind::Hint(taken) = &self.kind
            && matches!(taken.leads_to, Some(Move::Erase(_) | Move::Mark(..)))
        {
            return Hint::first_mistake(before).map(FoundHint::Lone);
        }
        Some(FoundHint::Route(Box::new(self.route.clone()?)))
    }
}
