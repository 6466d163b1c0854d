//! The two boards, and what can be asked of them.

use super::table::{CLASSIC, HONEYCOMB, Spot, Table};
use super::{Cell, CellSet, DigitSet, Group, MAX_CELLS};

/// Which board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// 81 squares, digits 1 to 9.
    Classic,
    /// 31 hexagons, digits 1 to 8.
    Honeycomb,
}

impl Shape {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Honeycomb];

    fn table(self) -> &'static Table {
        match self {
            Self::Classic => &CLASSIC,
            Self::Honeycomb => &HONEYCOMB,
        }
    }

    /// The board's name in routes, flags and storage.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Honeycomb => "honeycomb",
        }
    }

    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.cells().len() == count)
    }

    pub(crate) fn cells(self) -> CellSet {
        CellSet::first_n(self.table().spots.len())
    }

    /// The cell with this number, counted from 1.
    pub(crate) fn cell(self, number: usize) -> Option<Cell> {
        (1..=self.table().spots.len()).contains(&number).then(|| Cell::at(number - 1))
    }

    /// Where a half turn of the board takes the cell.
    pub(crate) fn opposite(self, cell: Cell) -> Cell {
        self.cell(self.cells().len() - cell.index()).unwrap_or(cell)
    }

    pub(crate) fn digits(self) -> DigitSet {
        self.table().digits
    }

    /// Every group, by kind and then by number.
    pub(crate) fn groups(self) -> &'static [Group] {
        &self.table().groups
    }

    /// The groups that must hold every digit. The honeycomb has none.
    pub(crate) fn complete_groups(self) -> &'static [Group] {
        &self.table().complete_groups
    }

    /// For each cell index, the other cells of that cell's groups.
    pub(crate) fn peer_table(self) -> &'static [CellSet; MAX_CELLS] {
        &self.table().peers
    }

    pub(crate) fn peers(self, cell: Cell) -> CellSet {
        self.peer_table()[cell.index()]
    }

    /// The cells that share a group with each of `cells`.
    pub(crate) fn common_peers(self, cells: CellSet) -> CellSet {
        let peers = self.peer_table();
        cells.iter().fold(self.cells(), |seen, cell| seen & peers[cell.index()])
    }

    pub(crate) fn spot(self, cell: Cell) -> Spot {
        self.table().spots[cell.index()]
    }
}
