//! A candidate that goes with none of a paired cell's: across a dot, along a line, and so on.

use super::search::{Flow, Search};
use super::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet, Pair, Relation};

/// Two cells that a rule other than a thermometer binds, each judged by the other.
pub fn find(search: &mut Search) -> Flow {
    let (grid, mut steps) = (search.grid, Vec::new());
    for cell in grid.open() {
        for pair in open_pairs(grid, cell).filter(|pair| !pair.relation.is_on_thermometer()) {
            if pair.other.index() > cell.index() {
                let lost = [(cell, pair.other), (pair.other, cell)];
                let lost = lost.map(|(from, to)| (from, to, unpartnered(grid, from, to)));
                steps.extend(step(grid, Technique::NoPartner, &lost));
            }
        }
    }
    search.offer_all(steps)
}

/// The cells above one on a thermometer stay above its lowest candidate, and those below it stay
/// below its highest.
pub fn ranges(search: &mut Search) -> Flow {
    let (grid, mut steps) = (search.grid, Vec::new());
    for (cell, upwards) in grid.open().iter().flat_map(|cell| [(cell, true), (cell, false)]) {
        let is_that_way = |pair: &&Pair| {
            pair.relation.is_on_thermometer()
                && matches!(pair.relation, Relation::Rises(_)) == upwards
        };
        let lost = open_pairs(grid, cell).filter(is_that_way).map(|pair| {
            (
                cell,
                pair.other,
                grid.candidates(pair.other) - pair.partners_of(grid.candidates(cell)),
            )
        });
        steps.extend(step(grid, Technique::ThermometerRange, &Vec::from_iter(lost)));
    }
    search.offer_all(steps)
}

fn open_pairs(grid: &Grid, cell: Cell) -> impl Iterator<Item = &Pair> {
    grid.tables().pairs(cell).iter().filter(|pair| grid.open().contains(pair.other))
}

fn unpartnered(grid: &Grid, from: Cell, to: Cell) -> DigitSet {
    grid.candidates(to) - grid.tables().partners_of(from, grid.candidates(from), to)
}

/// Each entry of `lost` is a cell, another, and the digits that the first takes from the second.
fn step(grid: &Grid, technique: Technique, lost: &[(Cell, Cell, DigitSet)]) -> Option<Step> {
    let (mut sources, mut cells, mut eliminate) = (CellSet::EMPTY, CellSet::EMPTY, Vec::new());
    for &(from, cell, digits) in lost {
        for it in digits.iter().map(|digit| Candidate { cell, digit }) {
            sources.insert(from);
            cells |= CellSet::from_iter([from, cell]);
            // Two thermometers may share their start.
            eliminate.extend((!eliminate.contains(&it)).then_some(it));
        }
    }
    let step = Step::new(
        technique,
        technique.rating(),
        cells,
        grid.digits_in(sources),
        Detail::Partners(sources),
    );
    (!eliminate.is_empty()).then_some(Step { eliminate, ..step })
}
