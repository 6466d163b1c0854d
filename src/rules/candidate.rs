//! A digit in a cell.

use super::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}
