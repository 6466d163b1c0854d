//! Cells and sets of cells.

use super::set::bit_set;

/// The cell count of the largest board.
pub const MAX_CELLS: usize = 81;

/// A place on a board, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const FIRST: Self = Self(0);

    /// `index` is below [`MAX_CELLS`].
    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The position counted from 0, for tables.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The position counted from 1, as people and ids have it.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

bit_set!(
    /// A set of cells.
    CellSet, Cell, u128
);
