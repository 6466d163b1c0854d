//! Patterns that would give a puzzle a second solution, and so cannot come about.

use super::{Candidate, Detail, Escape, Grid, Step, Technique, combinations};
use crate::rules::{CellSet, DigitSet};

const LONGEST_LOOP: usize = 10;
const MOST_EXITS: usize = 2;

/// Unique rectangles and loops: cells that share two candidates, two to each group they touch.
/// If they held only those digits, swapping the two would solve the puzzle again.
pub fn loops(grid: &Grid) -> Option<Step> {
    let mut search = LoopSearch { grid, pairs: grid.pairs(), digits: DigitSet::EMPTY, best: None };
    let mut done = CellSet::EMPTY;
    for start in search.pairs {
        search.digits = grid.candidates(start);
        done.insert(start);
        let pool = search.digits.iter().fold(grid.open(), |pool, digit| pool & grid.places(digit));
        search.extend(CellSet::of(start), pool - done);
    }
    search.best
}

struct LoopSearch<'a> {
    grid: &'a Grid,
    pairs: CellSet,
    digits: DigitSet,
    best: Option<Step>,
}

impl LoopSearch<'_> {
    fn extend(&mut self, cells: CellSet, mut pool: CellSet) {
        let mut needy = None;
        for group in self.grid.shape().complete_groups() {
            match (group.cells & cells).len() {
                0 => {}
                1 => needy = needy.or(Some(group.cells)),
                _ => pool -= group.cells,
            }
        }
        if (cells - self.pairs).len() == MOST_EXITS {
            pool &= self.pairs;
        }
        match needy {
            None if cells.len() >= 4 => self.judge(cells),
            Some(group) if cells.len() < LONGEST_LOOP => {
                for next in group & pool {
                    self.extend(cells | CellSet::of(next), pool.without(next));
                }
            }
            _ => {}
        }
    }

    fn judge(&mut self, cells: CellSet) {
        let (grid, digits, exits) = (self.grid, self.digits, cells - self.pairs);
        let extras = grid.digits_in(exits) - digits;
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let mut offer = |escape, harder: usize, eliminate: Vec<Candidate>| {
            if !eliminate.is_empty() {
                let rating = (base + harder as u8).min(50);
                let step = Step::new(
                    technique,
                    rating,
                    cells,
                    digits,
                    Detail::Loop { exits, extras, escape },
                );
                Step { eliminate, ..step }.compete(&mut self.best);
            }
        };
        if exits.has_at_most_one() {
            return offer(Escape::OneExit, 0, grid.existing(exits, digits));
        }
        if let Some(extra) = extras.only() {
            offer(Escape::OneExtra, 0, grid.seeing(exits, extra));
        }
        for &group in
            grid.shape().complete_groups().iter().filter(|group| exits.is_subset(group.cells))
        {
            for digit in digits.filter(|digit| grid.places(digit) & group.cells == exits) {
                offer(Escape::Locked(group, digit), 0, grid.existing(exits, digits.without(digit)));
            }
            // One exit holds an extra, so the exits count as one cell of a naked subset.
            let others = group.cells - exits;
            for count in 1..=3 {
                combinations::of_cells(grid, others, count, count + 1, &mut |partners, locked| {
                    if extras.is_subset(locked) {
                        let escape = Escape::Subset(partners, locked);
                        offer(escape, count, grid.existing(others - partners, locked));
                    }
                    None
                });
            }
        }
    }
}

/// The bivalue universal grave: if every cell had two candidates, and every digit two spots in
/// each group, the other choice in every cell would solve the puzzle again.
pub fn grave(grid: &Grid) -> Option<Step> {
    let groups = grid.shape().complete_groups();
    let exits = grid.open() - grid.pairs();
    if groups.is_empty() {
        return None;
    }
    let (mut grave, mut extras) = (grid.clone(), DigitSet::EMPTY);
    for cell in exits {
        let surplus = grid.candidates(cell).filter(|digit| {
            let mut own = groups.iter().filter(|group| group.cells.contains(cell));
            own.all(|group| (group.cells & grid.places(digit)).len() > 2)
        });
        grave.eliminate(cell, surplus);
        extras |= surplus;
    }
    let balanced = |digit| {
        groups.iter().all(|group| matches!((group.cells & grave.places(digit)).len(), 0 | 2))
    };
    if grave.pairs() != grid.open() || !grid.shape().digits().iter().all(balanced) {
        return None;
    }
    let (rating, eliminate) = match exits.only() {
        Some(cell) => (56, grid.existing(exits, grave.candidates(cell))),
        None => (57, grid.seeing(exits, extras.only()?)),
    };
    let step = Step::new(Technique::Bug, rating, exits, extras, Detail::Grave);
    (!eliminate.is_empty()).then_some(Step { eliminate, ..step })
}
