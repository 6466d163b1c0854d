//! Patterns that would give a puzzle a second solution, and so cannot come about.
//!
//! They lie only in the tables' swappable cells, and reckon with every complete group there, so a
//! diagonal through one corner of a rectangle spoils it.

use super::search::{Flow, GO_ON, PatternSearch};
use super::{Candidate, Detail, Escape, Grid, Rating, Step, Technique, combinations};
use crate::rules::{CellSet, DigitSet};

const LONGEST_LOOP: usize = 10;
const MOST_EXITS: usize = 2;
/// The longest loops have this rating, and no loop has more.
const HARDEST_LOOP: Rating = Rating(50);

/// Unique rectangles and loops: cells that share two candidates, two to each group they touch.
/// If they held only those digits, swapping the two would solve the puzzle again.
pub fn loops(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let pairs = search.grid.pairs();
    let mut done = grid.open() - grid.tables().swappable();
    for start in pairs - done {
        let digits = grid.candidates(start);
        done.insert(start);
        let pool = digits.iter().fold(grid.open(), |pool, digit| pool & grid.places(digit));
        Loops { grid, pairs, digits }.extend(search, CellSet::of(start), pool - done)?;
    }
    GO_ON
}

/// The loops on one pair of digits.
struct Loops<'a> {
    grid: &'a Grid,
    pairs: CellSet,
    digits: DigitSet,
}

impl Loops<'_> {
    /// Grows `cells` from the `pool` until each group that they touch has two, and judges the loop.
    fn extend(&self, search: &mut PatternSearch, cells: CellSet, mut pool: CellSet) -> Flow {
        let mut half_filled = None;
        for group in self.grid.tables().complete_groups() {
            match (group.cells & cells).len() {
                0 => {}
                1 => half_filled = half_filled.or(Some(group.cells)),
                _ => pool -= group.cells,
            }
        }
        if (cells - self.pairs).len() == MOST_EXITS {
            pool &= self.pairs;
        }
        match half_filled {
            None if cells.len() >= 4 => self.judge(search, cells)?,
            Some(group) if cells.len() < LONGEST_LOOP => {
                for next in group & pool {
                    self.extend(search, cells | CellSet::of(next), pool.without(next))?;
                }
            }
            _ => {}
        }
        GO_ON
    }

    /// Offers each step that follows from the loop in these cells.
    fn judge(&self, search: &mut PatternSearch, cells: CellSet) -> Flow {
        let grid = self.grid;
        let digits = self.digits;
        let exits = cells - self.pairs;
        let extras = grid.digits_in(exits) - digits;
        let technique =
            if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let mut offer = |escape, harder: usize, eliminate: Vec<Candidate>| {
            if eliminate.is_empty() {
                return GO_ON;
            }
            let rating = match cells.len() {
                ..=6 => technique.rating().plus(harder),
                8 => technique.rating().plus(harder + 1).min(HARDEST_LOOP),
                _ => HARDEST_LOOP,
            };
            let detail = Detail::Loop { exits, extras, escape };
            search.offer(Step { eliminate, ..Step::new(technique, rating, cells, digits, detail) })
        };
        if exits.has_at_most_one() {
            return offer(Escape::OneExit, 0, grid.existing(exits, digits));
        }
        if let Some(extra) = extras.only() {
            offer(Escape::OneExtra, 0, grid.seeing(exits, extra))?;
        }
        for &group in
            grid.tables().complete_groups().iter().filter(|group| exits.is_subset(group.cells))
        {
            for digit in digits.filter(|digit| grid.places(digit) & group.cells == exits) {
                offer(
                    Escape::Locked(group, digit),
                    0,
                    grid.existing(exits, digits.without(digit)),
                )?;
            }
            // One exit holds an extra, so the exits count as one cell of a naked subset.
            let others = group.cells - exits;
            for count in 1..=3 {
                combinations::of_cells(grid, others, count, count + 1, &mut |partners, locked| {
                    if extras.is_subset(locked) {
                        let escape = Escape::Subset(partners, locked);
                        offer(escape, count, grid.existing(others - partners, locked))?;
                    }
                    GO_ON
                })?;
            }
        }
        GO_ON
    }
}

/// The bivalue universal grave: if every cell had two candidates, and every digit two spots in
/// each group, the other choice in every cell would solve the puzzle again.
pub fn bug(search: &mut PatternSearch) -> Flow {
    match only_bug(search.grid) {
        Some(step) => search.offer(step),
        None => GO_ON,
    }
}

fn only_bug(grid: &Grid) -> Option<Step> {
    let groups = grid.tables().complete_groups();
    let exits = grid.open() - grid.pairs();
    if !grid.open().is_subset(grid.tables().swappable()) {
        return None;
    }
    let mut deadly = grid.clone();
    let mut extras = DigitSet::EMPTY;
    for cell in exits {
        let surplus = grid.candidates(cell).filter(|digit| {
            let mut own = groups.iter().filter(|group| group.cells.contains(cell));
            own.all(|group| (group.cells & grid.places(digit)).len() > 2)
        });
        deadly.eliminate(cell, surplus);
        extras |= surplus;
    }
    let balanced = |digit| {
        groups.iter().all(|group| matches!((group.cells & deadly.places(digit)).len(), 0 | 2))
    };
    if deadly.pairs() != grid.open() || !grid.tables().digits().iter().all(balanced) {
        return None;
    }
    let (harder, eliminate) = match exits.only() {
        Some(cell) => (0, grid.existing(exits, deadly.candidates(cell))),
        None => (1, grid.seeing(exits, extras.only()?)),
    };
    if eliminate.is_empty() {
        return None;
    }
    let rating = Technique::Bug.rating().plus(harder);
    let step = Step::new(Technique::Bug, rating, exits, extras, Detail::Bug);
    Some(Step { eliminate, ..step })
}
