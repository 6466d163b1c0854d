//! A grid's row, with what else it might be.

use super::error::ImportErrorKind;
use super::symbols::is_dash;
use crate::rules::{Digit, DigitSet};

#[derive(Clone, Copy)]
pub struct Row {
    pub cells: Result<RowCells, ImportErrorKind>,
    pub doubt: Option<Doubt>,
    pub label: Option<RowLabel>,
    /// The row could be the numbers above the columns.
    pub counts_up: bool,
    /// It is no row of nine, but could be a small square's.
    pub short: Option<ShortRow>,
}

#[derive(Clone, Copy)]
pub struct ShortRow {
    pub side: usize,
    pub digits: [Option<Digit>; 8],
}

impl Row {
    pub fn sure(cells: Result<RowCells, ImportErrorKind>) -> Self {
        Self { cells, doubt: None, label: None, counts_up: false, short: None }
    }
}

/// What else a row might be. Its neighbours decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// Nine dashes or stars, or a frame around spaces: blank cells, or a line between bands.
    Ruler(char),
    /// Only separators: blank cells, or a spreadsheet's padding.
    Padding,
    /// A short number, or words with many digits: a broken row, or a title.
    Title,
}

#[derive(Clone, Copy)]
pub struct RowCells {
    /// The cells from the first field that is not empty. A blank has no digit, and pencil marks
    /// are several.
    pub digits: [DigitSet; 9],
    /// A bit for each cell whose digit is a player's entry.
    pub entries: u16,
    /// How many words the cells are written in. Among pencil marks, `12` is one cell.
    pub words: u8,
    /// The symbol that this row writes blanks with, if any.
    pub blank: Option<char>,
    /// `None` when all nine cells are spelled out.
    pub fields: Option<FieldSpan>,
}

/// A spreadsheet row's field count, and the range of fields that are not empty.
#[derive(Clone, Copy)]
pub struct FieldSpan {
    pub count: usize,
    pub start: usize,
    pub end: usize,
}

impl RowCells {
    pub fn new(symbols: &[char], fields: Option<FieldSpan>) -> Self {
        let digit = |index| symbols.get(index).copied().and_then(Digit::from_char);
        let digits = std::array::from_fn(|index| DigitSet::from_iter(digit(index)));
        let blank = symbols.iter().copied().find(|symbol| !matches!(symbol, '1'..='9' | ' '));
        Self { digits, entries: 0, words: 9, blank, fields }
    }

    pub fn has_marks(&self) -> bool {
        self.entries != 0 || self.digits.iter().any(|digits| !digits.has_at_most_one())
    }
}

/// What might be a row's label, and the row without it.
#[derive(Clone, Copy)]
pub struct RowLabel {
    pub symbol: u8,
    pub cells: RowCells,
}

#[derive(Clone, Copy)]
pub struct PlacedRow {
    pub line: usize,
    /// The blank and border lines above the row.
    pub gap: u8,
    pub row: Row,
}

impl PlacedRow {
    pub fn is(&self, doubt: Doubt) -> bool {
        self.row.doubt == Some(doubt)
    }

    pub fn short_side(&self) -> Option<usize> {
        self.row.short.map(|short| short.side)
    }

    pub fn blank_symbol(&self) -> Option<char> {
        if self.row.doubt.is_some() {
            return None;
        }
        self.row.cells.ok()?.blank
    }

    /// Whether this row writes its blanks with the symbol that a ruler is drawn with.
    pub fn has_blanks_like(&self, ruler: char) -> bool {
        match self.row.cells {
            Err(ImportErrorKind::Symbol { symbol, .. }) => {
                ruler == '–' && is_dash(symbol) && !self.is(Doubt::Ruler(ruler))
            }
            _ => self.blank_symbol() == Some(ruler),
        }
    }
}
