//! Reads a board's cells from characters.

use super::{Digit, Shape, ascii_numeral};

impl Shape {
    /// One cell of a puzzle line: a digit of this board, or `.` or `0` for a blank.
    pub(crate) fn read_cell(self, symbol: char) -> Option<Option<Digit>> {
        match ascii_numeral(symbol) {
            '.' | '0' => Some(None),
            _ => Digit::from_char(symbol).filter(|&digit| self.digits().contains(digit)).map(Some),
        }
    }

    /// The first character of `text` that is a digit of this board.
    pub(crate) fn first_digit(self, text: &str) -> Option<Digit> {
        text.chars().find_map(|symbol| self.read_cell(symbol)?)
    }
}
