//! The game page alone, which a first visitor can play on while the whole app is downloading.

fn main() {
    #[cfg(target_arch = "wasm32")]
    honeycomb_sudoku::first_screen::game();
}
