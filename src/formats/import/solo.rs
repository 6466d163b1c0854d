//! The game ids of Solo, from Simon Tatham's collection: `3x3:a4_9e1…`. A letter is a run of
//! blanks, from one for `a`, and `_` parts two digits.

use super::ImportErrorKind;
use super::single::{self, PUZZLE_LIKE};
use crate::formats::imported::Imported;
use crate::rules::MAX_CELLS;

/// `None` if the line has no id of a classic game.
pub fn read(symbols: &[char]) -> Option<Result<Imported, ImportErrorKind>> {
    let start = symbols.windows(3).position(|size| size == ['3', 'x', '3'])?;
    let rest = &symbols[start + 3..];
    // Diagonal, jigsaw and killer games have other rules.
    let is_option = |it: &&char| it.is_ascii_alphanumeric() && !matches!(it, 'x' | 'j' | 'k');
    let ([':', id @ ..] | ['%', '3', 'A', id @ ..]) =
        &rest[rest.iter().take_while(is_option).count()..]
    else {
        return None;
    };
    let mut cells = Vec::new();
    for &symbol in id {
        match symbol {
            'a'..='z' => cells.resize(cells.len() + usize::from(symbol as u8 - b'a') + 1, '.'),
            '1'..='9' => cells.push(symbol),
            '_' => {}
            _ => break,
        }
    }
    let has_clues = cells.iter().any(char::is_ascii_digit);
    (has_clues && cells.len() >= PUZZLE_LIKE).then(|| match cells.len() {
        MAX_CELLS => single::board(&cells),
        found => Err(ImportErrorKind::LineLength(found)),
    })
}
