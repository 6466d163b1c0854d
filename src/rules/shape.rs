//! The layouts, and what can be asked of them.

use std::sync::OnceLock;

use super::layout::{self, Layout, Spot};
use super::{Cell, CellSet, DigitSet, Group, Tables};

/// A board's layout: its cells and digits, and its usual groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// 81 squares, digits 1 to 9.
    Classic,
    /// 31 hexagons, digits 1 to 8.
    Honeycomb,
    /// 4×4, with boxes of 2×2.
    Square4,
    /// 5×5, without boxes.
    Square5,
    /// 6×6, with boxes of two rows and three columns.
    Square6,
    /// 7×7, without boxes.
    Square7,
    /// 8×8, with boxes of two rows and four columns.
    Square8,
}

impl Shape {
    /// The two that have a daily puzzle each, and links that start with their name.
    pub(crate) const MAIN: [Self; 2] = [Self::Classic, Self::Honeycomb];

    /// No two have the same number of cells, so a line of text tells its shape by its length.
    pub(crate) const LAYOUTS: [Self; 7] = [
        Self::Classic,
        Self::Honeycomb,
        Self::Square4,
        Self::Square5,
        Self::Square6,
        Self::Square7,
        Self::Square8,
    ];

    /// The cells in a row, if it is a square.
    pub(crate) fn side(self) -> Option<usize> {
        match self {
            Self::Honeycomb => None,
            Self::Square4 => Some(4),
            Self::Square5 => Some(5),
            Self::Square6 => Some(6),
            Self::Square7 => Some(7),
            Self::Square8 => Some(8),
            Self::Classic => Some(9),
        }
    }

    /// The board's name in routes, flags and storage.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Honeycomb => "honeycomb",
            Self::Square4 => "4x4",
            Self::Square5 => "5x5",
            Self::Square6 => "6x6",
            Self::Square7 => "7x7",
            Self::Square8 => "8x8",
        }
    }

    #[inline(always)]
    fn layout(self) -> &'static Layout {
        static BUILT: [OnceLock<Layout>; Shape::LAYOUTS.len()] =
            [const { OnceLock::new() }; Shape::LAYOUTS.len()];
        BUILT[self as usize]
            .get_or_init(|| self.side().map_or_else(Layout::honeycomb, Layout::square))
    }

    /// The tables of a puzzle that adds no rule.
    pub(crate) fn tables(self) -> &'static Tables {
        &self.layout().tables
    }

    /// The shape with so many cells, if it is one of [`Self::MAIN`].
    pub(crate) fn main_with(cells: usize) -> Option<Self> {
        Self::MAIN.into_iter().find(|shape| shape.cell_count() == cells)
    }

    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::LAYOUTS.into_iter().find(|shape| shape.cell_count() == count)
    }

    pub(crate) fn with_side(side: usize) -> Option<Self> {
        Self::LAYOUTS.into_iter().find(|shape| shape.side() == Some(side))
    }

    pub(crate) fn cell_count(self) -> usize {
        self.layout().spots.len()
    }

    pub(crate) fn cells(self) -> CellSet {
        self.tables().cells()
    }

    /// The cell with this number, counted from 1.
    pub(crate) fn cell(self, number: usize) -> Option<Cell> {
        (1..=self.cell_count()).contains(&number).then(|| Cell::at(number - 1))
    }

    /// Where a half turn of the board takes the cell.
    pub(crate) fn opposite(self, cell: Cell) -> Cell {
        self.cell(self.cell_count() - cell.index()).unwrap_or(cell)
    }

    pub(crate) fn digits(self) -> DigitSet {
        self.tables().digits()
    }

    /// The usual groups, by kind and then by number. A [`Variant`](super::Variant) may have more.
    pub(crate) fn groups(self) -> &'static [Group] {
        self.tables().groups()
    }

    /// The usual groups that must hold every digit.
    pub(crate) fn complete_groups(self) -> &'static [Group] {
        self.tables().complete_groups()
    }

    pub(crate) fn spot(self, cell: Cell) -> Spot {
        self.layout().spots[cell.index()]
    }

    /// The cell's place on a square, counted from 1.
    pub(crate) fn row_and_column(self, cell: Cell) -> (usize, usize) {
        let Spot { x, y } = self.spot(cell);
        (y + 1, x / 2 + 1)
    }

    /// The cell of a square at this row and column, counted from 1.
    pub(crate) fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        let side = self.side()?;
        if !(1..=side).contains(&row) || !(1..=side).contains(&column) {
            return None;
        }
        self.cell((row - 1) * side + column)
    }

    /// The cell of a square that is so many rows down and columns across.
    pub(crate) fn offset(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let (row, column) = self.row_and_column(cell);
        self.cell_at(row.checked_add_signed(down)?, column.checked_add_signed(across)?)
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(self, cell: Cell) -> CellSet {
        self.layout().neighbours[cell.index()]
    }

    /// Splits the cells into patches, within which neighbours are `joined`.
    pub(crate) fn patches(
        self,
        mut cells: CellSet,
        joined: &dyn Fn(Cell, Cell) -> bool,
    ) -> Vec<CellSet> {
        let mut patches = Vec::new();
        while let Some(start) = cells.first() {
            let mut patch = CellSet::EMPTY;
            let mut waiting = CellSet::of(start);
            while let Some(cell) = waiting.first() {
                patch.insert(cell);
                waiting |= (self.neighbours(cell) & cells).filter(|next| joined(cell, next));
                waiting -= patch;
            }
            cells -= patch;
            patches.push(patch);
        }
        patches
    }

    /// The height and width of a square's usual boxes.
    pub(crate) fn box_size(self) -> Option<(usize, usize)> {
        self.side().map(layout::box_size)
    }
}
