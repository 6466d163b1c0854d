//! Guesses where a copy of a classic puzzle went wrong.

use super::SHAPE;
use crate::rules::{Board, Cell, CellSet, Digit};

const SIDE: usize = 9;
/// No puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;
/// With more blanks than this opposite a clue, the puzzle is not taken to be symmetric.
const MOST_UNPAIRED: usize = 3;

/// Why the clues are no puzzle, with the cells to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyFault {
    TooFew,
    /// From about here on, the clues stand one cell too early or too late.
    Shifted(CellSet),
    Mistyped(CellSet),
    Skipped(CellSet),
}

/// `None` if the clues have one solution.
pub fn find(clues: &Board) -> Option<CopyFault> {
    match clues.count_solutions(2) {
        1 => None,
        // With just one clue too few, the skipped one can still be looked for.
        _ if clues.filled().len() < FEWEST_CLUES - 1 => Some(CopyFault::TooFew),
        0 => Some(mistyped_or_shifted(clues)),
        _ => Some(CopyFault::Skipped(likely_skipped(clues))),
    }
}

/// For clues with several solutions: the blanks where a clue was most likely left out.
fn likely_skipped(clues: &Board) -> CellSet {
    let mendable = clues.blanks().filter(|cell| can_mend_at(clues, cell));
    // Most printed puzzles look the same after a half turn.
    let turned: CellSet = clues.filled().iter().map(|cell| SHAPE.opposite(cell)).collect();
    let unpaired = clues.blanks() & turned;
    if unpaired.is_empty() || unpaired.len() > MOST_UNPAIRED {
        mendable
    } else if mendable.meets(unpaired) {
        mendable & unpaired
    } else {
        unpaired
    }
}

/// The likeliest fault of clues with no solution.
fn mistyped_or_shifted(clues: &Board) -> CopyFault {
    let repeated = clues.repeated();
    let mendable = clues.filled().filter(|cell| can_mend_at(clues, cell));
    if mendable.meets(repeated) {
        return CopyFault::Mistyped(mendable & repeated);
    }
    if !mendable.is_empty() {
        return CopyFault::Mistyped(mendable);
    }
    let shifted = SHAPE.cells().filter(|cell| shifts(clues, cell).iter().any(has_one_solution));
    if shifted.is_empty() { CopyFault::Mistyped(repeated) } else { CopyFault::Shifted(shifted) }
}

fn has_one_solution(clues: &Board) -> bool {
    clues.count_solutions(2) == 1
}

/// Whether a blank or some digit in this cell gives the clues one solution.
fn can_mend_at(clues: &Board, cell: Cell) -> bool {
    (0..=SIDE).any(|value| {
        let mut changed = *clues;
        changed.set(cell, Digit::new(value));
        has_one_solution(&changed)
    })
}

/// The clues moved one cell later or earlier from this cell on, as far as the end of the row and as
/// far as the end of the board. A move that would push a clue out is left out.
fn shifts(clues: &Board, from: Cell) -> Vec<Board> {
    let digits: Vec<_> = SHAPE.cells().iter().map(|cell| clues.get(cell)).collect();
    let start = from.index();
    let row_end = (start / SIDE + 1) * SIDE;
    let mut boards = Vec::new();
    for end in [row_end, digits.len()] {
        if digits[end - 1].is_none() {
            let mut later = digits.clone();
            later[start..end].rotate_right(1);
            boards.push(Board::from_digits(SHAPE, later));
        }
        if digits[start].is_none() {
            let mut earlier = digits.clone();
            earlier[start..end].rotate_left(1);
            boards.push(Board::from_digits(SHAPE, earlier));
        }
    }
    boards
}
