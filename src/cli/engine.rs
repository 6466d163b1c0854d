//! `sudoku solve` and `rate`.

use std::io::{self, Write};

use serde::Serialize;

use super::collection::write_json;
use super::step_json::{StepJson, decimal};
use crate::engine::logic::{Grid, Level, Path, Rating};
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::rules::Board;

fn flaw_name(flaw: PuzzleError) -> &'static str {
    match flaw {
        PuzzleError::NoSolution => "none",
        PuzzleError::SeveralSolutions => "multiple",
    }
}

pub fn solve(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    match Puzzle::new(*board) {
        Ok(puzzle) => writeln!(out, "{}", puzzle.solution()),
        Err(flaw) => writeln!(out, "{}", flaw_name(flaw)),
    }
}

#[derive(Serialize)]
pub struct Rated {
    puzzle: String,
    solutions: &'static str,
    solved: bool,
    rating: Option<f64>,
    level: Option<&'static str>,
    steps: Vec<StepJson>,
}

impl Rated {
    pub fn new(start: &Grid, path: &Result<Path, PuzzleError>) -> Self {
        let rating = path.as_ref().ok().and_then(Path::rating);
        let steps = path.as_ref().map_or(&[][..], |path| &path.steps);
        Self {
            puzzle: start.board().to_string(),
            solutions: path.as_ref().map_or_else(|&flaw| flaw_name(flaw), |_| "one"),
            solved: rating.is_some(),
            rating: rating.map(decimal),
            level: path.as_ref().ok().and_then(|path| path.level(start.shape())).map(Level::name),
            steps: StepJson::in_turn(steps, start.clone()),
        }
    }
}

pub fn rate(board: &Board, json: bool, out: &mut dyn Write) -> io::Result<()> {
    let path = Puzzle::new(*board).map(|puzzle| Path::of(&puzzle, Rating::MAX));
    if json {
        let start = Grid::with_candidates(board, &|_| board.shape().digits());
        return write_json(&Rated::new(&start, &path), out);
    }
    let rating = path.as_ref().ok().and_then(Path::rating);
    let level = path.as_ref().ok().and_then(|path| path.level(board.shape())).map(Level::name);
    match (path, rating.zip(level)) {
        (Err(flaw), _) => writeln!(out, "{board} {}", flaw_name(flaw)),
        (Ok(_), None) => writeln!(out, "{board} stalled"),
        (Ok(_), Some((rating, level))) => writeln!(out, "{board} {:.1} {level}", decimal(rating)),
    }
}
