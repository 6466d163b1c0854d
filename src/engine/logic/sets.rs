//! ALS-XZ. An almost locked set is some cells of a group with one candidate more than they are
//! cells: if it loses one digit, it holds all the others. Sound on any board.

use super::search::GO_ON;
use super::smallest::{self, Smallest};
use super::{Detail, Grid, Step, Technique, combinations};
use crate::rules::{CellSet, DigitSet, MAX_DIGITS};

struct AlmostLockedSet {
    cells: CellSet,
    size: usize,
    digits: DigitSet,
    /// For each of its digits, the places outside that see all of those inside.
    seen: [CellSet; MAX_DIGITS],
}

pub fn find(grid: &Grid, found: &mut Smallest) {
    let sets = all_sets(grid, found.limit().min(grid.tables().digits().len()) - 1);
    for (index, first) in sets.iter().enumerate() {
        // Two single cells would be a naked pair.
        for second in sets[index + 1..].iter().filter(|second| second.size > 1) {
            if first.size + second.size > found.limit() {
                break;
            }
            if !first.cells.meets(second.cells) {
                try_pair(grid, first, second, found);
            }
        }
    }
}

/// The sets of up to `largest` cells, smallest first.
fn all_sets(grid: &Grid, largest: usize) -> Vec<AlmostLockedSet> {
    let groups = grid.tables().groups();
    let mut sets = Vec::new();
    for size in 1..=largest {
        for (index, group) in groups.iter().enumerate() {
            _ = combinations::of_cells(grid, group.cells, size, size + 1, &mut |cells, digits| {
                if !groups[..index].iter().any(|earlier| cells.is_subset(earlier.cells)) {
                    let mut seen = [CellSet::EMPTY; MAX_DIGITS];
                    for digit in digits {
                        let places = grid.places(digit);
                        seen[digit.index()] = grid.tables().common_peers(cells & places) & places;
                    }
                    sets.push(AlmostLockedSet { cells, size, digits, seen });
                }
                GO_ON
            });
        }
    }
    sets
}

#[inline(always)]
fn try_pair(grid: &Grid, first: &AlmostLockedSet, second: &AlmostLockedSet, found: &mut Smallest) {
    let shared = first.digits & second.digits;
    for link in shared {
        if !(second.cells & grid.places(link)).is_subset(first.seen[link.index()]) {
            continue;
        }
        for target in shared.without(link) {
            let losers = first.seen[target.index()] & second.seen[target.index()];
            if !losers.is_empty() {
                let cells = first.cells | second.cells;
                let digits = first.digits | second.digits;
                let detail = Detail::Sets { sets: [first.cells, second.cells], link, target };
                let rating = smallest::rating(Technique::AlsXz, cells.len());
                let step = Step::new(Technique::AlsXz, rating, cells, digits, detail);
                let eliminate = grid.existing(losers, DigitSet::of(target));
                found.enter(Step { eliminate, ..step }, cells.len());
            }
        }
    }
}
