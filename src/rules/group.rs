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
    ExtraRegion,
    /// Two cells that are a knight's move apart.
    KnightMove,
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
    /// Counts from 1 within the kind. A ring has the number of its centre cell.
    pub number: usize,
    pub cells: CellSet,
}
