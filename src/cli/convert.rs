//! `sudoku convert`.

use std::process::ExitCode;

use super::args::{FileArg, Form};
use super::{CommandError, collection, svg};
use crate::formats::import::honeycomb;
use crate::rules::{Board, Shape};

pub fn run(file: &FileArg, form: Form) -> Result<ExitCode, CommandError> {
    let (write, between): (fn(Board) -> String, _) = match form {
        Form::Line => (|board| format!("{board}\n"), ""),
        Form::Grid => (Board::to_grid, "\n"),
        Form::Honeycomb => (drawn, "\n"),
        Form::Svg => return svg::run(file),
    };
    let mut gap = "";
    collection::run(file, false, |position, out| {
        write!(out, "{}{}", std::mem::replace(&mut gap, between), write(position.clues))
    })
}

fn drawn(board: Board) -> String {
    match board.shape() {
        Shape::Honeycomb => honeycomb::write(&board),
        _ => board.to_grid(),
    }
}
