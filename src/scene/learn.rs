//! The scenes of lessons and drills.

use super::{Flag, Role, Scene};
use crate::app::explanation::Explanation;
use crate::app::learn::{Drill, Help, Miss, Primer, PrimerTask};
use crate::engine::logic::{Candidate, Step};
use crate::rules::{Cell, CellSet, DigitSet, Group, GroupKind};

impl Scene {
    /// An explanation by itself, apart from any game.
    pub fn of_explanation(explanation: &Explanation) -> Self {
        let mut scene = Self::of(explanation.grid.sudoku());
        scene.show_explanation(explanation);
        scene
    }

    pub fn of_drill(drill: &Drill, cursor: Option<Cell>) -> Self {
        let grid = drill.grid();
        let mut scene = Self::of(grid.sudoku());
        // A drill on placing a digit shows no candidates, because they would give the answer away.
        if !drill.places() {
            for cell in grid.open() {
                scene.edit(cell).marks = grid.candidates(cell);
            }
        }
        match &drill.explanation {
            Some(explanation) => scene.show_explanation(explanation),
            None if drill.help() == Help::Look => scene.show_area(drill.step()),
            // A click on a digit lights its candidates, which is how fish and chains are found.
            None => scene.light(cursor.and_then(|cell| grid.board().get(cell))),
        }
        if !drill.is_solved() {
            scene.choose(cursor);
        }
        if let Some(miss) = drill.miss() {
            scene.add_letters(&drill.letters(), miss.named());
            if let Miss::Sees { group, .. } = miss {
                scene.framed.push(group.cells);
            }
        }
        scene
    }

    pub fn of_primer(primer: &Primer, cursor: Option<Cell>) -> Self {
        let mut scene = match primer.task() {
            Some(PrimerTask::Lacks(board, _) | PrimerTask::Obey(board, _)) => {
                Self::of(primer.blank.with(*board))
            }
            Some(PrimerTask::Fill(_, grid)) => Self::of(grid.sudoku()),
            Some(PrimerTask::Find(..)) | None => Self::of(&primer.blank),
        };
        match primer.task() {
            Some(&PrimerTask::Find(placed, group)) => scene.show_find_task(primer, placed, group),
            Some(PrimerTask::Lacks(_, group)) => scene.framed.push(group.cells),
            Some(&PrimerTask::Obey(_, cell)) => scene.flag(CellSet::of(cell), Flag::Evidence),
            Some(PrimerTask::Fill(step, _)) => scene.show_fill_task(primer, step),
            None => {}
        }
        if let Some(cell) = cursor {
            scene.edit(cell).flag(Flag::Cursor);
        }
        match primer.miss() {
            Some(Miss::Sees { group, .. } | Miss::Outside(_, group)) => {
                scene.framed.push(group.cells);
            }
            Some(Miss::Present(cell)) => scene.framed.push(CellSet::of(cell)),
            _ => {}
        }
        scene
    }

    /// Shows a placed digit, and crosses it out in the cells of its group that have been found.
    fn show_find_task(&mut self, primer: &Primer, placed: Candidate, group: Group) {
        self.edit(placed.cell).digit = Some(placed.digit);
        self.flag(CellSet::of(placed.cell), Flag::Evidence);
        if group.kind == GroupKind::Ring {
            self.name_group(group);
        }
        let is_done = primer.is_task_done();
        let closed = if is_done { group.cells.without(placed.cell) } else { primer.found() };
        self.flag(closed, Flag::Area);
        self.show(closed, DigitSet::of(placed.digit), Some(Role::False));
        if is_done {
            self.framed.push(group.cells);
        }
    }

    /// Shows where to look for a single, and its digit once the task is done.
    fn show_fill_task(&mut self, primer: &Primer, step: &Step) {
        let Some(answer) = step.place else { return };
        let is_done = primer.is_task_done();
        if is_done {
            self.edit(answer.cell).digit = Some(answer.digit);
        }
        if let Some(group) = step.groups.first() {
            self.flag(group.cells, Flag::Area);
            self.light(Some(answer.digit));
        } else {
            self.guide(answer.cell);
        }
        if is_done || step.groups.is_empty() {
            self.flag(step.cells, Flag::Evidence);
        }
    }

    /// Marks the cell that the next digit goes to.
    pub fn choose(&mut self, cursor: Option<Cell>) {
        if let Some(cell) = cursor {
            self.edit(cell).flag(Flag::Cursor);
            self.edit(cell).flag(Flag::Selected);
        }
    }
}
