//! `sudoku convert`.

use std::process::ExitCode;

use super::args::{FileArg, Form};
use super::{CommandError, TROUBLE, collection, complain, svg};
use crate::engine::solve::Puzzle;
use crate::formats::import::honeycomb;
use crate::formats::imported::Imported;
use crate::rules::Shape;
use crate::words::export;

pub fn run(file: &FileArg, form: Form) -> Result<ExitCode, CommandError> {
    let (write, between): (fn(&Imported) -> Option<String>, _) = match form {
        Form::Line => (|it| Some(format!("{}\n", it.sudoku)), ""),
        Form::Grid => (|it| Some(it.sudoku.to_grid()), "\n"),
        Form::Honeycomb => (drawn, "\n"),
        Form::Fpuzzles => (link, ""),
        Form::Svg => return svg::run(file),
    };
    let (mut gap, mut refused) = ("", 0_usize);
    let status = collection::run(file, false, |position, out| match write(position) {
        Some(text) => write!(out, "{}{text}", std::mem::replace(&mut gap, between)),
        None => {
            refused += 1;
            Ok(())
        }
    })?;
    if refused == 0 {
        return Ok(status);
    }
    complain(&format_args!("f-puzzles has no honeycomb, so {refused} of the puzzles got no link"));
    Ok(TROUBLE.into())
}

/// The link has the solution if there is exactly one.
fn link(imported: &Imported) -> Option<String> {
    let puzzle = Puzzle::new(&imported.sudoku).ok();
    let solution = puzzle.as_ref().map(Puzzle::solution);
    Some(export::fpuzzles_link(&imported.sudoku, &imported.about(), solution)? + "\n")
}

fn drawn(puzzle: &Imported) -> Option<String> {
    let honeycomb = puzzle.sudoku.bare().filter(|board| board.shape() == Shape::Honeycomb);
    Some(honeycomb.map_or_else(|| puzzle.sudoku.to_grid(), |board| honeycomb::write(&board)))
}
