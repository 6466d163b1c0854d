//! The result for malformed text.

use serde::{Serialize, Serializer};

use crate::formats::error_json::ErrorJson;

/// Why text is not a 9×9 board. It prints as a message in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(crate) cause: InputErrorKind,
    /// The importer finds a 9×9 board in the text.
    pub(crate) importable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputErrorKind {
    TooLarge,
    UnsupportedCharacter {
        line: usize,
        column: usize,
        symbol: char,
    },
    LineCount {
        found: usize,
    },
    CellCount {
        line: usize,
        found: usize,
    },
    /// A script passed something other than a string, which has no lines.
    NotAString,
}

impl InputError {
    /// `too_large`, `unsupported_character`, `line_count` or `cell_count`.
    pub fn code(&self) -> &'static str {
        match self.cause {
            InputErrorKind::TooLarge => "too_large",
            InputErrorKind::UnsupportedCharacter { .. } => "unsupported_character",
            InputErrorKind::LineCount { .. } | InputErrorKind::NotAString => "line_count",
            InputErrorKind::CellCount { .. } => "cell_count",
        }
    }

    /// The line at fault, from 1, with blank lines counted.
    pub fn line(&self) -> Option<usize> {
        match self.cause {
            InputErrorKind::UnsupportedCharacter { line, .. }
            | InputErrorKind::CellCount { line, .. } => Some(line),
            _ => None,
        }
    }

    /// The character at fault within its line, from 1.
    pub fn column(&self) -> Option<usize> {
        match self.cause {
            InputErrorKind::UnsupportedCharacter { column, .. } => Some(column),
            _ => None,
        }
    }
}

impl From<InputErrorKind> for InputError {
    fn from(cause: InputErrorKind) -> Self {
        Self { cause, importable: false }
    }
}

impl std::error::Error for InputError {}

impl Serialize for InputError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ErrorJson::new(self.code(), self.line(), self.column(), self.to_string())
            .serialize(serializer)
    }
}
