//! The limits along a thermometer, cell by cell.

use super::Statement;
use crate::engine::logic::{Candidate, Grid, Step, observations};
use crate::rules::{Cell, CellSet, Digit, DigitSet};

/// A phone shows the limits of so many cells at once, counting those that they start from.
const MOST_LIMITS: usize = 4;

/// Limits that follow one from another. Each is its cell's lowest digit if the climb `rises`, and
/// else its highest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climb {
    pub start: Candidate,
    pub rungs: Vec<Rung>,
    pub rises: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub limit: Candidate,
    /// The digits between the limit before and this one. The cell has none of them.
    pub skipped: DigitSet,
}

impl Climb {
    pub fn named(&self) -> Vec<CellSet> {
        let mut cells = vec![CellSet::of(self.start.cell)];
        cells.extend(self.rungs.iter().map(|rung| CellSet::of(rung.limit.cell)));
        cells
    }

    fn limit_count(&self) -> usize {
        1 + self.rungs.len()
    }

    fn ends_at(&self, limit: Candidate) -> bool {
        self.rungs.last().is_some_and(|rung| rung.limit == limit)
    }
}

pub fn summary(step: &Step, grid: &Grid, line: &[Cell]) -> Vec<Statement> {
    let cells = line.iter().copied().filter(|&cell| step.cells.contains(cell)).collect();
    let climbs = [climbs(grid, line, true), climbs(grid, line, false)].concat();
    let is_long = climbs.iter().map(Climb::limit_count).sum::<usize>() > MOST_LIMITS;
    vec![Statement::Thermometer { cells, climbs, is_long }]
}

/// The limits from one end, a screenful to a climb.
fn climbs(grid: &Grid, line: &[Cell], rises: bool) -> Vec<Climb> {
    let limits: Vec<_> = observations::limits(grid, line, rises)
        .into_iter()
        .map(|(cell, digit)| Candidate { cell, digit })
        .collect();
    let mut climbs: Vec<Climb> = Vec::new();
    for (&before, &limit) in limits.iter().zip(limits.iter().skip(1)) {
        let own = grid.candidates(limit.cell);
        let own_limit = if rises { own.first() } else { own.last() };
        // A cell that loses nothing is listed only to start the next climb.
        if own_limit == Some(limit.digit) {
            continue;
        }
        let rung = Rung { limit, skipped: between(grid, before.digit, limit.digit) };
        match climbs.last_mut() {
            Some(climb) if climb.ends_at(before) && climb.limit_count() < MOST_LIMITS => {
                climb.rungs.push(rung);
            }
            _ => climbs.push(Climb { start: before, rungs: vec![rung], rises }),
        }
    }
    climbs
}

fn between(grid: &Grid, one: Digit, other: Digit) -> DigitSet {
    let low = one.value().min(other.value());
    let high = one.value().max(other.value());
    grid.tables().digits().filter(|digit| low < digit.value() && digit.value() < high)
}
