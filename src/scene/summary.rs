//! A step's short form on the board, with each part of the pattern drawn in its own way.

use super::{Arrow, Flag, Role, Scene};
use crate::engine::logic::{Candidate, Fact, Grid, StatedEquation, Statement, Step};
use crate::rules::{CellSet, DigitSet, Group};

/// The part that some cells play. Each has a line of its own around them, besides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rim {
    /// A group that needs the digit.
    Base,
    /// A group that has room for it only once.
    Cover,
    /// Where the cases part.
    Pivot,
    /// The pattern's other cells.
    Wing,
}

impl Rim {
    /// A double line is a narrow stroke on a wide one.
    pub(super) fn classes(self) -> &'static [&'static str] {
        match self {
            Self::Base => &["rim base"],
            Self::Cover => &["rim cover-line"],
            Self::Pivot => &["rim pivot", "rim pivot-core"],
            Self::Wing => &["rim wing"],
        }
    }
}

impl Scene {
    pub(super) fn show_statement(&mut self, step: &Step, grid: &Grid, statement: &Statement) {
        let tables = grid.tables();
        let holders = |digits: DigitSet, seen: CellSet| {
            digits.iter().flat_map(|digit| grid.board().cells_holding(digit) & seen).collect()
        };
        match *statement {
            Statement::LastBlank { group, .. } | Statement::NotBoth { group, .. } => {
                self.base(group)
            }
            Statement::Seen { cell, digits, .. } => {
                let partners =
                    tables.pairs(cell).iter().map(|pair| pair.other).collect::<CellSet>();
                self.flag(partners - grid.open(), Flag::Evidence);
                self.flag(tables.peers(cell), Flag::Area);
                self.flag(holders(digits, tables.peers(cell)), Flag::Evidence);
            }
            Statement::Lost { cell, digits } => {
                self.show(CellSet::of(cell), digits, Some(Role::Earlier))
            }
            Statement::Blocked { it, group, earlier, .. } => {
                let (blanks, digits) = (group.cells & grid.open(), DigitSet::of(it.digit));
                let blocked = blanks.without(it.cell) - earlier;
                let seen = blocked.iter().flat_map(|cell| tables.peers(cell)).collect();
                self.flag(holders(digits, seen), Flag::Evidence);
                self.show(blocked, digits, Some(Role::False));
                self.show(earlier, digits, Some(Role::Earlier));
            }
            Statement::Places { ref groups, .. } => groups.iter().for_each(|it| self.base(it.0)),
            Statement::Covered { ref bases, .. } => bases.iter().for_each(|&it| self.base(it)),
            Statement::Rest { ref groups, .. } => groups.iter().for_each(|&group| {
                self.numbered.push(group);
                self.rims.push((Rim::Cover, group.cells));
            }),
            Statement::FarEnds { near: [one, other], .. } => {
                let group = tables.groups().iter().find(|it| (one | other).is_subset(it.cells));
                self.rims.extend(group.map(|it| (Rim::Cover, it.cells)));
            }
            // The subset reaches each cell that sees all of it, whether or not through one group.
            Statement::Subset { cells, .. } => {
                self.flag(tables.common_peers(cells), Flag::Area);
                self.rim(Rim::Wing, cells);
            }
            Statement::Pivot { cell, .. } => self.rim(Rim::Pivot, CellSet::of(cell)),
            Statement::Cases(cases) => {
                let wings: CellSet = cases.iter().map(|(_, wing)| wing.cell).collect();
                let from = step.cells - wings;
                let arrow = |(digit, wing): (_, Candidate)| Arrow {
                    digit,
                    from,
                    to: wing.cell,
                    forces: false,
                };
                self.arrows.extend(cases.map(arrow));
                self.rim(Rim::Wing, wings);
            }
            Statement::Locks { link: digit, cells, .. } => {
                let arrow = |to| Arrow { digit, from: step.cells - cells, to, forces: false };
                self.arrows.extend((cells & grid.places(digit)).iter().map(arrow));
                self.rim(Rim::Wing, cells);
            }
            Statement::Twins { cells, .. } | Statement::Deadly { cells, .. } => {
                self.rim(Rim::Wing, cells)
            }
            Statement::Sets([(first, _), (second, _)]) => {
                self.rim(Rim::Pivot, first);
                self.rim(Rim::Wing, second);
            }
            Statement::Escapes { cells, digits } if cells.len() == 1 && digits.len() == 1 => {
                self.show(cells, digits, Some(Role::True))
            }
            Statement::Escapes { cells, .. } | Statement::Partners { exits: cells, .. } => {
                self.rim(Rim::Pivot, cells)
            }
            Statement::Seeing { cells, digits } if digits.len() == 1 => {
                self.show(cells, digits, Some(Role::OneOf))
            }
            Statement::Adds(ref tally) => self.show_tally(grid, tally),
            Statement::Leftovers { ref lines, ref regions, .. } => {
                regions.iter().for_each(|region| self.flag(region.cells, Flag::Area));
                self.numbered.extend(lines);
                self.rims.push((Rim::Cover, lines.iter().flat_map(|line| line.cells).collect()));
            }
            Statement::Bound { it, .. } => {
                self.show(CellSet::of(it.cell), DigitSet::of(it.digit), Some(Role::Key))
            }
            Statement::Forces { dead_end, .. }
            | Statement::LeadsTo { dead_end, .. }
            | Statement::Narrows { dead_end, .. } => match dead_end {
                Fact::Sum(_) => self.rims.push((Rim::Wing, dead_end.scope(grid).0)),
                Fact::Cell(cell) => self.rim(Rim::Wing, CellSet::of(cell)),
                Fact::Digit(_, group) => self.base(group),
            },
            Statement::Leaves { group, .. } => self.base(group),
            _ => {}
        }
    }

    /// The groups that are added have one line around them, and the cages are shaded.
    pub(super) fn show_tally(&mut self, grid: &Grid, tally: &StatedEquation) {
        tally.equation.sums(grid.tables()).for_each(|sum| self.flag(sum.cells, Flag::Area));
        self.numbered.extend(&tally.groups);
        let added: CellSet = tally.groups.iter().flat_map(|group| group.cells).collect();
        self.rims.extend((!added.is_empty()).then_some((Rim::Base, added)));
    }

    fn base(&mut self, group: Group) {
        self.flag(group.cells, Flag::Area);
        self.numbered.push(group);
        self.rims.push((Rim::Base, group.cells));
    }

    /// A cell has one rim. That of a cell which the step changes comes first, and then the latest.
    fn rim(&mut self, rim: Rim, cells: CellSet) {
        for cell in (cells - self.flagged(Flag::Target)).iter().map(CellSet::of) {
            self.rims.retain(|&(_, other)| other != cell);
            self.rims.push((rim, cell));
        }
    }
}
