//! Honeycomb and classic sudoku.

// Each target leaves parts unused.
#![allow(dead_code, unused_imports)]

mod i18n;
mod rules;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod testing;
#[cfg(target_arch = "wasm32")]
mod ui;

pub use rules::{Board, Shape};

/// The program's entry point. Not part of the library's interface.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    ui::start();
    std::process::ExitCode::SUCCESS
}
