//! A hint on the board.

use super::{Arrow, Flag, Role, Scene};
use crate::engine::logic::{Detail, Grid, Step, Technique};
use crate::play::game::Hint;
use crate::play::session::{ShownHint, Stage};
use crate::rules::{Board, CellSet, DigitSet, Group};

impl Scene {
    pub(super) fn show_hint(&mut self, shown: &ShownHint, board: &Board) {
        let (cells, flag) = match &shown.hint {
            Hint::Wrong(it) | Hint::Struck(it) => (CellSet::of(it.cell), Flag::Wrong),
            Hint::Reveal(it) => (CellSet::of(it.cell), Flag::Evidence),
            Hint::Step(step) if shown.stage() == Stage::Look => (area(step), Flag::Area),
            Hint::Step(step) => return self.show_step(step, &shown.grid, board),
        };
        self.flag(cells, flag);
        self.flag(cells, Flag::Named);
    }

    fn show_step(&mut self, step: &Step, grid: &Grid, board: &Board) {
        let shape = self.shape;
        self.flag(area(step), Flag::Area);
        for cell in shape.cells() {
            let placed: DigitSet =
                step.place.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
            let (key, struck) =
                (step.evidence(cell) & grid.candidates(cell), step.eliminated(cell));
            let blocks = step.detail == Detail::Single
                && board.get(cell).is_some_and(|digit| match step.technique {
                    Technique::NakedSingle => shape.peers(cell).meets(step.cells),
                    _ => {
                        step.digits.contains(digit)
                            && shape.peers(cell).meets(area(step) & board.blanks())
                    }
                });
            let look = self.edit(cell);
            if !(key | struck | placed).is_empty() {
                (look.lent, look.corner) = (grid.candidates(cell) - look.marks, DigitSet::EMPTY);
                look.cast(look.marks - grid.candidates(cell), Role::Idle);
                look.flag(Flag::Named);
            }
            for (digits, role) in [(key, Role::Key), (struck, Role::Struck), (placed, Role::Placed)]
            {
                look.cast(digits, role);
            }
            if blocks || !(key | placed).is_empty() {
                look.flag(Flag::Evidence);
            }
        }
        if let Detail::Chain(nodes) = &step.detail {
            for (index, link) in
                nodes.windows(2).enumerate().filter(|(_, it)| it[0].digit == it[1].digit)
            {
                let arrow = |to| Arrow {
                    digit: link[0].digit,
                    from: link[0].cells,
                    to,
                    forces: index % 2 == 0,
                };
                self.arrows.extend(link[1].cells.iter().map(arrow));
            }
        }
    }
}

fn area(step: &Step) -> CellSet {
    let cells = |group: &Group| group.cells;
    step.groups.iter().map(cells).reduce(|all, more| all | more).unwrap_or(step.cells)
}
