//! Solves, explains, rates and generates.

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has lessons"))]
pub mod examples;
pub mod forbidden;
pub mod generate;
pub mod logic;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod measure;
pub mod random;
pub mod solve;
pub mod sums;
pub mod wire;
