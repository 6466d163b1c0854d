//! Steps that rest on a pair, or on a jigsaw's leftovers.

use std::cmp::Reverse;

use super::Statement;
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group, Relation};

/// As `from` holds one of `held`, the rules between the two take `gone` from `cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub from: Cell,
    pub held: DigitSet,
    pub cell: Cell,
    pub gone: DigitSet,
    /// The digits of `from` that would go with any of those.
    pub needed: DigitSet,
    /// The rules between the two cells, read in the direction from `from` to `cell`.
    pub relations: Vec<Relation>,
}

impl Pairing {
    pub(super) fn new(grid: &Grid, from: Cell, held: DigitSet, cell: Cell, gone: DigitSet) -> Self {
        let pairs = grid.tables().pairs(from).iter().filter(|pair| pair.other == cell);
        let relations = pairs.map(|pair| pair.relation).collect();
        let needed = grid.tables().partners_of(cell, gone, from);
        Self { from, held, cell, gone, needed, relations }
    }

    pub fn named(&self) -> Vec<CellSet> {
        [self.from, self.cell].map(CellSet::of).into()
    }
}

pub fn of_partners(step: &Step, grid: &Grid, sources: CellSet) -> Vec<Statement> {
    if step.technique == Technique::ThermometerRange {
        return sources.iter().filter_map(|from| range(step, grid, from)).flatten().collect();
    }
    let mut statements = Vec::new();
    for from in sources {
        let Some(cell) = step.cells.without(from).first() else { continue };
        let pairing = Pairing::new(grid, from, grid.candidates(from), cell, step.eliminated(cell));
        if statements.is_empty() {
            statements.push(Statement::Related(pairing.clone()));
        }
        statements.push(Statement::Unpartnered(pairing));
    }
    statements
}

/// The bound of the cell `from`, and the limits that it sets along its thermometers.
fn range(step: &Step, grid: &Grid, from: Cell) -> Option<[Statement; 2]> {
    let held = grid.candidates(from);
    let mut limits: Vec<(Cell, Digit)> = Vec::new();
    let mut rises = true;
    for pair in grid.tables().pairs(from).iter().filter(|pair| pair.relation.is_on_thermometer()) {
        let allowed = pair.partners_of(held);
        let gone = step.eliminated(pair.other);
        let is_listed = limits.iter().any(|&(cell, _)| cell == pair.other);
        if !gone.is_empty() && !gone.meets(allowed) && !is_listed {
            rises = matches!(pair.relation, Relation::Rises(_));
            limits.push((pair.other, if rises { allowed.first()? } else { allowed.last()? }));
        }
    }
    if rises {
        limits.sort_by_key(|(_, digit)| digit.index());
    } else {
        limits.sort_by_key(|(_, digit)| Reverse(digit.index()));
    }
    let bound = Candidate { cell: from, digit: if rises { held.first()? } else { held.last()? } };
    Some([Statement::Bound { candidate: bound, rises }, Statement::Limits { limits, rises }])
}

pub fn of_leftovers(
    step: &Step,
    grid: &Grid,
    lines: &[Group],
    regions: &[Group],
) -> Vec<Statement> {
    let Some(digit) = step.digits.first() else { return Vec::new() };
    let inside = step.cells & lines.iter().flat_map(|line| line.cells).collect();
    let sides = [inside, step.cells - inside];
    let changed =
        step.place.iter().chain(&step.eliminate).map(|candidate| candidate.cell).collect();
    let [known, other] = if sides[0].meets(changed) { [sides[1], sides[0]] } else { sides };
    let holder = (known & grid.board().cells_holding(digit)).first();
    let opening = Statement::Leftovers { lines: lines.into(), regions: regions.into(), sides };
    match step.place.zip(holder) {
        Some((candidate, cell)) => vec![
            opening,
            Statement::Mirrors { held: Candidate { cell, digit }, other },
            Statement::Is(candidate),
        ],
        None => {
            let not = Statement::Not { cells: changed, digits: step.digits };
            vec![opening, Statement::Absent { cells: known, digit }, not]
        }
    }
}
