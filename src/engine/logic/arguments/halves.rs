//! The two ways in which setters split the digits: low and high, and odd and even.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Digit, DigitSet, Tables};

/// The middle digit, where there is one, is neither low nor high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    Low,
    High,
    Odd,
    Even,
}

impl Half {
    pub fn digits(self, tables: &Tables) -> DigitSet {
        let twice_the_middle = tables.digits().len() + 1;
        let belongs = |digit: Digit| match self {
            Self::Low => 2 * digit.value() < twice_the_middle,
            Self::High => 2 * digit.value() > twice_the_middle,
            Self::Odd => !digit.value().is_multiple_of(2),
            Self::Even => digit.value().is_multiple_of(2),
        };
        tables.digits().filter(belongs)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Low => Self::High,
            Self::High => Self::Low,
            Self::Odd => Self::Even,
            Self::Even => Self::Odd,
        }
    }

    /// Whether the rules between two cells always put this half in one, and its opposite in the other.
    pub fn splits(self, tables: &Tables, first: Cell, second: Cell) -> bool {
        let ours = self.digits(tables);
        let theirs = self.opposite().digits(tables);
        let middle = tables.digits() - ours - theirs;
        tables.partners_of(first, ours, second).is_subset(theirs)
            && tables.partners_of(first, theirs, second).is_subset(ours)
            && tables.partners_of(first, middle, second).is_empty()
    }
}
