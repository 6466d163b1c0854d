//! A hint on the board.

use super::{Flag, Scene};
use crate::app::game::{Hint, area};
use crate::app::session::ShownHint;
use crate::engine::logic::Step;

impl Scene {
    pub(super) fn show_hint(&mut self, shown: &ShownHint) {
        if let Some(explanation) = &shown.explanation {
            return self.show_explanation(explanation);
        }
        let flag = match shown.hint {
            Hint::Wrong(_) | Hint::Struck(_) => Flag::Wrong,
            Hint::Reveal(_) => Flag::Evidence,
            Hint::Step(ref step) => return self.show_area(step),
        };
        self.flag(shown.hint.area(), flag);
        self.letter(&shown.hint.letters(), vec![shown.hint.area()]);
    }

    /// Where to look for a step.
    pub(super) fn show_area(&mut self, step: &Step) {
        self.numbered.extend(&step.groups);
        self.flag(area(step), Flag::Area);
    }
}
