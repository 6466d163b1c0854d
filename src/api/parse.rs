//! One board from text in any form that the importer reads.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::formats::error_json::ErrorJson;
use crate::formats::import::{ImportError, import};
use crate::formats::imported::Imported;
use crate::formats::validate::MAX_BYTES;
use crate::rules::{Board, RuleKind};
use crate::words;

/// Why text is not one board. It prints as a message in English, and serializes as the JSON
/// error of the script and the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    TooLarge,
    Unreadable(ImportError),
    Several,
    /// A [`Board`] has no place for it.
    Rule(RuleKind),
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads one puzzle, in any form that `sudoku convert` reads and at most 64 KiB. Its solution
    /// may follow it. Of a position with candidates, this keeps the clues. A puzzle that adds a
    /// rule, such as a diagonal, is refused: parse a [`Sudoku`](super::Sudoku) for that.
    ///
    /// ```
    /// use honeycomb_sudoku::{Board, Shape};
    ///
    /// let board: Board = format!("Grid 01\n{}", "0,0,0,0,0,0,0,0,0\n".repeat(9)).parse()?;
    /// assert_eq!(board.shape(), Shape::Classic);
    ///
    /// let error = "5........17.....2.2......4.86.".parse::<Board>().unwrap_err();
    /// assert_eq!((error.code(), error.line()), ("unreadable_puzzle", Some(1)));
    /// # Ok::<(), honeycomb_sudoku::ParseError>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let sudoku = only_puzzle_within_limit(text)?.sudoku;
        match sudoku.variant().rules() {
            [] => Ok(*sudoku.board()),
            [rule, ..] => Err(ParseError(Cause::Rule(rule.kind()))),
        }
    }
}

pub fn only_puzzle_within_limit(text: &str) -> Result<Imported, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::TOO_LARGE);
    }
    only_puzzle(text)
}

/// The text's one puzzle. The caller has limited the text's size.
pub fn only_puzzle(text: &str) -> Result<Imported, ParseError> {
    let entries = import(text);
    if let Some(&error) = entries.iter().find_map(|entry| entry.as_ref().err()) {
        return Err(ParseError(Cause::Unreadable(error)));
    }
    match &entries[..] {
        [Ok(only)] => Ok(only.clone()),
        _ => Err(ParseError(Cause::Several)),
    }
}

impl ParseError {
    pub(crate) const TOO_LARGE: Self = Self(Cause::TooLarge);
    #[cfg(target_arch = "wasm32")]
    pub(crate) const NO_PUZZLE: Self = Self(Cause::Unreadable(ImportError {
        line: None,
        kind: crate::formats::import::ImportErrorKind::NoPuzzle,
    }));

    /// `too_large`, `unreadable_puzzle`, `several_puzzles` or `unsupported_rule`.
    pub fn code(&self) -> &'static str {
        match self.0 {
            Cause::TooLarge => "too_large",
            Cause::Rule(_) => "unsupported_rule",
            Cause::Unreadable(_) => "unreadable_puzzle",
            Cause::Several => "several_puzzles",
        }
    }

    /// The line at fault, from 1, with blank lines counted.
    pub fn line(&self) -> Option<usize> {
        if let Cause::Unreadable(error) = self.0 { error.line } else { None }
    }

    /// The character at fault within its line, from 1.
    pub fn column(&self) -> Option<usize> {
        if let Cause::Unreadable(error) = self.0 { error.kind.column() } else { None }
    }

    fn message(&self) -> String {
        match self.0 {
            Cause::TooLarge => "The text is over 64 KiB.".into(),
            Cause::Unreadable(error) => words::import::error(error).plain_english(),
            Cause::Rule(rule) => {
                format!(
                    "A Board cannot have the rule “{}”.",
                    words::rules::name(rule).plain_english()
                )
            }
            Cause::Several => "Found several puzzles, expected one.".into(),
        }
    }

    pub(crate) fn json(&self) -> ErrorJson {
        ErrorJson::new(self.code(), self.line(), self.column(), self.message())
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for ParseError {}

impl Serialize for ParseError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}
