//! A board's rules, learnt by doing: each kind of group, how to think, and a few cells to fill.

use super::Miss;
use crate::engine::generate::Generator;
use crate::engine::logic::{Candidate, Grid, Level, Step, Technique, instances};
use crate::rules::{Board, Cell, CellSet, Digit, Group, GroupKind, Shape};

/// How many cells of a group the learner finds, and how many cells they fill.
const TAPS: usize = 3;
const FILLS: usize = 3;

#[derive(Clone, PartialEq)]
pub enum Task {
    /// Tap cells of the group, where the digit may not come again.
    Find(Candidate, Group),
    /// Press a digit that the group lacks. The board holds only that group.
    Lacks(Board, Group),
    /// Make a single: tap its cell if the step has a group, and else press its digit.
    Fill(Step, Box<Grid>),
}

#[derive(Clone, PartialEq)]
pub struct Primer {
    pub shape: Shape,
    tasks: Vec<Task>,
    at: usize,
    found: CellSet,
    done: bool,
    miss: Option<Miss>,
}

impl Primer {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            tasks: tasks(shape).unwrap_or_default(),
            at: 0,
            found: CellSet::EMPTY,
            done: false,
            miss: None,
        }
    }

    /// `None` once the lesson is over.
    pub fn task(&self) -> Option<&Task> {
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
        if std::mem::take(&mut self.done) {
            (self.at, self.found) = (self.at + 1, CellSet::EMPTY);
        }
    }

    pub fn tap(&mut self, cell: Cell) {
        match self.tasks.get(self.at).filter(|_| !self.done) {
            Some(&Task::Find(it, group)) if cell != it.cell => {
                self.miss = (!group.cells.contains(cell)).then_some(Miss::Outside(cell, group));
                self.found |= CellSet::of(cell) & group.cells;
                self.done = self.taps_left() == 0;
            }
            Some(Task::Fill(Step { place: Some(it), groups, .. }, grid)) if !groups.is_empty() => {
                let outside =
                    (!groups[0].cells.contains(cell)).then_some(Miss::Outside(cell, groups[0]));
                self.conclude(outside.or(Miss::of(grid, Candidate { cell, digit: it.digit })));
            }
            _ => {}
        }
    }

    pub fn press(&mut self, digit: Digit) {
        match self.tasks.get(self.at).filter(|_| !self.done) {
            Some(Task::Lacks(board, _)) => {
                self.conclude(board.cells_holding(digit).first().map(Miss::Present))
            }
            Some(Task::Fill(Step { place: Some(it), groups, .. }, grid)) if groups.is_empty() => {
                self.conclude(Miss::of(grid, Candidate { cell: it.cell, digit }));
            }
            _ => {}
        }
    }

    fn conclude(&mut self, miss: Option<Miss>) {
        (self.miss, self.done) = (miss, miss.is_none());
    }
}

fn tasks(shape: Shape) -> Option<Vec<Task>> {
    let (start, technique) = match shape {
        Shape::Honeycomb => (15, Technique::NakedSingle),
        _ => (31, Technique::HiddenSingle),
    };
    let puzzle = Generator::new(shape, Level::Easy, 0).flatten().next()?;
    let (cell, solution) = (shape.cell(start)?, puzzle.solution());
    let mut own: Vec<Group> =
        shape.groups().iter().copied().filter(|it| it.cells.contains(cell)).collect();
    own.dedup_by_key(|group| group.kind);
    let it = Candidate { cell, digit: solution.get(cell)? };
    let mut tasks: Vec<Task> = own.into_iter().map(|group| Task::Find(it, group)).collect();

    // A classic row lacks a digit only while it has a blank. The longest honeycomb row lacks two when full.
    let row = *shape
        .groups()
        .iter()
        .filter(|it| it.kind == GroupKind::Row)
        .max_by_key(|it| it.cells.len())?;
    let shown: CellSet = row.cells.iter().take(shape.digits().len() - 1).collect();
    let digits =
        shape.cells().iter().map(|cell| solution.get(cell).filter(|_| shown.contains(cell)));
    tasks.push(Task::Lacks(Board::from_digits(shape, digits), row));

    let mut grid = Grid::new(&puzzle);
    for _ in 0..FILLS {
        let step = instances(&grid, technique).into_iter().next()?;
        tasks.push(Task::Fill(step.clone(), Box::new(grid.clone())));
        grid.apply(&step);
    }
    Some(tasks)
}
