//! Digits and sets of digits.

use super::set::bit_set;

/// The digit count of the largest board.
pub const MAX_DIGITS: usize = 9;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit(u8);

impl Digit {
    #[inline(always)]
    pub fn new(value: usize) -> Option<Self> {
        (1..=MAX_DIGITS).contains(&value).then(|| Self(value as u8 - 1))
    }

    /// Reads a digit in any of the scripts that [`ascii_numeral`] knows.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(ascii_numeral(symbol).to_digit(10)? as usize)
    }

    /// The digit counted from 0, for tables.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn value(self) -> usize {
        self.index() + 1
    }

    pub fn to_char(self) -> char {
        char::from(b'1' + self.0)
    }
}

bit_set!(
    /// A set of digits.
    DigitSet, Digit, u16
);

/// Turns a Persian or Arabic-Indic numeral into its ASCII twin, and leaves anything else alone.
pub fn ascii_numeral(symbol: char) -> char {
    let zero = match symbol {
        '۰'..='۹' => '۰',
        '٠'..='٩' => '٠',
        _ => return symbol,
    };
    char::from(b'0' + (u32::from(symbol) - u32::from(zero)) as u8)
}
