//! What a puzzle is and when it is right. Pure, and built on the standard library alone.
//!
//! A [`Setup`] describes a puzzle: a [`Shape`], some [`Rule`]s and clues. Checking it gives a
//! [`Sudoku`], whose [`Variant`] holds the [`Tables`] that the engine works from.

mod arrows;
mod board;
mod candidate;
mod cell;
mod digit;
mod group;
mod kind;
mod layout;
mod rule;
mod set;
mod shape;
mod sudoku;
mod symbols;
mod tables;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod variant;
mod verdict;

pub use arrows::Direction;
pub use board::{Board, Repeat};
pub use candidate::Candidate;
pub use cell::{Cell, CellSet, MAX_CELLS};
pub use digit::{Digit, DigitSet, MAX_DIGITS, ascii_numeral};
pub use group::{Group, GroupKind, Slant};
pub use kind::{Kind, Style};
pub use rule::{Rule, RuleFault, RuleKind};
pub use shape::Shape;
pub use sudoku::{Setup, Sudoku};
pub use tables::Tables;
pub use variant::{MAX_RULES, SetupError, Variant};
pub use verdict::{Verdict, Verdicts};
