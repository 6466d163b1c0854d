//! A line whose cells take turns between two halves, and that fits a group only one way round.

use super::counts::parts_in;
use super::pieces::Piece;
use super::{Argument, Count, Half, subsets};
use crate::engine::logic::{Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet};

/// A line is followed for no more cells than this, which bounds the size of the proof.
const MOST_CELLS: usize = 10;

/// Each of the `pairs` holds one digit of the half `first`, and one of its opposite.
pub fn find(grid: &Grid, technique: Technique, first: Half, pairs: &[Piece]) -> Vec<Step> {
    let halves = [first, first.opposite()];
    let all = first.digits(grid.tables()) | first.opposite().digits(grid.tables());
    let mut unseen: CellSet = pairs.iter().flat_map(|pair| pair.cells).collect();
    let mut steps = Vec::new();
    while let Some(start) = unseen.first() {
        let sides = sides_from(start, pairs);
        let line = sides[0] | sides[1];
        unseen -= line;
        // The middle digit goes first, in an easier step.
        if !grid.digits_in(line).is_subset(all) {
            continue;
        }
        for half in halves {
            if let Some(step) = refute(grid, technique, sides, half, pairs) {
                steps.push(step);
            }
        }
    }
    steps
}

/// The cells that are an even number of pairs from `start`, and those that are an odd number.
fn sides_from(start: Cell, pairs: &[Piece]) -> [CellSet; 2] {
    let mut sides = [CellSet::of(start), CellSet::EMPTY];
    for _ in 1..MOST_CELLS {
        let line = sides[0] | sides[1];
        let Some(next) = pairs.iter().find(|pair| (pair.cells & line).len() == 1) else { break };
        let side = if next.cells.meets(sides[0]) { 1 } else { 0 };
        sides[side] |= next.cells - line;
    }
    sides
}

/// The step that rules out `half` on the first side, and so its opposite on the second.
fn refute(
    grid: &Grid,
    technique: Technique,
    sides: [CellSet; 2],
    half: Half,
    pairs: &[Piece],
) -> Option<Step> {
    let tables = grid.tables();
    let line = sides[0] | sides[1];
    let halves = [half, half.opposite()];
    let mut supposed = grid.clone();
    let mut eliminate = Vec::new();
    for (side, half) in sides.into_iter().zip(halves) {
        for cell in side {
            supposed.eliminate(cell, half.opposite().digits(tables));
        }
        eliminate.extend(grid.existing(side, half.digits(tables)));
    }
    // Where one cell has chosen its half, its partners follow in easier steps.
    if line.iter().any(|cell| supposed.candidates(cell).is_empty()) || eliminate.is_empty() {
        return None;
    }
    let mut found = Vec::new();
    for (side, half) in halves.into_iter().enumerate() {
        if let Some(count) = overfull(&supposed, sides[side], line, half.digits(tables), pairs) {
            found.push(([sides[side], sides[1 - side]], half, count));
        }
    }
    let (sides, half, count) = found.into_iter().min_by_key(|(_, _, count)| count.digits.len())?;
    let cells = line | count.cells();
    let groups = vec![count.group];
    let digits = count.digits;
    let rating = technique.rating().plus(2 + count.shares.len());
    let step = Argument::Alternates { sides, half, count }.step(technique, cells, digits);
    Some(Step { groups, rating, eliminate, ..step })
}

/// The fewest digits of the half of which some group, with its cells on this side, needs too many.
fn overfull(
    supposed: &Grid,
    side: CellSet,
    line: CellSet,
    half: DigitSet,
    pairs: &[Piece],
) -> Option<Count> {
    for size in 1..=half.len() {
        for &group in supposed.tables().groups().iter().filter(|group| group.cells.meets(side)) {
            let mut parts = parts_in(pairs, group);
            parts.retain(|part| !part.cells.meets(line));
            for digits in subsets(half & supposed.digits_in(group.cells), size) {
                let count = Count::new(supposed, group, digits, &parts, CellSet::EMPTY);
                if count.total() > size {
                    return Some(count);
                }
            }
        }
    }
    None
}
