//! The rules that a puzzle can add to its layout, and what each puts in the tables.

use super::{CellSet, GroupKind, Shape, Slant, Tables};

/// A rule as plain data, which may not fit its board. Cells count from 1 in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// No digit repeats between two opposite corners.
    Diagonal(Slant),
    /// No digit repeats in these cells.
    ExtraRegion(Vec<usize>),
    /// Cells that are a knight's move apart differ.
    AntiKnight,
}

/// A rule without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    Diagonal,
    ExtraRegion,
    AntiKnight,
}

/// Why a rule does not fit its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFault {
    NeedsSquare,
    OffBoard {
        cell: usize,
    },
    CellTwice {
        cell: usize,
    },
    /// A group has from two cells to `most`, the number of digits.
    GroupSize {
        size: usize,
        most: usize,
    },
}

impl RuleKind {
    pub const ALL: [Self; 3] = [Self::Diagonal, Self::ExtraRegion, Self::AntiKnight];
}

impl Rule {
    pub fn kind(&self) -> RuleKind {
        match self {
            Self::Diagonal(_) => RuleKind::Diagonal,
            Self::ExtraRegion(_) => RuleKind::ExtraRegion,
            Self::AntiKnight => RuleKind::AntiKnight,
        }
    }

    /// Makes equal the descriptions that mean the same.
    pub(super) fn normalize(&mut self) {
        match self {
            Self::ExtraRegion(cells) => cells.sort_unstable(),
            Self::Diagonal(_) | Self::AntiKnight => {}
        }
    }

    /// Checks the rule against the board, and adds its primitives to the tables.
    pub(super) fn compile(&self, shape: Shape, tables: &mut Tables) -> Result<(), RuleFault> {
        let side = shape.side().ok_or(RuleFault::NeedsSquare);
        match self {
            &Self::Diagonal(slant) => {
                let side = side?;
                let cells =
                    shape.cells().filter(|cell| match (slant, shape.row_and_column(cell)) {
                        (Slant::Falling, (row, column)) => row == column,
                        (Slant::Rising, (row, column)) => row + column == side + 1,
                    });
                tables.add_group(GroupKind::Diagonal(slant), cells);
            }
            Self::ExtraRegion(cells) => {
                tables.add_group(GroupKind::ExtraRegion, group_of(cells, shape)?);
            }
            Self::AntiKnight => {
                side?;
                for from in shape.cells() {
                    let (row, column) = shape.row_and_column(from);
                    for to in shape.cells().iter().skip(from.number()) {
                        let (other_row, other_column) = shape.row_and_column(to);
                        if row.abs_diff(other_row) * column.abs_diff(other_column) == 2 {
                            tables.add_group(GroupKind::KnightMove, CellSet::from_iter([from, to]));
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

fn group_of(numbers: &[usize], shape: Shape) -> Result<CellSet, RuleFault> {
    let mut cells = CellSet::EMPTY;
    for &number in numbers {
        let cell = shape.cell(number).ok_or(RuleFault::OffBoard { cell: number })?;
        if cells.contains(cell) {
            return Err(RuleFault::CellTwice { cell: number });
        }
        cells.insert(cell);
    }
    let (size, most) = (cells.len(), shape.digits().len());
    if (2..=most).contains(&size) { Ok(cells) } else { Err(RuleFault::GroupSize { size, most }) }
}
