//! A move as one word, and back.

use crate::app::game::{MarkKind, Move, OldMove};
use crate::engine::logic::Candidate;
use crate::engine::solve::Puzzle;
use crate::formats::snapshot::{Colour, Snapshot};
use crate::rules::{Cell, CellSet, Digit, Shape};

/// The moves' words, with a space between. A long game is written at every move, so into one buffer.
pub fn write(actions: &[Move]) -> String {
    let mut text = String::new();
    for action in actions {
        push(&mut text, action);
        text.push(' ');
    }
    text.pop();
    text
}

fn push(text: &mut String, action: &Move) {
    let (letter, cells, digit) = match *action {
        Move::Place(cells, digit) => ('W', cells, Some(digit)),
        Move::Erase(cells) => ('D', cells, None),
        Move::Mark(MarkKind::Candidates, cells, digit) => ('m', cells, Some(digit)),
        Move::Mark(MarkKind::FilledCandidates, cells, digit) => ('a', cells, Some(digit)),
        Move::Mark(MarkKind::Corner, cells, digit) => ('c', cells, Some(digit)),
        Move::Paint(cells, colour) => ('k', cells, Some(colour.digit())),
        Move::FillMarks => return text.push('F'),
        Move::Restart => return text.push('r'),
        Move::Eliminate(ref gone) => {
            text.push('x');
            for (index, it) in gone.iter().enumerate() {
                if index > 0 {
                    text.push(',');
                }
                push_cells(text, CellSet::of(it.cell), Some(it.digit));
            }
            return;
        }
        Move::Load(ref snapshot) => return text.push_str(&format!("s{snapshot}")),
        Move::Old(OldMove::Place1(cell, digit)) => ('p', CellSet::of(cell), Some(digit)),
        Move::Old(OldMove::Erase1(cell)) => ('e', CellSet::of(cell), None),
        Move::Old(OldMove::FillMarks1) => return text.push('f'),
        Move::Old(OldMove::Place2(cells, digit)) => ('P', cells, Some(digit)),
        Move::Old(OldMove::Erase2(cells)) => ('E', cells, None),
        Move::Old(OldMove::TakeBack2(cell)) => ('t', CellSet::of(cell), None),
    };
    text.push(letter);
    push_cells(text, cells, digit);
}

fn push_cells(text: &mut String, cells: CellSet, digit: Option<Digit>) {
    let mut is_first = true;
    for cell in cells {
        if !std::mem::take(&mut is_first) {
            text.push(',');
        }
        let number = cell.number() as u8;
        if number > 9 {
            text.push(char::from(b'0' + number / 10));
        }
        text.push(char::from(b'0' + number % 10));
    }
    if let Some(digit) = digit {
        text.push(':');
        text.push(digit.to_char());
    }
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
        ("W", _) => with_digit(rest, shape).map(|(cells, digit)| Move::Place(cells, digit)),
        ("D", _) => cells(rest, shape).map(Move::Erase),
        ("m", _) => mark(MarkKind::Candidates),
        ("a", _) => mark(MarkKind::FilledCandidates),
        ("c", _) => mark(MarkKind::Corner),
        ("k", _) => with_digit(rest, shape)
            .and_then(|(cells, it)| Some(Move::Paint(cells, Colour::of(it)?))),
        ("F", "") => Some(Move::FillMarks),
        ("r", "") => Some(Move::Restart),
        ("x", _) => rest.split(',').map(eliminated).collect::<Option<_>>().map(Move::Eliminate),
        ("s", _) => Snapshot::parse(rest, shape).map(Move::Load),
        ("p", _) => candidate(rest, shape).map(|it| Move::Old(OldMove::Place1(it.cell, it.digit))),
        ("e", _) => cell(rest, shape).map(|cell| Move::Old(OldMove::Erase1(cell))),
        ("f", "") => Some(Move::Old(OldMove::FillMarks1)),
        ("P", _) => {
            with_digit(rest, shape).map(|(cells, it)| Move::Old(OldMove::Place2(cells, it)))
        }
        ("E", _) => cells(rest, shape).map(|cells| Move::Old(OldMove::Erase2(cells))),
        ("t", _) => cell(rest, shape).map(|cell| Move::Old(OldMove::TakeBack2(cell))),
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
