//! Honeycomb and classic sudoku.
//!
//! The crate is mainly a program: a web page when built for wasm, and the `sudoku` command
//! otherwise. As a library it offers [`validate()`], which names every repeated digit on a 9×9
//! board, and [`Board`], which counts the solutions of either [`Shape`].

// What only the page uses is built natively too, for its tests. The wasm build finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[warn(dead_code, unused_imports)]
mod cli;
mod collection;
mod error_json;
mod game;
mod generate;
mod i18n;
mod import;
mod json;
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
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    return ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    cli::run()
}
