//! A player's entries and notes as a short text that is safe in a link.
//!
//! Cells are parted by `-`, in reading order, and empty ones at the end are left off. Within a
//! cell each letter is followed by its digits: `e` the entry, `n` marks that list every candidate,
//! `m` other marks, `c` corner marks and `k` the colour.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Digit, DigitSet, Shape};

/// One of a few cell colours, which the keypad's first digits stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(Digit);

impl Colour {
    pub const COUNT: usize = 6;

    pub fn of(digit: Digit) -> Option<Self> {
        (digit.value() <= Self::COUNT).then_some(Self(digit))
    }

    /// Its number, as text.
    pub fn name(self) -> &'static str {
        &"123456"[self.0.index()..self.0.value()]
    }

    pub fn digit(self) -> Digit {
        self.0
    }
}

/// What a player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellEntry {
    pub digit: Option<Digit>,
    pub marks: DigitSet,
    /// The marks list every candidate, so what they lack is ruled out.
    pub complete: bool,
    pub corner: DigitSet,
    pub colour: Option<Colour>,
}

/// An entry for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot(pub Vec<CellEntry>);

impl Snapshot {
    pub fn parse(text: &str, shape: Shape) -> Option<Self> {
        let count = shape.cells().len();
        let cells = text.split('-').take(count + 1).map(|cell| CellEntry::parse(cell, shape));
        let mut cells: Vec<CellEntry> = cells.collect::<Option<_>>()?;
        if cells.len() > count {
            return None;
        }
        cells.resize(count, CellEntry::default());
        Some(Self(cells))
    }
}

impl CellEntry {
    fn parse(text: &str, shape: Shape) -> Option<Self> {
        let mut entry = Self::default();
        let mut letter = None;
        for symbol in text.chars() {
            match (shape.read_cell(symbol).flatten(), letter) {
                (None, _) if "enmck".contains(symbol) => letter = Some(symbol),
                (Some(digit), Some('e')) if entry.digit.is_none() => entry.digit = Some(digit),
                (Some(digit), Some(kind @ ('n' | 'm'))) => {
                    entry.marks.insert(digit);
                    entry.complete = kind == 'n';
                }
                (Some(digit), Some('c')) => entry.corner.insert(digit),
                (Some(digit), Some('k')) => entry.colour = Some(Colour::of(digit)?),
                _ => return None,
            }
        }
        Some(entry)
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for entry in &self.0 {
            let parts = [
                ('e', DigitSet::from_iter(entry.digit)),
                (if entry.complete { 'n' } else { 'm' }, entry.marks),
                ('c', entry.corner),
                ('k', DigitSet::from_iter(entry.colour.map(Colour::digit))),
            ];
            for (letter, digits) in parts.into_iter().filter(|(_, digits)| !digits.is_empty()) {
                text.push(letter);
                text.extend(digits.iter().map(Digit::to_char));
            }
            text.push('-');
        }
        f.write_str(text.trim_end_matches('-'))
    }
}
