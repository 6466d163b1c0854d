//! A move as one word, and back.

use crate::engine::logic::Candidate;
use crate::engine::solve::Puzzle;
use crate::formats::snapshot::{Colour, Snapshot};
use crate::play::game::{Layer, Move, OldMove};
use crate::rules::{Cell, CellSet, Digit, Shape};

pub fn write(action: &Move) -> String {
    let list = |cells: CellSet| {
        Vec::from_iter(cells.iter().map(|cell| cell.number().to_string())).join(",")
    };
    let with = |cells, digit: Digit| format!("{}:{}", list(cells), digit.value());
    let (letter, rest) = match *action {
        Move::Place(cells, digit) => ("P", with(cells, digit)),
        Move::Erase(cells) => ("E", list(cells)),
        Move::TakeBack(cell) => ("t", list(CellSet::of(cell))),
        Move::Mark(Layer::Candidates, cells, digit) => ("m", with(cells, digit)),
        Move::Mark(Layer::FilledCandidates, cells, digit) => ("a", with(cells, digit)),
        Move::Mark(Layer::Corner, cells, digit) => ("c", with(cells, digit)),
        Move::Paint(cells, colour) => ("k", with(cells, colour.digit())),
        Move::FillMarks => ("F", String::new()),
        Move::Restart => ("r", String::new()),
        Move::Eliminate(ref gone) => (
            "x",
            Vec::from_iter(gone.iter().map(|it| with(CellSet::of(it.cell), it.digit))).join(","),
        ),
        Move::Load(ref snapshot) => ("s", snapshot.to_string()),
        Move::Version1(OldMove::Place(cell, digit)) => ("p", with(CellSet::of(cell), digit)),
        Move::Version1(OldMove::Erase(cell)) => ("e", list(CellSet::of(cell))),
        Move::Version1(OldMove::FillMarks) => ("f", String::new()),
    };
    [letter, &rest].concat()
}

pub fn read(word: &str, puzzle: &Puzzle) -> Option<Move> {
    let shape = puzzle.clues().shape();
    let (letter, rest) = word.split_at_checked(1)?;
    let mark =
        |layer| with_digit(rest, shape).map(|(cells, digit)| Move::Mark(layer, cells, digit));
    // Hints trust eliminations, so one that strikes out the solution is corruption.
    let eliminated =
        |text| candidate(text, shape).filter(|it| puzzle.solution().get(it.cell) != Some(it.digit));
    match (letter, rest) {
        ("P", _) => with_digit(rest, shape).map(|(cells, digit)| Move::Place(cells, digit)),
        ("E", _) => cells(rest, shape).map(Move::Erase),
        ("t", _) => cell(rest, shape).map(Move::TakeBack),
        ("m", _) => mark(Layer::Candidates),
        ("a", _) => mark(Layer::FilledCandidates),
        ("c", _) => mark(Layer::Corner),
        ("k", _) => with_digit(rest, shape)
            .and_then(|(cells, it)| Some(Move::Paint(cells, Colour::of(it)?))),
        ("F", "") => Some(Move::FillMarks),
        ("r", "") => Some(Move::Restart),
        ("x", _) => rest.split(',').map(eliminated).collect::<Option<_>>().map(Move::Eliminate),
        ("s", _) => Snapshot::parse(rest, shape).map(Move::Load),
        ("p", _) => {
            candidate(rest, shape).map(|it| Move::Version1(OldMove::Place(it.cell, it.digit)))
        }
        ("e", _) => cell(rest, shape).map(|cell| Move::Version1(OldMove::Erase(cell))),
        ("f", "") => Some(Move::Version1(OldMove::FillMarks)),
        _ => None,
    }
}

fn cell(text: &str, shape: Shape) -> Option<Cell> {
    shape.cell(text.parse().ok()?)
}

fn cells(text: &str, shape: Shape) -> Option<CellSet> {
    text.split(',').map(|number| cell(number, shape)).collect()
}

fn with_digit(text: &str, shape: Shape) -> Option<(CellSet, Digit)> {
    let (numbers, digit) = text.split_once(':').filter(|(_, digit)| digit.len() == 1)?;
    Some((cells(numbers, shape)?, shape.first_digit(digit)?))
}

fn candidate(text: &str, shape: Shape) -> Option<Candidate> {
    let (cells, digit) = with_digit(text, shape)?;
    Some(Candidate { cell: cells.only()?, digit })
}
