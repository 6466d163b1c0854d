//! XY-, XYZ- and larger wings, which are one pattern: a two-candidate cell, and some cells of a
//! group that have one candidate more than they are cells. Sound on any board.

use super::{Detail, Grid, Step, Technique, combinations};
use crate::rules::{CellSet, DigitSet};

/// The easiest wing with `size` cells besides the two-candidate one.
pub fn find(grid: &Grid, size: usize) -> Option<Step> {
    let (pairs, mut best) = (grid.pairs(), None);
    for group in grid.shape().groups() {
        combinations::of_cells(grid, group.cells, size, size + 1, &mut |cells, digits| {
            try_pairs(grid, pairs, cells, digits, &mut best);
            None
        });
    }
    best
}

fn try_pairs(
    grid: &Grid,
    pairs: CellSet,
    cells: CellSet,
    digits: DigitSet,
    best: &mut Option<Step>,
) {
    for pair in (pairs - cells).filter(|pair| grid.candidates(pair).is_subset(digits)) {
        for link in grid.candidates(pair) {
            if !(grid.places(link) & cells).is_subset(grid.shape().peers(pair)) {
                continue;
            }
            let Some(target) = grid.candidates(pair).without(link).first() else { continue };
            let all = cells | CellSet::of(pair);
            let holders = grid.places(target) & all;
            let eliminate = grid.seeing(holders, target);
            let (technique, rating) = match cells.len() {
                2 if cells.is_subset(pairs) => (Technique::XyWing, 42),
                2 => (Technique::XyzWing, 44),
                3 => (Technique::WxyzWing, 55),
                _ => (Technique::VwxyzWing, 63),
            };
            if !eliminate.is_empty() {
                let step =
                    Step::new(technique, rating, all, digits, Detail::Wing { pair, link, target });
                Step { eliminate, ..step }.compete(best);
            }
        }
    }
}
