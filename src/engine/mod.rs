//! Solves, explains, rates and generates.

pub mod generate;
pub mod logic;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod measure;
pub mod solve;
