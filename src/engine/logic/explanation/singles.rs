//! A single, with the digits on the board that leave it.

use super::{Line, Pairing, Statement, best_group};
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet, Group};

pub fn summary(step: &Step, grid: &Grid) -> Vec<Statement> {
    let Some(single) = step.place else { return Vec::new() };
    let mut statements = match step.groups.first() {
        None => naked_reasons(grid, single),
        Some(&group) if step.technique == Technique::LastCell => {
            vec![Statement::LastBlank { candidate: single, group }]
        }
        Some(&group) => hidden_reasons(step, grid, single, group),
    };
    statements.push(Statement::Is(single));
    statements
}

/// Why the single's cell has no other digit.
fn naked_reasons(grid: &Grid, single: Candidate) -> Vec<Statement> {
    let cell = single.cell;
    let allowed = grid.allowed(cell);
    let mut reasons = Vec::new();
    let seen = grid.tables().digits() - allowed;
    if !seen.is_empty() {
        let by_rules = allowed != grid.board().unseen(grid.tables(), cell);
        reasons.push(Statement::Seen { cell, digits: seen, by_rules });
    }
    let lost = allowed.without(single.digit);
    if !lost.is_empty() {
        reasons.push(Statement::Lost { cell, digits: lost });
    }
    reasons
}

/// Why the single's digit has no other place in the group.
fn hidden_reasons(step: &Step, grid: &Grid, single: Candidate, group: Group) -> Vec<Statement> {
    let mut reasons =
        vec![Statement::Places { digits: step.digits, groups: vec![(group, step.cells)] }];
    let others = (group.cells & grid.open()).without(single.cell);
    if !others.is_empty() {
        let unseen =
            others.filter(|other| grid.board().unseen(grid.tables(), other).contains(single.digit));
        let earlier = unseen.filter(|other| grid.allowed(other).contains(single.digit));
        reasons.push(Statement::Blocked {
            candidate: single,
            group,
            earlier,
            by_rules: unseen != earlier,
        });
    }
    reasons
}

pub fn lines(step: &Step, grid: &Grid) -> Vec<Line> {
    match (step.place, step.groups.first()) {
        (Some(single), None) => naked(grid, single),
        (Some(single), Some(&group)) => hidden(grid, single, group),
        _ => Vec::new(),
    }
}

/// The filled cells of the group that hold these digits, in the digits' order.
fn holders(grid: &Grid, group: &Group, digits: DigitSet) -> Vec<Candidate> {
    let holder = |digit| {
        Some(Candidate { cell: (grid.board().cells_holding(digit) & group.cells).first()?, digit })
    };
    digits.iter().filter_map(holder).collect()
}

fn naked(grid: &Grid, single: Candidate) -> Vec<Line> {
    let mut left = grid.tables().digits() - grid.allowed(single.cell);
    let mut lines = Vec::new();
    let score = |group: &Group, left| {
        if group.cells.contains(single.cell) { holders(grid, group, left).len() } else { 0 }
    };
    while let Some(group) = best_group(grid.tables(), |group| score(group, left)) {
        let by = holders(grid, &group, left);
        left -= by.iter().map(|holder| holder.digit).collect();
        lines.push(Line::Blocks { by, cells: CellSet::of(single.cell), group });
    }
    lines.extend(by_rules(grid, single.cell, left));
    lines
}

/// The lines in which the cell's own rules and filled partners rule out the digits that are `left`.
fn by_rules(grid: &Grid, cell: Cell, mut left: DigitSet) -> Vec<Line> {
    let tables = grid.tables();
    let mut lines = Vec::new();
    for restriction in tables.restrictions().iter().filter(|restriction| restriction.cell == cell) {
        let digits = left - restriction.digits;
        if !digits.is_empty() {
            lines.push(Line::Barred { cell, rule: restriction.rule, digits });
        }
        left -= digits;
    }
    for from in tables.pairs(cell).iter().map(|pair| pair.other) {
        let held = DigitSet::from_iter(grid.board().get(from));
        let gone = left - tables.partners_of(from, held, cell);
        if !held.is_empty() && !gone.is_empty() {
            lines.push(Line::Paired(Pairing::new(grid, from, held, cell, gone)));
            left -= gone;
        }
    }
    lines
}

fn hidden(grid: &Grid, single: Candidate, within: Group) -> Vec<Line> {
    let holding = grid.board().cells_holding(single.digit);
    let mut left = (within.cells & grid.open()).without(single.cell);
    let mut lines = Vec::new();
    let blocked = |group: &Group, left| {
        if group.cells.meets(holding) { group.cells & left } else { CellSet::EMPTY }
    };
    while let Some(group) = best_group(grid.tables(), |group| blocked(group, left).len()) {
        let by = holders(grid, &group, DigitSet::of(single.digit));
        lines.push(Line::Blocks { by, cells: group.cells & left, group });
        left -= group.cells;
    }
    lines.extend(left.iter().flat_map(|cell| by_rules(grid, cell, DigitSet::of(single.digit))));
    lines
}
