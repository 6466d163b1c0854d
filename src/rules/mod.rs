//! What a board is and when it is right. Pure, and built on the standard library alone.

mod board;
mod cell;
mod digit;
mod set;
mod shape;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod verdict;

pub use board::{Board, Repeat};
pub use cell::{Cell, CellSet, MAX_CELLS};
pub use digit::{Digit, DigitSet, MAX_DIGITS, ascii_numeral};
pub use shape::{Direction, Group, GroupKind, Shape};
pub use verdict::{Verdict, Verdicts};
