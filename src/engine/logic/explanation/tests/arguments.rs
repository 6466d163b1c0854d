//! Reads what the setters' arguments say about candidates against the position that they are shown in.

use crate::engine::logic::arguments::{Count, Ending, Link};
use crate::engine::logic::{Candidate, Grid, Line, Point, Statement};
use crate::rules::{CellSet, DigitSet};

pub fn assert_true(grid: &Grid, statements: &[Statement], lines: &[Line]) {
    assert!(!statements.is_empty());
    for statement in statements {
        if let Statement::Point(point) = statement {
            assert!(is_true(grid, point), "{point:?}");
        }
    }
    for line in lines {
        if let Line::Point(point) = line {
            assert!(is_true(grid, point), "{point:?}");
        }
    }
}

fn is_true(grid: &Grid, point: &Point) -> bool {
    let tables = grid.tables();
    match *point {
        Point::Repeats { quadruple, digit, ref ways } => {
            ways.iter().all(|way| way.is_subset(quadruple.cells & grid.places(digit)))
        }
        Point::Fills { quadruple, ref digits, cells } => {
            let places: CellSet = digits.iter().flat_map(|&digit| grid.places(digit)).collect();
            cells == places & quadruple.cells && cells.len() == digits.len()
        }
        Point::Runs { renban, ref runs } => runs.iter().all(|run| run.len() == renban.cells.len()),
        Point::Crowds { cell, others, ref cases } => cases.iter().all(|&(digit, left)| {
            let left_in =
                |other| grid.candidates(other) & tables.partners(Candidate { cell, digit }, other);
            left == others.iter().flat_map(left_in).collect::<DigitSet>()
                && left.len() < others.len()
        }),
        Point::Starves { digits, left, .. } => left.len() < digits.len(),
        Point::Counted(ref count) => {
            let in_group = grid.digits_in(count.group.cells);
            let is_all_of_its_half =
                count.half.is_none_or(|half| half.digits(tables) & in_group == count.digits);
            is_separate(count) && count.total() <= count.digits.len() && is_all_of_its_half
        }
        Point::TooMany { ref count, .. } => {
            is_separate(count) && count.total() > count.digits.len()
        }
        Point::Holds { share, digits, ref sets, is_target, .. } => {
            let least = if is_target { share.amount + 1 } else { share.amount };
            !sets.is_empty() && sets.iter().all(|&set| (set & digits).len() >= least)
        }
        Point::OneOfEach(ref pairing, half) => half.splits(tables, pairing.from, pairing.cell),
        Point::Link { link: Link::Lies { group, cells }, .. } => cells.is_subset(group.cells),
        Point::Ends { start, digits, ending: Ending::Narrows(_) } => {
            grid.candidates(start) == digits
        }
        Point::Ends { digits, ending: Ending::Lacks(cells), .. } => {
            !grid.digits_in(cells).meets(digits)
        }
        Point::SameDigits { ref bases, ref covers, digit } => {
            let covered: CellSet = covers.iter().flat_map(|cover| cover.cells).collect();
            bases.len() == covers.len()
                && bases.iter().all(|base| (base.cells & grid.places(digit)).is_subset(covered))
        }
        _ => true,
    }
}

/// Whether the shares lie in the count's group, and no two have a cell in common.
fn is_separate(count: &Count) -> bool {
    let cells: usize = count.shares.iter().map(|share| share.cells.len()).sum();
    count.cells().is_subset(count.group.cells) && count.cells().len() == cells
}
