//! A hint on the board.

use super::{Flag, Scene};
use crate::app::game::{Hint, area};
use crate::app::session::{ShownHint, ShownRoute};
use crate::engine::logic::{Detail, Step};
use crate::rules::CellSet;

impl Scene {
    pub(super) fn show_hint(&mut self, shown: &ShownHint) {
        match (&shown.explanation, &shown.route, &shown.hint) {
            (Some(explanation), ..) => self.show_explanation(explanation),
            (None, Some(route), _) => {
                self.show_area(route.step());
                self.lend_candidates(route);
            }
            (None, None, Hint::Reveal(_)) => self.point_at(&shown.hint, Flag::Evidence),
            (None, None, _) => self.point_at(&shown.hint, Flag::Wrong),
        }
        if let Some(shown_route) = &shown.route {
            let goal = CellSet::of(shown_route.route.goal().cell);
            self.flag(goal, Flag::Goal);
            self.flag(goal, Flag::Named);
        }
    }

    /// Shows the candidates among which to look for the step, in the cells that have no marks.
    fn lend_candidates(&mut self, route: &ShownRoute) {
        let step = route.step();
        let cells = match step.detail {
            // These are found from the digits alone, and a lone candidate would give the answer away.
            Detail::Single | Detail::Sum(_) if step.place.is_some() => return,
            Detail::Sum(_) | Detail::Required(..) => step.cells,
            _ => area(step),
        };
        let grid = route.grid();
        for cell in cells & grid.open() {
            let look = self.cell(cell);
            if look.marks.is_empty() && look.corner.is_empty() {
                self.show(CellSet::of(cell), grid.candidates(cell), None);
            }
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
