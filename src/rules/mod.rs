//! What a board is and when it is right. Pure, and built on the standard library alone.

mod arrows;
mod board;
mod cell;
mod digit;
mod group;
mod set;
mod shape;
mod symbols;
mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod verdict;

pub use arrows::Direction;
pub use board::{Board, Repeat};
pub use cell::{Cell, CellSet, MAX_CELLS};
pub use digit::{Digit, DigitSet, MAX_DIGITS, ascii_numeral};
pub use group::{Group, GroupKind};
pub use shape::Shape;
pub use verdict::{Verdict, Verdicts};
