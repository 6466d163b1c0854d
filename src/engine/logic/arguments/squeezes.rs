//! A candidate that by itself, through the pairs of its cell, leaves some cells too few digits or
//! some digits too few places.

use std::ops::ControlFlow;

use super::{Argument, subsets};
use crate::engine::logic::search::{Flow, PatternSearch};
use crate::engine::logic::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet};

/// No more cells than this are squeezed at once, and no more digits than this.
const MOST_CELLS: usize = 4;
const MOST_DIGITS: usize = 2;
/// One step tells no more of a cell's digits than this.
const MOST_CASES: usize = 2;

pub fn find(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for cell in grid.open() {
        let paired: CellSet = grid.tables().pairs(cell).iter().map(|pair| pair.other).collect();
        let paired = paired & grid.open();
        if paired.is_empty() {
            continue;
        }
        for digit in grid.candidates(cell) {
            let candidate = Candidate { cell, digit };
            // A candidate that leaves one cell nothing simply has no partner.
            if paired.iter().any(|other| digits_left(grid, candidate, other).is_empty()) {
                continue;
            }
            if let Some(others) = crowded_cells(grid, candidate, paired) {
                add_case(grid, candidate, others, &mut steps);
            } else if let Some(step) = crowded_digits(grid, candidate, paired) {
                steps.push(step);
            }
        }
    }
    search.offer_all(steps)
}

/// What the other cell can still hold if the candidate is true.
fn digits_left(grid: &Grid, candidate: Candidate, other: Cell) -> DigitSet {
    grid.candidates(other) & grid.tables().partners(candidate, other)
}

/// The fewest cells that see each other and that the candidate leaves too few digits.
fn crowded_cells(grid: &Grid, candidate: Candidate, paired: CellSet) -> Option<CellSet> {
    for size in 2..=MOST_CELLS {
        let crowd = Crowd { grid, candidate, size };
        for first in paired {
            let digits = digits_left(grid, candidate, first);
            let pool = (grid.tables().peers(first) & grid.open()).without(candidate.cell);
            if let ControlFlow::Break(cells) = crowd.extend(CellSet::of(first), digits, pool) {
                return Some(cells);
            }
        }
    }
    None
}

/// The search for `size` cells that have fewer digits than that if the candidate is true.
struct Crowd<'a> {
    grid: &'a Grid,
    candidate: Candidate,
    size: usize,
}

impl Crowd<'_> {
    /// Adds cells of the `pool`, which see all those chosen so far.
    fn extend(&self, cells: CellSet, digits: DigitSet, pool: CellSet) -> ControlFlow<CellSet> {
        if digits.len() >= self.size {
            return ControlFlow::Continue(());
        }
        if cells.len() == self.size {
            return ControlFlow::Break(cells);
        }
        let mut later = pool;
        for cell in pool {
            later.remove(cell);
            let more = digits | digits_left(self.grid, self.candidate, cell);
            self.extend(cells | CellSet::of(cell), more, later & self.grid.tables().peers(cell))?;
        }
        ControlFlow::Continue(())
    }
}

/// Digits of one cell that crowd the same cells, as 4 and 6 do on a whisper, share a step.
fn add_case(grid: &Grid, candidate: Candidate, others: CellSet, steps: &mut Vec<Step>) {
    let Candidate { cell, digit } = candidate;
    let left: DigitSet =
        others.iter().flat_map(|other| digits_left(grid, candidate, other)).collect();
    let cells = others | CellSet::of(cell);
    for step in steps.iter_mut().filter(|step| step.cells == cells) {
        if let Detail::Argument(argument) = &mut step.detail
            && let Argument::TooFewDigits { cell: earlier, cases, .. } = argument.as_mut()
            && *earlier == cell
            && cases.len() < MOST_CASES
        {
            cases.push((digit, left));
            step.digits |= left;
            step.eliminate.push(candidate);
            return;
        }
    }
    let argument = Argument::TooFewDigits { cell, others, cases: vec![(digit, left)] };
    let step = argument.step(Technique::Squeeze, cells, left);
    let rating = step.rating.plus(2 * (others.len() - 2));
    steps.push(Step { rating, eliminate: vec![candidate], ..step });
}

/// The fewest digits that the candidate leaves too few places in a group that needs them.
fn crowded_digits(grid: &Grid, candidate: Candidate, paired: CellSet) -> Option<Step> {
    let places_left = |digit| grid.places(digit) - grid.tables().clashing(candidate, digit);
    for size in 1..=MOST_DIGITS {
        for (group, needed) in grid.needs().filter(|(group, _)| group.cells.meets(paired)) {
            let is_scarce = |digit| {
                group.cells.meets(grid.places(digit))
                    && (group.cells & places_left(digit)).len() < size
            };
            for digits in subsets(needed.filter(is_scarce), size) {
                let left = group.cells & digits.iter().flat_map(places_left).collect();
                let cells =
                    group.cells & digits.iter().flat_map(|digit| grid.places(digit)).collect();
                if left.len() < size && (cells - left).meets(paired) {
                    let argument = Argument::TooFewPlaces { candidate, group, left };
                    let step = argument.step(Technique::Squeeze, cells, digits);
                    let rating = step.rating.plus(4 * (size - 1));
                    return Some(Step {
                        rating,
                        groups: vec![group],
                        eliminate: vec![candidate],
                        ..step
                    });
                }
            }
        }
    }
    None
}
