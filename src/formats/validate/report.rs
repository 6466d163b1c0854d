//! The result for well-formed text.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::rules::{Board, GroupKind, Shape};

/// A board's repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    board: Board,
    violations: Vec<Violation>,
}

/// A digit that one unit holds more than once. Everything counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The kind of unit.
    #[serde(rename = "type")]
    pub unit: Unit,
    /// Which unit of that kind. Boxes run left to right, then down.
    pub index: usize,
    /// The repeated digit.
    pub value: usize,
    /// Every cell of the unit that holds the digit, in reading order.
    pub cells: Vec<Position>,
}

/// Nine cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A 3×3 box.
    Box,
}

/// A cell's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    /// From 1 at the top.
    pub row: usize,
    /// From 1 at the left.
    pub column: usize,
}

impl Report {
    pub(super) fn of(board: Board) -> Self {
        let position = |(row, column)| Position { row, column };
        let violations = board.repeats().into_iter().map(|repeat| Violation {
            unit: match repeat.group.kind {
                GroupKind::Row => Unit::Row,
                GroupKind::Column => Unit::Column,
                _ => Unit::Box,
            },
            index: repeat.group.number,
            value: repeat.digit.value(),
            cells: repeat
                .cells
                .iter()
                .map(|cell| position(Shape::Classic.row_and_column(cell)))
                .collect(),
        });
        Self { board, violations: violations.collect() }
    }

    /// Whether no digit repeats.
    pub fn is_valid(&self) -> bool {
        self.violations.is_empty()
    }

    /// Rows, then columns, then boxes; then by index; then by digit.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// The board that was read.
    pub fn board(&self) -> Board {
        self.board
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Report", 2)?;
        fields.serialize_field("valid", &self.is_valid())?;
        fields.serialize_field("violations", &self.violations)?;
        fields.end()
    }
}
