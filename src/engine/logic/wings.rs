//! XY-, XYZ- and larger wings, which are one pattern: a two-candidate cell, and some cells of a
//! group that have one candidate more than they are cells. Sound on any board.

use super::search::{Flow, GO_ON, PatternSearch};
use super::{Detail, Step, Technique, combinations};
use crate::rules::{CellSet, DigitSet};

/// The wings with `size` cells besides the two-candidate one.
pub fn find(search: &mut PatternSearch, size: usize) -> Flow {
    let grid = search.grid;
    let pairs = search.grid.pairs();
    for group in grid.tables().groups() {
        combinations::of_cells(grid, group.cells, size, size + 1, &mut |cells, digits| {
            try_pairs(search, pairs, cells, digits)
        })?;
    }
    GO_ON
}

/// Offers the wings that one of the two-candidate `pairs` forms with these cells and their digits.
fn try_pairs(search: &mut PatternSearch, pairs: CellSet, cells: CellSet, digits: DigitSet) -> Flow {
    let grid = search.grid;
    for pair in (pairs - cells).filter(|pair| grid.candidates(pair).is_subset(digits)) {
        for link in grid.candidates(pair) {
            if !(grid.places(link) & cells).is_subset(grid.tables().peers(pair)) {
                continue;
            }
            let Some(target) = grid.candidates(pair).without(link).first() else { continue };
            let all = cells | CellSet::of(pair);
            let holders = grid.places(target) & all;
            let eliminate = grid.seeing(holders, target);
            let technique = match cells.len() {
                2 if cells.is_subset(pairs) => Technique::XyWing,
                2 => Technique::XyzWing,
                3 => Technique::WxyzWing,
                _ => Technique::VwxyzWing,
            };
            if !eliminate.is_empty() {
                let detail = Detail::Wing { pair, link, target };
                let step = Step::new(technique, technique.rating(), all, digits, detail);
                search.offer(Step { eliminate, ..step })?;
            }
        }
    }
    GO_ON
}
