//! Starts the page on wasm, and the `sudoku` command everywhere else.

fn main() -> std::process::ExitCode {
    honeycomb_sudoku::run()
}
