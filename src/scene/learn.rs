//! The scenes of lessons and drills.

use super::{Flag, Role, Scene};
use crate::app::explanation::Explanation;
use crate::app::learn::{Drill, Help, Miss, Primer, Task};
use crate::rules::{Board, Cell, CellSet, DigitSet, GroupKind};

impl Scene {
    /// An explanation by itself, apart from any game.
    pub fn of_explanation(explanation: &Explanation) -> Self {
        let mut scene = Self::of(explanation.grid.board());
        scene.show_explanation(explanation);
        scene
    }

    pub fn of_drill(drill: &Drill, cursor: Option<Cell>) -> Self {
        let grid = drill.grid();
        let mut scene = Self::of(grid.board());
        // With its candidates in view, a single would be no exercise.
        for cell in grid.open().filter(|_| !drill.step().technique.is_single()) {
            scene.edit(cell).marks = grid.candidates(cell);
        }
        match &drill.explanation {
            Some(explanation) => scene.show_explanation(explanation),
            None if drill.help() == Help::Look => scene.show_area(drill.step()),
            // A click on a digit lights its candidates, which is how fish and chains are found.
            None => cursor.into_iter().for_each(|cell| scene.light(grid.board().get(cell))),
        }
        if !drill.is_solved() {
            scene.choose(cursor);
        }
        if let Some(miss) = drill.miss() {
            scene.letter(&drill.letters(), miss.named());
            if let Miss::Sees { group, .. } = miss {
                scene.framed.push(group.cells);
            }
        }
        scene
    }

    pub fn of_primer(primer: &Primer, cursor: Option<Cell>) -> Self {
        let mut scene = Self::of(&Board::empty(primer.shape));
        let is_done = primer.is_task_done();
        match primer.task() {
            Some(&Task::Find(it, group)) => {
                scene.edit(it.cell).digit = Some(it.digit);
                scene.flag(CellSet::of(it.cell), Flag::Target);
                scene.flag(CellSet::of(it.cell), Flag::Named);
                scene.flag(
                    primer
                        .shape
                        .cell(group.number)
                        .filter(|_| group.kind == GroupKind::Ring)
                        .into_iter()
                        .collect(),
                    Flag::Named,
                );
                scene.flag(if is_done { group.cells } else { primer.found() }, Flag::Area);
                let closed = if is_done { group.cells.without(it.cell) } else { primer.found() };
                scene.show(closed, DigitSet::of(it.digit), Some(Role::False));
                scene.framed.extend(is_done.then_some(group.cells));
            }
            Some(Task::Lacks(board, group)) => {
                scene = Self::of(board);
                scene.framed.push(group.cells);
            }
            Some(Task::Fill(step, grid)) if is_done => {
                scene = Self::of_explanation(&Explanation::new(step.clone(), (**grid).clone()))
            }
            Some(Task::Fill(step, grid)) => {
                scene = Self::of(grid.board());
                match step.place.filter(|_| step.groups.is_empty()) {
                    Some(it) => {
                        scene.guide(it.cell);
                        scene.flag(step.cells, Flag::Target);
                        scene.flag(step.cells, Flag::Named);
                    }
                    None => {
                        scene.show_area(step);
                        scene.light(step.digits.only());
                    }
                }
            }
            None => {}
        }
        scene.flag(CellSet::from_iter(cursor), Flag::Cursor);
        scene.show_miss(primer.miss());
        scene
    }

    /// The cell that the next digit goes to.
    pub fn choose(&mut self, cursor: Option<Cell>) {
        self.flag(CellSet::from_iter(cursor), Flag::Cursor);
        self.flag(CellSet::from_iter(cursor), Flag::Selected);
    }

    fn show_miss(&mut self, miss: Option<Miss>) {
        let (cells, group) = match miss {
            Some(Miss::Sees { it, by, group }) => {
                (CellSet::of(it.cell) | CellSet::of(by), Some(group))
            }
            Some(Miss::Outside(cell, group)) => (CellSet::of(cell), Some(group)),
            Some(Miss::Gone(it) | Miss::IsAnswer(it)) => (CellSet::of(it.cell), None),
            Some(Miss::NotForced(cell, _) | Miss::Present(cell)) => (CellSet::of(cell), None),
            _ => return,
        };
        self.flag(cells, Flag::Named);
        if let Some(group) = group {
            self.framed.push(group.cells);
            self.name_group(group);
        }
    }
}
