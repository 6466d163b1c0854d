//! A single, with the digits on the board that leave it.

use super::{Line, best_group};
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet, Group};

pub fn explain(step: &Step, grid: &Grid) -> Vec<Line> {
    match (step.place, step.groups.first()) {
        (Some(it), None) => naked(grid, it),
        (Some(it), Some(&group)) if step.technique != Technique::LastCell => {
            hidden(grid, it, group)
        }
        _ => vec![Line::Pattern],
    }
}

fn naked(grid: &Grid, it: Candidate) -> Vec<Line> {
    let (board, allowed) = (grid.board(), grid.allowed(it.cell));
    let mut left = grid.tables().digits() - allowed;
    let mut lines = vec![Line::OnlyDigit { it, seen: left, earlier: allowed.without(it.digit) }];
    let holding = |group: &Group, digits: DigitSet| {
        let is_wanted = |cell: Cell| board.get(cell).is_some_and(|digit| digits.contains(digit));
        group.cells.filter(|cell| group.cells.contains(it.cell) && is_wanted(cell))
    };
    while let Some(group) = best_group(grid.tables(), |group| holding(group, left).len()) {
        let by = holding(&group, left);
        let digits = by.iter().filter_map(|cell| board.get(cell)).collect();
        lines.push(Line::Blocks { by, digits, cells: CellSet::of(it.cell), group });
        left -= digits;
    }
    lines
}

fn hidden(grid: &Grid, it: Candidate, within: Group) -> Vec<Line> {
    let holders = grid.board().cells_holding(it.digit);
    let (mut left, mut all, mut lines) =
        ((within.cells & grid.open()).without(it.cell), CellSet::EMPTY, Vec::new());
    let blocked = |group: &Group, left| {
        if group.cells.meets(holders) { group.cells & left } else { CellSet::EMPTY }
    };
    while let Some(group) = best_group(grid.tables(), |group| blocked(group, left).len()) {
        let (by, cells) = (group.cells & holders, group.cells & left);
        lines.push(Line::Blocks { by, digits: DigitSet::of(it.digit), cells, group });
        (left, all) = (left - cells, all | by);
    }
    lines.insert(0, Line::OnlyPlace { it, group: within, by: all, earlier: left });
    lines
}
