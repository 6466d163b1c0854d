//! The symbols that puzzles are written with, and text reduced to them.

use super::ImportErrorKind;
use crate::formats::text::{is_invisible, is_space, narrow};
use crate::rules::ascii_numeral;

/// A digit or a blank. The symbol's numerals must be ASCII already.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X')
}

/// What a frame is drawn with, besides the symbols that can also be blanks.
pub fn is_frame(symbol: char) -> bool {
    matches!(symbol, '|' | '+' | ':' | '\'' | '=' | '!' | '¦' | '\u{2500}'..='\u{257f}')
}

/// The dashes of word processors and other scripts. They draw frames, but are no blanks.
pub fn is_dash(symbol: char) -> bool {
    matches!(symbol, '\u{2010}'..='\u{2015}' | '−' | '~' | '¯' | '‾' | 'ـ')
}

/// Control codes, but for the few that text files have.
pub fn is_binary(symbol: char) -> bool {
    symbol < ' ' && !matches!(symbol, '\t' | '\u{c}' | '\u{1a}')
}

fn is_dropped(symbol: char) -> bool {
    is_invisible(symbol)
        || matches!(symbol, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{c}' | '\u{1a}')
}

/// A line with its invisible symbols dropped, and its numerals, spaces and commas in ASCII.
pub struct Clean<'a> {
    original: &'a str,
    pub symbols: Vec<char>,
}

impl<'a> Clean<'a> {
    pub fn new(original: &'a str) -> Self {
        let plain = |symbol| match symbol {
            '،' => ',',
            '؛' => ';',
            _ if symbol != '\t' && is_space(symbol) => ' ',
            _ => ascii_numeral(narrow(symbol)),
        };
        let mut symbols = Vec::with_capacity(original.len());
        symbols.extend(original.chars().filter(|&symbol| !is_dropped(symbol)).map(plain));
        Self { original, symbols }
    }

    /// Blames the symbol at this index, by its place in the line as it was written.
    pub fn blame(&self, index: usize) -> ImportErrorKind {
        let mut kept = (1..).zip(self.original.chars()).filter(|&(_, symbol)| !is_dropped(symbol));
        match kept.nth(index) {
            Some((column, symbol)) if !crate::formats::text::is_not_text(symbol) => {
                ImportErrorKind::Symbol { symbol, column: Some(column) }
            }
            _ => ImportErrorKind::NotText,
        }
    }
}

pub fn trim(mut symbols: &[char]) -> &[char] {
    while let [' ' | '\t' | '"', rest @ ..] | [rest @ .., ' ' | '\t' | '"'] = symbols {
        symbols = rest;
    }
    symbols
}

pub fn all_alike<'a>(mut symbols: impl Iterator<Item = &'a char>) -> bool {
    symbols.next().is_none_or(|first| symbols.all(|symbol| symbol == first))
}
