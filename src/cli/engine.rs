//! `sudoku solve` and `rate`.

use std::io::{self, Write};

use super::collection::write_json;
use crate::api::answers;
use crate::api::json::solutions;
use crate::engine::logic::{Level, Rating, SolvePath};
use crate::engine::solve::Puzzle;
use crate::rules::Sudoku;

pub fn solve(sudoku: &Sudoku, out: &mut dyn Write) -> io::Result<()> {
    match Puzzle::new(sudoku.clone()) {
        Ok(puzzle) => writeln!(out, "{}", puzzle.solution()),
        Err(flaw) => writeln!(out, "{}", solutions(Some(flaw))),
    }
}

pub fn rate(sudoku: &Sudoku, json: bool, out: &mut dyn Write) -> io::Result<()> {
    if json {
        return write_json(&answers::rate(sudoku, &|| true), out);
    }
    let path = Puzzle::new(sudoku.clone()).map(|puzzle| SolvePath::of(&puzzle, Rating::MAX));
    let rating = path.as_ref().ok().and_then(SolvePath::rating);
    let level = path.as_ref().ok().and_then(|path| path.level(sudoku.variant())).map(Level::name);
    match (path, rating.zip(level)) {
        (Err(flaw), _) => writeln!(out, "{sudoku} {}", solutions(Some(flaw))),
        (Ok(_), None) => writeln!(out, "{sudoku} stalled"),
        (Ok(_), Some((Rating(tenths), level))) => {
            writeln!(out, "{sudoku} {}.{} {level}", tenths / 10, tenths % 10)
        }
    }
}
