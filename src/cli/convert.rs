//! `sudoku convert`.

use std::process::ExitCode;

use super::args::{FileArg, Form};
use super::{CommandError, TROUBLE, collection, complain, svg};
use crate::formats::fpuzzles;
use crate::formats::import::honeycomb;
use crate::formats::imported::Imported;
use crate::rules::Shape;

pub fn run(file: &FileArg, form: Form) -> Result<ExitCode, CommandError> {
    let (write, between): (fn(&Imported) -> Option<String>, _) = match form {
        Form::Line => (|it| Some(format!("{}\n", it.sudoku)), ""),
        Form::Grid => (|it| Some(it.sudoku.to_grid()), "\n"),
        Form::Honeycomb => (drawn, "\n"),
        Form::Fpuzzles => (|it| Some(fpuzzles::link(&it.sudoku, &it.about())? + "\n"), ""),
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

fn drawn(puzzle: &Imported) -> Option<String> {
    let honeycomb = puzzle.sudoku.bare().filter(|board| board.shape() == Shape::Honeycomb);
    Some(honeycomb.map_or_else(|| puzzle.sudoku.to_grid(), |board| honeycomb::write(&board)))
}
