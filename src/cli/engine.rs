//! `sudoku solve`, `rate` and `generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::CommandError;
use super::collection::write_json;
use super::progress::Progress;
use crate::engine::generate::Generator;
use crate::engine::logic::{Candidate, Level, Path, Rating, Step, Technique};
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::rules::{Board, Shape};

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
struct Rated {
    puzzle: String,
    solutions: &'static str,
    solved: bool,
    rating: Option<f64>,
    level: Option<&'static str>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: Technique,
    rating: f64,
    place: Vec<CandidateJson>,
    eliminate: Vec<CandidateJson>,
}

#[derive(Serialize)]
struct CandidateJson {
    cell: usize,
    digit: usize,
}

fn decimal(rating: Rating) -> f64 {
    f64::from(rating.0) / 10.0
}

impl StepJson {
    fn of(step: &Step) -> Self {
        let json =
            |it: &Candidate| CandidateJson { cell: it.cell.number(), digit: it.digit.value() };
        Self {
            technique: step.technique,
            rating: decimal(step.rating),
            place: step.place.iter().map(json).collect(),
            eliminate: step.eliminate.iter().map(json).collect(),
        }
    }
}

pub fn rate(board: &Board, json: bool, out: &mut dyn Write) -> io::Result<()> {
    let path = Puzzle::new(*board).map(|puzzle| Path::of(&puzzle, Rating::MAX));
    let rating = path.as_ref().ok().and_then(Path::rating);
    let level = |rating| Level::of(board.shape(), rating).name();
    if json {
        let rated = Rated {
            puzzle: board.to_string(),
            solutions: path.as_ref().map_or_else(|&flaw| flaw_name(flaw), |_| "one"),
            solved: rating.is_some(),
            rating: rating.map(decimal),
            level: rating.map(level),
            steps: path.iter().flat_map(|path| &path.steps).map(StepJson::of).collect(),
        };
        return write_json(&rated, out);
    }
    match (path, rating) {
        (Err(flaw), _) => writeln!(out, "{board} {}", flaw_name(flaw)),
        (Ok(_), None) => writeln!(out, "{board} stalled"),
        (Ok(_), Some(rating)) => writeln!(out, "{board} {:.1} {}", decimal(rating), level(rating)),
    }
}

pub fn generate(
    shape: Shape,
    level: Level,
    count: u64,
    seed: Option<u64>,
) -> Result<ExitCode, CommandError> {
    // The standard library seeds its hasher from the system's entropy.
    let mut generator =
        Generator::new(shape, level, seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let mut progress = Progress::new(Some(count));
    for _ in 0..count {
        let puzzle = generator.puzzle().ok_or_else(|| {
            CommandError::new("generate a puzzle", "no attempt reached the level")
        })?;
        if let Err(error) = writeln!(io::stdout(), "{}", puzzle.clues()) {
            CommandError::of_output(Err(error))?;
            break;
        }
        progress.advance(1);
        progress.count_puzzle();
    }
    Ok(ExitCode::SUCCESS)
}
