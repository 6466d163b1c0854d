//! `sudoku convert`.

use std::process::ExitCode;

use super::args::{ConvertTarget, FileArg, OutputFormat};
use super::{CommandError, ERROR_STATUS, collection, complain, svg};
use crate::engine::solve::Puzzle;
use crate::formats::import::honeycomb;
use crate::formats::imported::Imported;
use crate::rules::Shape;
use crate::words::export;

/// Gives a puzzle's text, or `None` if the form cannot hold the puzzle.
type Converter = fn(&Imported) -> Option<String>;

pub fn run(file: &FileArg, target: ConvertTarget) -> Result<ExitCode, CommandError> {
    match target {
        ConvertTarget::Line => convert_all(file, line, ""),
        ConvertTarget::Grid => convert_all(file, grid, "\n"),
        ConvertTarget::Honeycomb => convert_all(file, drawn, "\n"),
        ConvertTarget::Fpuzzles => convert_all(file, link, ""),
        ConvertTarget::Svg => svg::run(file),
    }
}

fn convert_all(
    file: &FileArg,
    convert: Converter,
    separator: &str,
) -> Result<ExitCode, CommandError> {
    let mut is_first = true;
    let mut refused = 0_usize;
    let status = collection::run(file, OutputFormat::Text, |position, out| {
        let Some(text) = convert(position) else {
            refused += 1;
            return Ok(());
        };
        let before = if is_first { "" } else { separator };
        is_first = false;
        write!(out, "{before}{text}")
    })?;
    if refused == 0 {
        return Ok(status);
    }
    complain(&format_args!("f-puzzles has no honeycomb, so {refused} of the puzzles got no link"));
    Ok(ERROR_STATUS.into())
}

fn line(puzzle: &Imported) -> Option<String> {
    Some(format!("{}\n", puzzle.sudoku))
}

fn grid(puzzle: &Imported) -> Option<String> {
    Some(puzzle.sudoku.to_grid())
}

/// The link has the solution if there is exactly one.
fn link(imported: &Imported) -> Option<String> {
    let puzzle = Puzzle::new(&imported.sudoku).ok();
    let solution = puzzle.as_ref().map(Puzzle::solution);
    Some(export::fpuzzles_link(&imported.sudoku, &imported.about(), solution)? + "\n")
}

fn drawn(puzzle: &Imported) -> Option<String> {
    match puzzle.sudoku.bare() {
        Some(board) if board.shape() == Shape::Honeycomb => Some(honeycomb::write(&board)),
        _ => grid(puzzle),
    }
}
