//! The scenes of lessons and drills.

use super::{Flag, Role, Scene};
use crate::app::explanation::Explanation;
use crate::app::learn::{Drill, Help, Miss, Primer, Task};
use crate::engine::logic::Step;
use crate::rules::{Cell, CellSet, DigitSet, GroupKind};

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
        // With its candidates in view, a single would be no exercise.
        for cell in grid.open().filter(|_| !drill.places()) {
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
        let (is_done, blank) = (primer.is_task_done(), &primer.blank);
        let mut scene = match primer.task() {
            Some(Task::Lacks(board, _) | Task::Obey(board, _)) => Self::of(blank.with(*board)),
            Some(Task::Fill(_, grid)) => Self::of(grid.sudoku()),
            _ => Self::of(blank),
        };
        match primer.task() {
            Some(&Task::Find(it, group)) => {
                scene.edit(it.cell).digit = Some(it.digit);
                scene.flag(CellSet::of(it.cell), Flag::Evidence);
                if group.kind == GroupKind::Ring {
                    scene.name_group(group);
                }
                let closed = if is_done { group.cells.without(it.cell) } else { primer.found() };
                scene.flag(closed, Flag::Area);
                scene.show(closed, DigitSet::of(it.digit), Some(Role::False));
                scene.framed.extend(is_done.then_some(group.cells));
            }
            Some(Task::Lacks(_, group)) => scene.framed.push(group.cells),
            Some(&Task::Obey(_, cell)) => scene.flag(CellSet::of(cell), Flag::Evidence),
            Some(Task::Fill(step @ Step { place: Some(it), .. }, _)) => {
                if is_done {
                    scene.edit(it.cell).digit = Some(it.digit);
                }
                match step.groups.first() {
                    Some(group) => scene.flag(group.cells, Flag::Area),
                    None => scene.guide(it.cell),
                }
                scene.light(Some(it.digit).filter(|_| !step.groups.is_empty()));
                scene
                    .flag(step.cells.filter(|_| is_done || step.groups.is_empty()), Flag::Evidence);
            }
            _ => {}
        }
        scene.flag(CellSet::from_iter(cursor), Flag::Cursor);
        match primer.miss() {
            Some(Miss::Sees { group, .. } | Miss::Outside(_, group)) => {
                scene.framed.push(group.cells)
            }
            Some(Miss::Present(cell)) => scene.framed.push(CellSet::of(cell)),
            _ => {}
        }
        scene
    }

    /// The cell that the next digit goes to.
    pub fn choose(&mut self, cursor: Option<Cell>) {
        self.flag(CellSet::from_iter(cursor), Flag::Cursor);
        self.flag(CellSet::from_iter(cursor), Flag::Selected);
    }
}
