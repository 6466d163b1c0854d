//! The blank honeycomb alone, which a first visitor can use while the whole app is downloading.

fn main() {
    #[cfg(target_arch = "wasm32")]
    honeycomb_sudoku::first_screen::blank();
}
