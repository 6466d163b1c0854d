//! Solves, explains, rates and generates.

pub mod generate;
pub mod logic;
pub mod solve;
