//! A hint on the board.

use super::{Flag, Scene};
use crate::play::game::Hint;
use crate::play::session::ShownHint;

impl Scene {
    pub(super) fn show_hint(&mut self, shown: &ShownHint) {
        if let Some(walk) = &shown.walk {
            return self.show_walk(walk);
        }
        let flag = match shown.hint {
            Hint::Wrong(_) | Hint::Struck(_) => Flag::Wrong,
            Hint::Reveal(_) => Flag::Evidence,
            Hint::Step(ref step) => {
                step.groups.iter().for_each(|&group| self.name_group(group));
                Flag::Area
            }
        };
        self.flag(shown.hint.area(), flag);
        self.flag(shown.hint.area(), Flag::Named);
    }
}
