//! Finds the cells of a known 9×9 board in a text, and changes them in place.

use std::ops::Range;

use super::tokens::{Spelling, Token, is_pencil_marks};
use crate::formats::text::narrow;
use crate::rules::{Board, Digit, Shape};

const SIDE: usize = 9;
/// A row may have this many labels or spare columns on each side.
const MOST_SPARE_COLUMNS: usize = 8;

/// Where each cell of a board is written.
#[derive(Clone, PartialEq)]
pub struct CellSpans {
    board: Board,
    spans: Vec<Range<usize>>,
}

impl CellSpans {
    /// The places in this part of the text that spell the board in this way, from first to last.
    pub fn find(text: &str, part: Range<usize>, board: Board, spelling: Spelling) -> Vec<Self> {
        let digits: Vec<_> = Shape::Classic.cells().iter().map(|cell| board.get(cell)).collect();
        let mut lines = Vec::new();
        let mut start = part.start;
        for line in text.get(part).unwrap_or_default().split(['\n', '\r']) {
            if !line.is_empty() {
                lines.push(spelling.tokens(line, start));
            }
            start += line.len() + 1;
        }
        for column in 0..=MOST_SPARE_COLUMNS {
            if let Some(spans) = find_rows(&lines, &digits, column) {
                return vec![Self { board, spans }];
            }
        }
        let tokens: Vec<Token> = lines.into_iter().flatten().collect();
        let runs = tokens.windows(digits.len()).filter(|run| spells(run, &digits));
        runs.map(|run| Self { board, spans: spans_of(run).collect() }).collect()
    }

    /// From the first cell to the last.
    pub fn extent(&self) -> Range<usize> {
        let start = self.spans.first().map_or(0, |span| span.start);
        start..self.spans.last().map_or(start, |span| span.end)
    }

    /// The text with each cell that differs rewritten, in the manner of the board's other cells.
    pub fn write(&self, text: &str, board: Board) -> String {
        let mut written = String::with_capacity(text.len());
        let mut copied = 0;
        for (cell, span) in Shape::Classic.cells().iter().zip(&self.spans) {
            if board.get(cell) != self.board.get(cell) {
                written += &text[copied..span.start];
                match board.get(cell) {
                    Some(digit) => written += &self.spell_digit(text, digit),
                    None => written += self.spell_blank(text),
                }
                copied = span.end;
            }
        }
        written + &text[copied..]
    }

    fn spell_blank<'a>(&self, text: &'a str) -> &'a str {
        let Some(cell) = self.board.blanks().iter().next() else {
            // A dot is no value in JSON or a spreadsheet.
            return if text[self.extent()].contains([',', ';']) { "0" } else { "." };
        };
        let blank = &text[self.spans[cell.index()].clone()];
        if is_pencil_marks(blank) { "123456789" } else { blank }
    }

    /// Follows another clue, so that `۴` leads to `۵`, and `4.0` to `5.0`.
    fn spell_digit(&self, text: &str, digit: Digit) -> String {
        let Some(cell) = self.board.filled().iter().next() else {
            return digit.to_char().into();
        };
        let mut model = text[self.spans[cell.index()].clone()].chars();
        let numeral = model.next().and_then(|numeral| in_numerals_of(numeral, digit));
        format!("{}{}", numeral.unwrap_or(digit.to_char()), model.as_str())
    }
}

fn in_numerals_of(numeral: char, digit: Digit) -> Option<char> {
    let zero = u32::from(numeral) - Digit::from_char(narrow(numeral))?.value() as u32;
    char::from_u32(zero + digit.value() as u32)
}

fn spells(tokens: &[Token], digits: &[Option<Digit>]) -> bool {
    tokens.iter().map(|token| &token.digit).eq(digits)
}

fn spans_of(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    tokens.iter().map(|token| token.span.clone())
}

/// Finds each row on a line of its own, after `column` other tokens. Other lines may lie between.
fn find_rows(
    lines: &[Vec<Token>],
    digits: &[Option<Digit>],
    column: usize,
) -> Option<Vec<Range<usize>>> {
    let mut rows = lines
        .iter()
        .filter(|line| line.len() <= SIDE + 2 * MOST_SPARE_COLUMNS)
        .filter_map(|line| line.get(column..column + SIDE));
    let mut spans = Vec::new();
    for row_digits in digits.chunks(SIDE) {
        spans.extend(spans_of(rows.find(|row| spells(row, row_digits))?));
    }
    Some(spans)
}
