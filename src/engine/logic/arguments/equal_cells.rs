//! Cells that must hold the same digit, whatever it is, and the same argument for one known digit.

use super::colour::{Colour, Grounds};
use super::{Argument, Ending, Link};
use crate::engine::logic::search::{Flow, PatternSearch};
use crate::engine::logic::{Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet};

/// An argument about any digit has no more links than this.
const MOST_LINKS: u32 = 6;
/// For one known digit, more links than this would be a forcing chain.
const MOST_FOR_ONE_DIGIT: u32 = 2;
/// A link costs a fact for each digit, and a proof has no more facts than this.
const MOST_FACTS: usize = 12;

pub fn find(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for start in grid.open() {
        let followed = grid.candidates(start);
        let colour = Colour::spread(grid, start, followed, MOST_LINKS);
        let trail = Trail { grid, technique: Technique::EqualCells, start, followed };
        for dead_end in dead_ends(&colour, followed) {
            if (1..=MOST_LINKS).contains(&dead_end.grounds.count_ones()) {
                let links = colour.links(dead_end.grounds);
                steps.push(trail.step(links, dead_end.ending, dead_end.digits));
            }
        }
        for cell in colour.equal_cells().filter(|cell| !grid.candidates(cell).is_subset(followed)) {
            let links = colour.links(colour.grounds_for_equal(cell));
            let step = trail.step(links, Ending::Narrows(cell), followed);
            if step.because(grid).len() <= MOST_FACTS {
                steps.push(step);
            }
        }
    }
    search.offer_all(steps)
}

/// A candidate that drives its digit into a corner of one group, from where it blocks another.
pub fn cornered(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for start in grid.open() {
        for digit in grid.candidates(start) {
            let followed = DigitSet::of(digit);
            let colour = Colour::spread(grid, start, followed, MOST_FOR_ONE_DIGIT);
            if let Some((ending, grounds)) = colour.ending(digit)
                && (1..=MOST_FOR_ONE_DIGIT).contains(&grounds.count_ones())
            {
                let trail = Trail { grid, technique: Technique::CorneredDigit, start, followed };
                steps.push(trail.step(colour.links(grounds), ending, followed));
            }
        }
    }
    search.offer_all(steps)
}

/// Digits that the same links rule out in the same way.
struct DeadEnd {
    ending: Ending,
    grounds: Grounds,
    digits: DigitSet,
}

fn dead_ends(colour: &Colour, followed: DigitSet) -> Vec<DeadEnd> {
    let mut found: Vec<DeadEnd> = Vec::new();
    for digit in followed {
        let Some((ending, grounds)) = colour.ending(digit) else { continue };
        let facts_for_each = grounds.count_ones() as usize + 1;
        let can_join = |known: &&mut DeadEnd| {
            (known.ending, known.grounds) == (ending, grounds)
                && (known.digits.len() + 1) * facts_for_each <= MOST_FACTS
        };
        match found.iter_mut().find(can_join) {
            Some(known) => known.digits.insert(digit),
            None => found.push(DeadEnd { ending, grounds, digits: DigitSet::of(digit) }),
        }
    }
    found
}

/// What the steps from one colour have in common.
struct Trail<'a> {
    grid: &'a Grid,
    technique: Technique,
    start: Cell,
    followed: DigitSet,
}

impl Trail<'_> {
    /// There must be at least one link.
    fn step(&self, links: Vec<Link>, ending: Ending, digits: DigitSet) -> Step {
        let Self { grid, technique, start, followed } = *self;
        let eliminate = match ending {
            Ending::Narrows(cell) => {
                grid.existing(CellSet::of(cell), grid.tables().digits() - digits)
            }
            Ending::Lacks(_) | Ending::Blocks(_) => grid.existing(CellSet::of(start), digits),
        };
        let cells = links.iter().flat_map(|link| link.holders()).chain([start]).collect();
        let rating = technique.rating().plus(3 * (links.len() - 1));
        let argument = Argument::Follows { start, followed, links, ending };
        Step { rating, eliminate, ..argument.step(technique, cells, digits) }
    }
}
