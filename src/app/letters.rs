//! The letters by which words name cells on a board. A number there would be read as a digit.

use std::fmt;

use crate::rules::{Cell, CellSet};

/// Without the letters that look like 0, 1, 2 and 5.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPRTUVWXY";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(usize);

/// Cells in the order of their letters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Letters(Vec<Cell>);

impl Letters {
    /// Gives the next letters to those of these cells that have none.
    pub fn and(mut self, named: impl IntoIterator<Item = CellSet>) -> Self {
        for cell in named.into_iter().flatten() {
            if !self.0.contains(&cell) {
                self.0.push(cell);
            }
        }
        self
    }

    /// Those of the cells that have a letter, in the letters' order.
    pub fn of(&self, cells: CellSet) -> impl Iterator<Item = (Cell, Letter)> {
        let all = self.0.iter().enumerate().map(|(index, &cell)| (cell, Letter(index)));
        all.filter(move |&(cell, _)| cells.contains(cell))
    }
}

impl fmt::Display for Letter {
    /// After the last letter come A′, B′ and so on.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let round = self.0 / ALPHABET.len();
        let letter = ALPHABET[self.0 % ALPHABET.len()];
        write!(f, "{}{}", char::from(letter), "′".repeat(round))
    }
}
