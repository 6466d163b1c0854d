//! The hints from a position on, before they have words.

use std::fmt;

use serde::Serialize;

use crate::engine::logic::{Grid, RouteLimit, RouteSequence, Step};
use crate::engine::solve::Effort;
use crate::rules::{Board, Cell};

/// Where a hint stands on the route to one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Heading {
    /// The cell that the route's last step fills, from 1 in reading order.
    pub cell: usize,
    /// The hint's number on the route, from 1.
    pub step: usize,
    /// How many steps the route has.
    pub steps: usize,
}

/// Why no hints lead to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellError {
    /// The board has no cell with that number.
    Missing {
        /// The number that was asked for.
        cell: usize,
        /// How many cells the board has.
        cells: usize,
    },
    /// The cell with this number has its digit already.
    Filled(usize),
}

// The library alone reads only the steps. The command and the script also say how they end.
#[cfg_attr(not(any(feature = "cli", target_arch = "wasm32")), allow(dead_code))]
pub struct HintPath {
    pub start: Grid,
    pub steps: Vec<(Step, Heading)>,
    /// The digits after the last step.
    pub end: Board,
    /// The search reached its limit or was stopped, so logic may get further.
    pub gave_up: bool,
}

impl HintPath {
    /// The start's candidates must leave exactly one solution.
    pub fn search(
        start: Grid,
        limit: RouteLimit,
        effort: Effort,
        go_on: &dyn Fn() -> bool,
    ) -> Self {
        let sequence = RouteSequence::search(&start, limit, effort, go_on);
        let mut steps = Vec::new();
        for route in sequence.routes {
            let cell = route.digit.cell.number();
            let count = route.steps.len();
            for (number, step) in (1..).zip(route.steps) {
                steps.push((step, Heading { cell, step: number, steps: count }));
            }
        }
        steps.truncate(limit.steps.unwrap_or(usize::MAX));
        let mut end = *start.board();
        for digit in steps.iter().filter_map(|(step, _)| step.place) {
            end.set(digit.cell, Some(digit.digit));
        }
        Self { start, steps, end, gave_up: sequence.gave_up }
    }

    #[cfg_attr(not(any(feature = "cli", target_arch = "wasm32")), allow(dead_code))]
    pub fn is_solved(&self) -> bool {
        self.end.blanks().is_empty()
    }

    /// Describes each step, given the position that it is shown in.
    pub fn replay<S>(&self, describe: impl Fn(&Step, &Grid, Heading) -> S) -> Vec<S> {
        let mut grid = self.start.clone();
        let mut descriptions = Vec::with_capacity(self.steps.len());
        for (step, heading) in &self.steps {
            descriptions.push(describe(step, &grid, *heading));
            grid.apply(step);
        }
        descriptions
    }
}

/// The blank cell with this number.
pub fn blank_cell(board: &Board, number: usize) -> Result<Cell, CellError> {
    let shape = board.shape();
    let Some(cell) = shape.cell(number) else {
        return Err(CellError::Missing { cell: number, cells: shape.cells().len() });
    };
    if board.get(cell).is_some() { Err(CellError::Filled(number)) } else { Ok(cell) }
}

impl fmt::Display for CellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing { cell, cells } => {
                write!(f, "There is no cell {cell}. This board's cells count from 1 to {cells}.")
            }
            Self::Filled(cell) => write!(f, "Cell {cell} is filled already. Choose a blank one."),
        }
    }
}

impl std::error::Error for CellError {}
