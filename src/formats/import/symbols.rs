//! The symbols that puzzles are written with, and text reduced to them.

use super::error::ImportErrorKind;
use crate::formats::text::{is_invisible, is_space, narrow};
use crate::rules::ascii_numeral;

/// A run of cells this long is meant as a puzzle, and is no row, id or date.
pub const PUZZLE_LIKE: usize = 20;
/// Among the ids and times of links and records, a run must be this long.
pub const LONGER_THAN_AN_ID: usize = 28;

/// How programs write "nothing", in lower case.
const BLANK_WORDS: [&str; 12] =
    ["", "-1", "null", "none", "nil", "nan", "np.nan", "undefined", "na", "<na>", "n/a", "#n/a"];

/// A digit or a blank. The symbol's numerals must be ASCII already.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X')
}

/// The cell of a word for nothing, or of a digit as a decimal: `4.`, `4.0` or `4.00e+00`.
pub fn cell_of_word(word: &str) -> Option<char> {
    let word = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    let whole = match word.split_once('.') {
        Some((whole, zeros)) if !whole.is_empty() && zeros.bytes().all(|byte| byte == b'0') => {
            whole
        }
        _ => word,
    };
    match whole.as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(digit.into()),
        _ => BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(whole)).then_some('.'),
    }
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t')
}

pub fn is_filler(symbol: char) -> bool {
    is_separator(symbol) || is_frame(symbol) || matches!(symbol, ' ' | '"')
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
pub struct CleanLine<'a> {
    original: &'a str,
    pub symbols: Vec<char>,
}

impl<'a> CleanLine<'a> {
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

pub fn all_alike<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}
