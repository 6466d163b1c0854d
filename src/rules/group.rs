//! Groups of cells.

use super::CellSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Row,
    Column,
    Box,
    /// A line of hexagons that runs like `\`.
    Falling,
    /// A line of hexagons that runs like `/`.
    Rising,
    Ring,
    /// From corner to corner of a square.
    Diagonal(Slant),
    /// In place of a box.
    Region,
    ExtraRegion,
    /// The cells at one position in every box or region.
    Disjoint,
    /// Two cells that are a knight's move apart.
    KnightMove,
    /// Two cells that touch at a corner.
    KingMove,
    Cage,
    Renban,
    /// The cells of a [`Must`](super::primitives::Must). They are no group of the tables.
    Quadruple,
}

impl GroupKind {
    /// Whether it is a box, or stands in for one.
    pub fn is_area(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slant {
    /// Like `\`.
    Falling,
    /// Like `/`.
    Rising,
}

/// Cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: GroupKind,
    /// Counts from 1 within the kind. A ring has the number of its centre cell, and a cage its
    /// sum, or else 0.
    pub number: usize,
    pub cells: CellSet,
}
