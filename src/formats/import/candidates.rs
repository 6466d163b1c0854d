//! The two ways to write a cell's candidates: as a list, `247`, or each in its slot, `.2.4..7..`.

use super::error::ImportErrorKind;
use crate::formats::imported::Imported;
use crate::rules::{Digit, DigitSet, MAX_CELLS, MAX_DIGITS};

/// The length of a line that has a slot for every digit of every cell.
pub const SLOTS: usize = MAX_CELLS * MAX_DIGITS;

/// Exactly `N` lists of different digits, of which some have several.
pub fn lists<'a, const N: usize>(
    mut words: impl Iterator<Item = &'a [char]>,
) -> Option<[DigitSet; N]> {
    let mut cells = [DigitSet::EMPTY; N];
    for cell in &mut cells {
        *cell = list(words.next()?)?;
    }
    (words.next().is_none() && cells.iter().any(|cell| cell.len() > 1)).then_some(cells)
}

pub fn list(word: &[char]) -> Option<DigitSet> {
    let digits = word.iter().map(|&symbol| Digit::from_char(symbol));
    digits.collect::<Option<DigitSet>>().filter(|digits| digits.len() == word.len())
}

/// Reads [`SLOTS`] digits and blanks.
pub fn slots(symbols: &[char]) -> Result<Imported, ImportErrorKind> {
    let mut marks = [DigitSet::EMPTY; MAX_CELLS];
    for ((cell, marks), slots) in (1..).zip(&mut marks).zip(symbols.chunks(MAX_DIGITS)) {
        for (slot, &symbol) in slots.iter().enumerate() {
            let Some(digit) = Digit::from_char(symbol) else { continue };
            if digit.index() != slot {
                return Err(ImportErrorKind::CandidateOutOfPlace { cell, digit });
            }
            marks.insert(digit);
        }
        if marks.is_empty() {
            return Err(ImportErrorKind::NoCandidate { cell });
        }
    }
    Ok(Imported::of_candidates(marks))
}
