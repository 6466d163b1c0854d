//! A kind's rules, learnt by doing: each kind of group, how to think, and a few cells to fill.

use super::Miss;
use crate::engine::generate::Generator;
use crate::engine::logic::{Candidate, Grid, Level, Step, Technique, instances};
use crate::engine::solve::Puzzle;
use crate::rules::{Board, Cell, CellSet, Digit, Group, GroupKind, Kind, Sudoku};

/// How many cells of a group the learner finds, and how many cells they fill.
const TAPS: usize = 3;
const FILLS: usize = 3;

#[derive(Clone, PartialEq)]
pub enum Task {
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
    tasks: Vec<Task>,
    at: usize,
    found: CellSet,
    done: bool,
    miss: Option<Miss>,
}

impl Primer {
    /// With the first `done` tasks behind the learner, unless that is all of them.
    pub fn new(kind: Kind, done: usize) -> Self {
        let puzzle = Generator::new(kind, Level::Easy, 0).flatten().next();
        let blank = puzzle.as_ref().map_or_else(|| kind.blank(), |it| it.variant().clone().into());
        let tasks = puzzle.and_then(|puzzle| tasks(&puzzle)).unwrap_or_default();
        let at = if done < tasks.len() { done } else { 0 };
        Self { kind, blank, tasks, at, found: CellSet::EMPTY, done: false, miss: None }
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
            Some(&Task::Obey(mut board, cell)) => {
                let tables = self.blank.tables();
                let holder = (board.cells_holding(digit) & tables.peers(cell)).first();
                board.set(cell, Some(digit));
                let broken = board.breaches(tables).first().map(|it| Miss::Breaks(it.rule));
                self.conclude(broken.or(holder.map(Miss::Present)));
                if self.done {
                    self.tasks[self.at] = Task::Obey(board, cell);
                }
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

fn tasks(puzzle: &Puzzle) -> Option<Vec<Task>> {
    let rules = if puzzle.variant().is_bare() { usual_rules(puzzle)? } else { added_rules(puzzle) };
    Some([rules, fills(puzzle)].concat())
}

/// The solution's digits in these cells alone.
fn showing(puzzle: &Puzzle, cells: CellSet) -> Board {
    let shape = puzzle.sudoku().shape();
    let digit = |cell| puzzle.solution().get(cell).filter(|_| cells.contains(cell));
    Board::from_digits(shape, shape.cells().iter().map(digit))
}

fn usual_rules(puzzle: &Puzzle) -> Option<Vec<Task>> {
    let shape = puzzle.sudoku().shape();
    let cell = shape.side().map_or(shape.cell(15), |side| shape.cell_at(side / 2, side / 2))?;
    let mut own =
        Vec::from_iter(shape.groups().iter().copied().filter(|it| it.cells.contains(cell)));
    own.dedup_by_key(|group| group.kind);
    let it = Candidate { cell, digit: puzzle.solution().get(cell)? };
    // A square's row lacks a digit only while it has a blank. The longest honeycomb row lacks two when full.
    let rows = shape.groups().iter().filter(|it| it.kind == GroupKind::Row);
    let row = *rows.max_by_key(|it| it.cells.len())?;
    let lacks = Task::Lacks(
        showing(puzzle, row.cells.iter().take(shape.digits().len() - 1).collect()),
        row,
    );
    Some(own.into_iter().map(|group| Task::Find(it, group)).chain([lacks]).collect())
}

/// The smallest pieces come first. Where the rules are only groups, the learner finds their cells.
fn added_rules(puzzle: &Puzzle) -> Vec<Task> {
    let (shape, tables) = (puzzle.sudoku().shape(), puzzle.sudoku().tables());
    if !tables.has_only_groups() {
        let mut pieces = Vec::from_iter(puzzle.variant().rules().iter().map(|it| it.reach(shape)));
        pieces.retain(|cells| cells.len() > 1);
        pieces.sort_by_key(|cells| cells.len());
        let obey = |&cells: &CellSet| {
            let cell = cells.iter().nth(1)?;
            Some(Task::Obey(showing(puzzle, cells.without(cell)), cell))
        };
        return pieces
            .iter()
            .step_by(pieces.len().div_ceil(FILLS).max(1))
            .filter_map(obey)
            .collect();
    }
    let added =
        Vec::from_iter(tables.groups().iter().copied().filter(|it| !shape.groups().contains(it)));
    let find = |group: Group, cell| {
        Some(Task::Find(Candidate { cell, digit: puzzle.solution().get(cell)? }, group))
    };
    if let Some(&group) = added.first().filter(|it| it.kind == GroupKind::KnightMove) {
        let around = |cell| {
            added.iter().filter(|it| it.cells.contains(cell)).flat_map(|it| it.cells).collect()
        };
        let starts = [41, 21].into_iter().filter_map(|number| shape.cell(number));
        return starts
            .filter_map(|cell| find(Group { cells: around(cell), ..group }, cell))
            .collect();
    }
    [added.first(), added.last()]
        .into_iter()
        .flatten()
        .filter_map(|&it| find(it, it.cells.iter().nth(2)?))
        .collect()
}

/// Singles that rows and columns, or the honeycomb's own groups, are enough to show. The board
/// gets more of its digits until it has one.
fn fills(puzzle: &Puzzle) -> Vec<Task> {
    let (shape, mut board, mut tasks) = (puzzle.sudoku().shape(), *puzzle.clues(), Vec::new());
    let technique =
        if shape.side().is_some() { Technique::HiddenSingle } else { Technique::NakedSingle };
    while let Some(blank) =
        board.blanks().iter().nth(board.blanks().len() / 2).filter(|_| tasks.len() < FILLS)
    {
        let grid = Grid::with_candidates(puzzle.sudoku().with(board), &|_| shape.digits());
        let step = instances(&grid, technique).into_iter().find(|step| is_plain(step, &board));
        let cell = step.as_ref().and_then(|it| it.cells.first()).unwrap_or(blank);
        tasks.extend(step.map(|step| Task::Fill(step, Box::new(grid))));
        board.set(cell, puzzle.solution().get(cell));
    }
    tasks
}

fn is_plain(step: &Step, board: &Board) -> bool {
    let Some(Candidate { cell, digit }) = step.place else { return false };
    let Some(group) = step.groups.first() else { return board.allowed(cell).len() == 1 };
    let lines = board
        .shape()
        .groups()
        .iter()
        .filter(|it| matches!(it.kind, GroupKind::Row | GroupKind::Column));
    let closed: CellSet = lines
        .filter(|it| it.cells.meets(board.cells_holding(digit)))
        .flat_map(|it| it.cells)
        .collect();
    (group.cells & board.blanks()).without(cell).is_subset(closed)
}
