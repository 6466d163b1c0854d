//! A hint on the board.

use super::{Flag, Scene};
use crate::app::game::{Hint, area};
use crate::app::session::ShownHint;
use crate::engine::logic::Step;

impl Scene {
    pub(super) fn show_hint(&mut self, shown: &ShownHint) {
        if let Some(explanation) = &shown.explanation {
            self.show_explanation(explanation);
            return;
        }
        match &shown.hint {
            Hint::Wrong(_) | Hint::Struck(_) => self.point_at(&shown.hint, Flag::Wrong),
            Hint::Reveal(_) => self.point_at(&shown.hint, Flag::Evidence),
            Hint::Step(step) => self.show_area(step),
        }
    }

    /// Flags the hint's cells, and gives them their letters.
    fn point_at(&mut self, hint: &Hint, flag: Flag) {
        self.flag(hint.area(), flag);
        self.add_letters(&hint.letters(), vec![hint.area()]);
    }

    /// Shades the cells in which to look for a step.
    pub(super) fn show_area(&mut self, step: &Step) {
        self.numbered.extend(&step.groups);
        self.flag(area(step), Flag::Area);
    }
}
