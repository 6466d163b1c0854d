//! Why an answer is not right.

use crate::engine::logic::{Candidate, Grid};
use crate::rules::{Cell, CellSet, DigitSet, Group, RuleKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    NoCell,
    Filled,
    /// The digit is in `by`, which shares this group with the cell.
    Sees {
        it: Candidate,
        by: Cell,
        group: Group,
    },
    /// It was ruled out before this position.
    Gone(Candidate),
    /// It was ruled out, but it is the cell's answer.
    IsAnswer(Candidate),
    /// It was placed, but nothing forces it: the cell can hold any of these.
    NotForced(Cell, DigitSet),
    /// It is so, but this technique does not show it.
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
            Self::Sees { it, by, .. } => vec![by, it.cell],
            Self::Gone(it) | Self::IsAnswer(it) => vec![it.cell],
            Self::NotForced(cell, _) | Self::Outside(cell, _) | Self::Present(cell) => vec![cell],
            Self::NoCell | Self::Filled | Self::AnotherWay | Self::Breaks(_) => Vec::new(),
        };
        cells.into_iter().map(CellSet::of).collect()
    }

    /// Why this is no candidate, if it is none.
    pub(super) fn of(grid: &Grid, it: Candidate) -> Option<Self> {
        let holders = grid.board().cells_holding(it.digit);
        let mut own = grid.tables().groups().iter().filter(|group| group.cells.contains(it.cell));
        let seen = own.find_map(|&group| {
            Some(Self::Sees { it, by: (group.cells & holders).first()?, group })
        });
        match grid.board().get(it.cell) {
            Some(_) => Some(Self::Filled),
            None if grid.candidates(it.cell).contains(it.digit) => None,
            None => {
                let mut tried = *grid.board();
                tried.set(it.cell, Some(it.digit));
                let broken = tried.breaches(grid.tables()).first().map(|it| Self::Breaks(it.rule));
                seen.or(broken.filter(|_| !grid.allowed(it.cell).contains(it.digit)))
                    .or(Some(Self::Gone(it)))
            }
        }
    }
}
