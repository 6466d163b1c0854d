//! `sudoku solve` and `rate`.

use std::io::{self, Write};

use super::collection::write_json;
use crate::api::answers;
use crate::api::json::solutions;
use crate::engine::logic::{Level, Rating, SolvePath};
use crate::engine::solve::Puzzle;
use crate::rules::Board;

pub fn solve(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    match Puzzle::new(*board) {
        Ok(puzzle) => writeln!(out, "{}", puzzle.solution()),
        Err(flaw) => writeln!(out, "{}", solutions(Some(flaw))),
    }
}

pub fn rate(board: &Board, json: bool, out: &mut dyn Write) -> io::Result<()> {
    if json {
        return write_json(&answers::rate(board, &|| true), out);
    }
    let path = Puzzle::new(*board).map(|puzzle| SolvePath::of(&puzzle, Rating::MAX));
    let rating = path.as_ref().ok().and_then(SolvePath::rating);
    let level = path.as_ref().ok().and_then(|path| path.level(board.shape())).map(Level::name);
    match (path, rating.zip(level)) {
        (Err(flaw), _) => writeln!(out, "{board} {}", solutions(Some(flaw))),
        (Ok(_), None) => writeln!(out, "{board} stalled"),
        (Ok(_), Some((Rating(tenths), level))) => {
            writeln!(out, "{board} {}.{} {level}", tenths / 10, tenths % 10)
        }
    }
}
