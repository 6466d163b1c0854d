//! `sudoku solve` and `rate`.

use std::io::{self, Write};

use super::args::OutputFormat;
use super::collection::write_json;
use crate::api::answers;
use crate::api::json::solutions;
use crate::api::sudoku::prove;
use crate::engine::logic::Rating;
use crate::engine::solve::Effort;
use crate::rules::Sudoku;

pub fn solve(sudoku: &Sudoku, effort: Effort, out: &mut dyn Write) -> io::Result<()> {
    match prove(sudoku, effort, &|| true) {
        Ok(puzzle) => writeln!(out, "{}", puzzle.solution()),
        Err(flaw) => writeln!(out, "{}", solutions(Some(flaw))),
    }
}

pub fn rate(
    sudoku: &Sudoku,
    effort: Effort,
    format: OutputFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    if format == OutputFormat::Json {
        return write_json(&answers::rated(sudoku, effort, &|| true), out);
    }
    let path = match answers::path(sudoku, effort, &|| true) {
        Ok(path) => path,
        Err(flaw) => return writeln!(out, "{sudoku} {}", solutions(Some(flaw))),
    };
    match path.rating().zip(path.level(sudoku.variant())) {
        Some((Rating(tenths), level)) => {
            writeln!(out, "{sudoku} {}.{} {}", tenths / 10, tenths % 10, level.name())
        }
        None if path.gave_up => writeln!(out, "{sudoku} unknown"),
        None => writeln!(out, "{sudoku} stalled"),
    }
}
