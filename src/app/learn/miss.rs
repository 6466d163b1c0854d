//! Why an answer is not right.

use crate::engine::logic::{Candidate, Grid};
use crate::rules::{Cell, CellSet, DigitSet, Group, RuleKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    NoCell,
    Filled,
    /// The digit is in `by`, which shares this group with the cell.
    Sees {
        candidate: Candidate,
        by: Cell,
        group: Group,
    },
    /// It was ruled out before this position.
    Gone(Candidate),
    /// It was ruled out, but it is the cell's answer.
    IsAnswer(Candidate),
    /// It was placed, but nothing forces it: the cell can hold any of these.
    NotForced(Cell, DigitSet),
    /// The answer is true, but this technique does not show it.
    AnotherWay,
    /// The cell is not in the group that was asked for.
    Outside(Cell, Group),
    /// The group has that digit.
    Present(Cell),
    /// The digit would break this rule.
    Breaks(RuleKind),
}

impl Miss {
    /// The cells that its words name, in the order in which they do.
    pub fn named(self) -> Vec<CellSet> {
        let cells = match self {
            Self::Sees { candidate, by, .. } => vec![by, candidate.cell],
            Self::Gone(candidate) | Self::IsAnswer(candidate) => vec![candidate.cell],
            Self::NotForced(cell, _) | Self::Outside(cell, _) | Self::Present(cell) => vec![cell],
            Self::NoCell | Self::Filled | Self::AnotherWay | Self::Breaks(_) => Vec::new(),
        };
        cells.into_iter().map(CellSet::of).collect()
    }

    /// Why the digit cannot go in the cell, or `None` if it is still a candidate there.
    pub(super) fn of(grid: &Grid, candidate: Candidate) -> Option<Self> {
        let Candidate { cell, digit } = candidate;
        if grid.board().get(cell).is_some() {
            return Some(Self::Filled);
        }
        if grid.candidates(cell).contains(digit) {
            return None;
        }
        let holders = grid.board().cells_holding(digit);
        for &group in grid.tables().groups() {
            if group.cells.contains(cell)
                && let Some(by) = (group.cells & holders).first()
            {
                return Some(Self::Sees { candidate, by, group });
            }
        }
        if !grid.allowed(cell).contains(digit) {
            let mut tried = *grid.board();
            tried.set(cell, Some(digit));
            if let Some(breach) = tried.breaches(grid.tables()).first() {
                return Some(Self::Breaks(breach.rule));
            }
        }
        Some(Self::Gone(candidate))
    }
}
