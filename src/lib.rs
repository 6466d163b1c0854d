//! Honeycomb and classic sudoku.

// Each target leaves parts unused.
#![allow(dead_code, unused_imports)]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod error_json;
mod game;
mod generate;
mod i18n;
mod import;
mod logic;
#[cfg(test)]
mod naive;
mod route;
mod rules;
mod save;
mod solve;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod testing;
mod text;
#[cfg(target_arch = "wasm32")]
mod ui;
mod validate;

pub use rules::{Board, Shape};
pub use validate::{InputError, Position, Report, Unit, Violation, validate};

/// The program's entry point. Not part of the library's interface.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    return ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    cli::run()
}
