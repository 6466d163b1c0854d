//! Groups of cells.

use super::CellSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Row,
    Column,
    Box,
    /// A diagonal that runs like `\`.
    Falling,
    /// A diagonal that runs like `/`.
    Rising,
    Ring,
}

/// Cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: GroupKind,
    /// Counts from 1 within the kind. A ring has the number of its centre cell.
    pub number: usize,
    pub cells: CellSet,
}
