//! The result for malformed text.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::error_json::ErrorJson;
use crate::i18n::{common, validator};

/// Why text is not a 9×9 board. It prints as a message in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(crate) cause: Cause,
    /// The importer finds a 9×9 board in the text.
    pub(crate) importable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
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
            Cause::TooLarge => "too_large",
            Cause::UnsupportedCharacter { .. } => "unsupported_character",
            Cause::LineCount { .. } | Cause::NotAString => "line_count",
            Cause::CellCount { .. } => "cell_count",
        }
    }

    /// The line at fault, from 1, with blank lines counted.
    pub fn line(&self) -> Option<usize> {
        match self.cause {
            Cause::UnsupportedCharacter { line, .. } | Cause::CellCount { line, .. } => Some(line),
            _ => None,
        }
    }

    /// The character at fault within its line, from 1.
    pub fn column(&self) -> Option<usize> {
        match self.cause {
            Cause::UnsupportedCharacter { column, .. } => Some(column),
            _ => None,
        }
    }
}

impl From<Cause> for InputError {
    fn from(cause: Cause) -> Self {
        Self { cause, importable: false }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut message = validator::input_error(self);
        if self.importable {
            message = common::sentences(message, validator::importable_by_command());
        }
        f.write_str(&message.plain_english())
    }
}

impl std::error::Error for InputError {}

impl Serialize for InputError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ErrorJson::new(self.code(), self.line(), self.column(), self.to_string())
            .serialize(serializer)
    }
}
