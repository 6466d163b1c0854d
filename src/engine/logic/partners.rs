//! A candidate that goes with none of a paired cell's: across a dot, along a line, and so on.

use super::search::{Flow, PatternSearch};
use super::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet, Pair, Relation};

/// Two cells that a rule other than a thermometer binds, each judged by the other.
pub fn find(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for cell in grid.open() {
        for pair in open_pairs(grid, cell).filter(|pair| !pair.relation.is_on_thermometer()) {
            if pair.other.index() > cell.index()
                && let Some(step) = between(grid, cell, pair.other)
            {
                steps.push(step);
            }
        }
    }
    search.offer_all(steps)
}

/// What two paired cells take from each other.
pub fn between(grid: &Grid, first: Cell, second: Cell) -> Option<Step> {
    let losses = [unpartnered(grid, first, second), unpartnered(grid, second, first)];
    step(grid, Technique::NoPartner, &losses)
}

/// The cells above one on a thermometer stay above its lowest candidate, and those below it stay
/// below its highest.
pub fn ranges(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for cell in grid.open() {
        for upwards in [true, false] {
            if let Some(step) = range_from(grid, cell, upwards) {
                steps.push(step);
            }
        }
    }
    search.offer_all(steps)
}

/// What one cell takes from those above it on its thermometers, or from those below it.
pub fn range_from(grid: &Grid, cell: Cell, upwards: bool) -> Option<Step> {
    let mut losses = Vec::new();
    for pair in open_pairs(grid, cell) {
        let rises = matches!(pair.relation, Relation::Rises(_));
        if pair.relation.is_on_thermometer() && rises == upwards {
            let digits = grid.candidates(pair.other) - pair.partners_of(grid.candidates(cell));
            losses.push(Loss { from: cell, cell: pair.other, digits });
        }
    }
    step(grid, Technique::ThermometerRange, &losses)
}

fn open_pairs(grid: &Grid, cell: Cell) -> impl Iterator<Item = &Pair> {
    grid.tables().pairs(cell).iter().filter(|pair| grid.open().contains(pair.other))
}

/// The `digits` of `cell` that have no partner in `from`.
struct Loss {
    from: Cell,
    cell: Cell,
    digits: DigitSet,
}

fn unpartnered(grid: &Grid, from: Cell, cell: Cell) -> Loss {
    let digits =
        grid.candidates(cell) - grid.tables().partners_of(from, grid.candidates(from), cell);
    Loss { from, cell, digits }
}

fn step(grid: &Grid, technique: Technique, losses: &[Loss]) -> Option<Step> {
    let mut sources = CellSet::EMPTY;
    let mut cells = CellSet::EMPTY;
    let mut eliminate = Vec::new();
    for &Loss { from, cell, digits } in losses {
        for candidate in digits.iter().map(|digit| Candidate { cell, digit }) {
            sources.insert(from);
            cells |= CellSet::from_iter([from, cell]);
            // Two thermometers may share their start.
            if !eliminate.contains(&candidate) {
                eliminate.push(candidate);
            }
        }
    }
    if eliminate.is_empty() {
        return None;
    }
    let step = Step::new(
        technique,
        technique.rating(),
        cells,
        grid.digits_in(sources),
        Detail::Partners(sources),
    );
    Some(Step { eliminate, ..step })
}
