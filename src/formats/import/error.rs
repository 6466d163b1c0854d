//! What can be wrong with a puzzle file.

use crate::rules::Digit;

/// What is wrong, and the line that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportError {
    pub line: Option<usize>,
    pub kind: ImportErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportErrorKind {
    NoPuzzle,
    NotText,
    DocumentTooLarge,
    LineTooLong,
    TooManyRows,
    TooManyErrors,
    /// `column` is unknown inside JSON and XML values.
    Symbol {
        symbol: char,
        column: Option<usize>,
    },
    /// A one-line puzzle with this many cells.
    LineLength(usize),
    /// A grid's row with this many cells.
    RowLength(usize),
    /// A grid with this many rows.
    RowCount(usize),
    NineInHoneycomb,
    /// Words in the middle of a list of one-line puzzles.
    StrayText,
    /// A drawn honeycomb has a row of the wrong width, or too few rows.
    HoneycombRows,
    TwoPuzzlesOnALine,
    /// The solution beside a puzzle has another digit in this cell, which counts from 1.
    SolutionDisagrees {
        cell: usize,
    },
    /// The only boards are in fields named as solutions or notes.
    OnlySolution,
    /// A first row of 1 to 9 could be a header, and an empty last row padding.
    UnclearHeader,
    /// A cell with several digits, where they are no position.
    PencilMarks,
    /// In a line with a slot for each candidate. Cells count from 1.
    CandidateOutOfPlace {
        cell: usize,
        digit: Digit,
    },
    NoCandidate {
        cell: usize,
    },
    /// HoDoKu's deleted candidates are not all a digit, a row and a column.
    DeletedCandidate,
    /// Empty spreadsheet rows or columns leave open where the grid starts.
    UnclearEdges,
    JsonSyntax,
    JsonTooDeep,
    JsonShape,
    XmlSyntax,
}

impl ImportErrorKind {
    pub fn at(self, line: usize) -> ImportError {
        ImportError { line: Some(line), kind: self }
    }

    pub fn column(self) -> Option<usize> {
        match self {
            Self::Symbol { column, .. } => column,
            _ => None,
        }
    }
}

impl From<ImportErrorKind> for ImportError {
    fn from(kind: ImportErrorKind) -> Self {
        Self { line: None, kind }
    }
}
