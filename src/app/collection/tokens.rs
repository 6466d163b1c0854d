//! The ways in which a line of text may spell cells, with the place of each cell.

use std::ops::Range;

use crate::formats::import::cell_of_word;
use crate::formats::text::{is_invisible, narrow};
use crate::rules::{Digit, ascii_numeral};

/// The characters that stand for a blank besides `.` and `0`.
const RARE_BLANKS: &str = "_-*xX";

/// A piece of text that may be a cell.
pub struct Token {
    pub span: Range<usize>,
    pub digit: Option<Digit>,
}

#[derive(Clone, Copy)]
pub enum Spelling {
    /// Each digit and each dot is a cell.
    DigitsAndDots,
    /// Each digit and each character for a blank is a cell.
    Characters,
    /// Each word such as `5`, `5.0`, `null` or a list of candidates is a cell.
    Words,
    /// This separator parts the cells, and an empty field is a blank.
    Fields(char),
}

impl Spelling {
    /// The most common come first.
    pub const ALL: [Self; 8] = [
        Self::DigitsAndDots,
        Self::Characters,
        Self::Words,
        Self::Fields(','),
        Self::Fields(';'),
        Self::Fields('\t'),
        Self::Fields('|'),
        Self::Fields('&'),
    ];

    /// The tokens of a line, which starts at byte `start` of its text.
    pub fn tokens(self, line: &str, start: usize) -> Vec<Token> {
        let mut tokens = match self {
            Self::DigitsAndDots => characters(line, "."),
            Self::Characters if is_frame(line) => Vec::new(),
            Self::Characters => characters(line, &format!(".{RARE_BLANKS}")),
            Self::Words => words(line),
            Self::Fields(separator) => fields(line, separator),
        };
        for token in &mut tokens {
            token.span = start + token.span.start..start + token.span.end;
        }
        tokens
    }
}

/// Whether the word is a cell's candidates, or a player's entry such as `u5` among them.
pub fn is_pencil_marks(word: &str) -> bool {
    let digits = word.strip_prefix('u').unwrap_or(word);
    word.len() > 1 && digits.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

fn plain_numeral(symbol: char) -> char {
    ascii_numeral(narrow(symbol))
}

/// Tells a frame of dashes from a row whose nine blanks are dashes.
fn is_frame(line: &str) -> bool {
    let has_digit = line.chars().any(|symbol| plain_numeral(symbol).is_ascii_digit());
    let dashes = line.matches('-').count();
    !has_digit && (line.contains('+') || (dashes > 9 && !dashes.is_multiple_of(9)))
}

fn characters(line: &str, blanks: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (start, symbol) in line.char_indices() {
        let plain = plain_numeral(symbol);
        if plain.is_ascii_digit() || blanks.contains(plain) {
            let span = start..start + symbol.len_utf8();
            tokens.push(Token { span, digit: Digit::from_char(plain) });
        }
    }
    tokens
}

/// The token for a word that starts at byte `start`, if the word is a cell.
fn word_token(word: &str, start: usize) -> Option<Token> {
    let span = start..start + word.len();
    let plain: String = word.chars().map(plain_numeral).collect();
    let is_blank_character = plain == "." || (plain.len() == 1 && RARE_BLANKS.contains(&plain));
    if is_blank_character || is_pencil_marks(&plain) {
        return Some(Token { span, digit: None });
    }
    Some(Token { span, digit: Digit::from_char(cell_of_word(&plain)?) })
}

fn words(line: &str) -> Vec<Token> {
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && !".-_*+/".contains(symbol);
    let mut tokens = Vec::new();
    let mut start = 0;
    for piece in line.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        if !word.is_empty() {
            tokens.extend(word_token(word, start));
        }
        start += piece.len();
    }
    tokens
}

fn fields(line: &str, separator: char) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    for field in line.split(separator) {
        let content = field_content(field);
        tokens.extend(word_token(&field[content.clone()], start + content.start));
        start += field.len() + separator.len_utf8();
    }
    tokens
}

/// What a field holds inside its brackets, quotes and spaces. For an empty field, this is where a
/// digit belongs.
fn field_content(field: &str) -> Range<usize> {
    let start = field.rfind(['[', '{', '(']).map_or(0, |bracket| bracket + 1);
    let inner = field[start..].split([']', '}', ')', '\\']).next().unwrap_or_default();
    let is_padding =
        |symbol: char| symbol.is_whitespace() || is_invisible(symbol) || "\"'".contains(symbol);
    let content = inner.trim_matches(is_padding);
    let padding = if !content.is_empty() {
        inner.len() - inner.trim_start_matches(is_padding).len()
    } else if let Some(quote) = inner.find(['"', '\'']) {
        quote + 1
    } else if inner.starts_with("  ") {
        // In a field of two or more spaces, the digit goes after the first.
        1
    } else {
        0
    };
    start + padding..start + padding + content.len()
}
