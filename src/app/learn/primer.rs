//! A kind's rules, learnt by doing: each kind of group, how to think, and a few cells to fill.

use super::Miss;
use super::primer_tasks::tasks;
use crate::engine::generate::Generator;
use crate::engine::logic::{Candidate, Grid, Level, Step};
use crate::rules::{Board, Cell, CellSet, Digit, Group, Kind, Sudoku};

/// How many cells of a group the learner finds.
const TAPS: usize = 3;

#[derive(Clone, PartialEq)]
pub enum PrimerTask {
    /// Tap cells of the group, where the digit may not come again.
    Find(Candidate, Group),
    /// Press a digit that the group lacks. The board holds only that group.
    Lacks(Board, Group),
    /// Press a digit that a cage, line or dot lets this cell hold. The board holds only its other cells.
    Obey(Board, Cell),
    /// Make a single: tap its cell if the step has a group, and else press its digit.
    Fill(Step, Box<Grid>),
}

#[derive(Clone, PartialEq)]
pub struct Primer {
    pub kind: Kind,
    /// The lesson's rules, on an empty board.
    pub blank: Sudoku,
    tasks: Vec<PrimerTask>,
    at: usize,
    found: CellSet,
    done: bool,
    miss: Option<Miss>,
}

impl Primer {
    /// Starts after the first `done` tasks, or from the beginning if that is all of them.
    pub fn new(kind: Kind, done: usize) -> Self {
        let puzzle = Generator::new(kind, Level::Easy, 0).flatten().next();
        let (blank, tasks) = match puzzle {
            Some(puzzle) => (puzzle.variant().clone().into(), tasks(&puzzle).unwrap_or_default()),
            None => (kind.blank(), Vec::new()),
        };
        let at = if done < tasks.len() { done } else { 0 };
        Self { kind, blank, tasks, at, found: CellSet::EMPTY, done: false, miss: None }
    }

    /// `None` once the lesson is over.
    pub fn task(&self) -> Option<&PrimerTask> {
        self.tasks.get(self.at)
    }

    /// How many tasks are behind the learner, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.at, self.tasks.len())
    }

    pub fn found(&self) -> CellSet {
        self.found
    }

    pub fn taps_left(&self) -> usize {
        TAPS.saturating_sub(self.found.len())
    }

    pub fn is_task_done(&self) -> bool {
        self.done
    }

    pub fn miss(&self) -> Option<Miss> {
        self.miss
    }

    pub fn next(&mut self) {
        if self.done {
            self.done = false;
            self.at += 1;
            self.found = CellSet::EMPTY;
        }
    }

    pub fn tap(&mut self, cell: Cell) {
        if self.done {
            return;
        }
        match self.tasks.get(self.at) {
            Some(&PrimerTask::Find(shown, group)) if cell != shown.cell => {
                if group.cells.contains(cell) {
                    self.found.insert(cell);
                    self.miss = None;
                } else {
                    self.miss = Some(Miss::Outside(cell, group));
                }
                self.done = self.taps_left() == 0;
            }
            Some(PrimerTask::Fill(Step { place: Some(single), groups, .. }, grid))
                if !groups.is_empty() =>
            {
                let miss = if groups[0].cells.contains(cell) {
                    Miss::of(grid, Candidate { cell, digit: single.digit })
                } else {
                    Some(Miss::Outside(cell, groups[0]))
                };
                self.conclude(miss);
            }
            _ => {}
        }
    }

    pub fn press(&mut self, digit: Digit) {
        if self.done {
            return;
        }
        match self.tasks.get(self.at) {
            Some(PrimerTask::Lacks(board, _)) => {
                self.conclude(board.cells_holding(digit).first().map(Miss::Present));
            }
            Some(&PrimerTask::Obey(mut board, cell)) => {
                let tables = self.blank.tables();
                let holder = (board.cells_holding(digit) & tables.peers(cell)).first();
                board.set(cell, Some(digit));
                let broken = board.breaches(tables).first().map(|breach| Miss::Breaks(breach.rule));
                self.conclude(broken.or(holder.map(Miss::Present)));
                if self.done {
                    self.tasks[self.at] = PrimerTask::Obey(board, cell);
                }
            }
            Some(PrimerTask::Fill(Step { place: Some(single), groups, .. }, grid))
                if groups.is_empty() =>
            {
                self.conclude(Miss::of(grid, Candidate { cell: single.cell, digit }));
            }
            _ => {}
        }
    }

    fn conclude(&mut self, miss: Option<Miss>) {
        self.miss = miss;
        self.done = miss.is_none();
    }
}
