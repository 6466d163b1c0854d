//! A single, with the digits on the board that leave it.

use super::{Line, Pairing, Statement, best_group};
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet, Group};

pub fn summary(step: &Step, grid: &Grid) -> Vec<Statement> {
    let Some(it @ Candidate { cell, digit }) = step.place else { return Vec::new() };
    let reasons = match step.groups.first() {
        None => {
            let allowed = grid.allowed(cell);
            let (seen, lost) = (grid.tables().digits() - allowed, allowed.without(digit));
            let by_rules = allowed != grid.board().unseen(grid.tables(), cell);
            [
                (!seen.is_empty()).then_some(Statement::Seen { cell, digits: seen, by_rules }),
                (!lost.is_empty()).then_some(Statement::Lost { cell, digits: lost }),
            ]
        }
        Some(&group) if step.technique == Technique::LastCell => {
            [Some(Statement::LastBlank { it, group }), None]
        }
        Some(&group) => {
            let others = (group.cells & grid.open()).without(cell);
            let unseen =
                others.filter(|other| grid.board().unseen(grid.tables(), other).contains(digit));
            let earlier = unseen.filter(|other| grid.allowed(other).contains(digit));
            [
                Some(Statement::Places { digits: step.digits, groups: vec![(group, step.cells)] }),
                (!others.is_empty()).then_some(Statement::Blocked {
                    it,
                    group,
                    earlier,
                    by_rules: unseen != earlier,
                }),
            ]
        }
    };
    reasons.into_iter().flatten().chain([Statement::Is(it)]).collect()
}

pub fn lines(step: &Step, grid: &Grid) -> Vec<Line> {
    match (step.place, step.groups.first()) {
        (Some(it), None) => naked(grid, it),
        (Some(it), Some(&group)) => hidden(grid, it, group),
        _ => Vec::new(),
    }
}

/// Where the group holds these digits, in the digits' order.
fn holders(grid: &Grid, group: &Group, digits: DigitSet) -> Vec<Candidate> {
    let holder = |digit| {
        Some(Candidate { cell: (grid.board().cells_holding(digit) & group.cells).first()?, digit })
    };
    digits.iter().filter_map(holder).collect()
}

fn naked(grid: &Grid, it: Candidate) -> Vec<Line> {
    let (mut left, mut lines) = (grid.tables().digits() - grid.allowed(it.cell), Vec::new());
    let score = |group: &Group, left| {
        if group.cells.contains(it.cell) { holders(grid, group, left).len() } else { 0 }
    };
    while let Some(group) = best_group(grid.tables(), |group| score(group, left)) {
        let by = holders(grid, &group, left);
        left -= by.iter().map(|it| it.digit).collect();
        lines.push(Line::Blocks { by, cells: CellSet::of(it.cell), group });
    }
    lines.extend(by_rules(grid, it.cell, left));
    lines
}

/// The cell's own rules and filled partners, as far as they rule out these digits.
fn by_rules(grid: &Grid, cell: Cell, mut left: DigitSet) -> Vec<Line> {
    let (tables, mut lines) = (grid.tables(), Vec::new());
    for it in tables.restrictions().iter().filter(|it| it.cell == cell) {
        let digits = left - it.digits;
        lines.extend((!digits.is_empty()).then_some(Line::Barred { cell, rule: it.rule, digits }));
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

fn hidden(grid: &Grid, it: Candidate, within: Group) -> Vec<Line> {
    let holding = grid.board().cells_holding(it.digit);
    let (mut left, mut lines) = ((within.cells & grid.open()).without(it.cell), Vec::new());
    let blocked = |group: &Group, left| {
        if group.cells.meets(holding) { group.cells & left } else { CellSet::EMPTY }
    };
    while let Some(group) = best_group(grid.tables(), |group| blocked(group, left).len()) {
        let by = holders(grid, &group, DigitSet::of(it.digit));
        lines.push(Line::Blocks { by, cells: group.cells & left, group });
        left -= group.cells;
    }
    lines.extend(left.iter().flat_map(|cell| by_rules(grid, cell, DigitSet::of(it.digit))));
    lines
}
