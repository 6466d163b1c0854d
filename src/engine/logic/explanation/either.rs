//! Wings, almost locked sets and chains: if one end is false the other is true, so one of them is.

use super::{Claim, Line, excludes};
use crate::engine::logic::{Candidate, Fact, Grid, Node, Step};
use crate::rules::{CellSet, Digit, DigitSet};

/// Supposes `first` false, gives the `middle` lines that lead to `last`, and concludes.
fn framed(step: &Step, first: Claim, middle: Vec<Line>, last: Claim) -> Vec<Line> {
    let start = vec![Line::Suppose { claim: first, holds: false }];
    let end = vec![Line::Either([first, last]), Line::Both([first, last], step.eliminate.clone())];
    [start, middle, end].concat()
}

/// The nodes that a chain needs. One of two links can lie within the chain's two ends, and then it
/// proves the step by itself.
pub fn needed(nodes: &[Node]) -> &[Node] {
    let [first, second, third, last] = nodes else { return nodes };
    if nodes.iter().any(|node| node.digit != first.digit) {
        nodes
    } else if second.cells.is_subset(last.cells) {
        &nodes[..2]
    } else if third.cells.is_subset(first.cells) {
        &nodes[2..]
    } else {
        nodes
    }
}

pub fn of_chain(step: &Step, grid: &Grid, nodes: &[Node]) -> Vec<Line> {
    let claim = |node: &Node| Claim { digit: node.digit, cells: node.cells };
    let Some(first) = nodes.first() else { return Vec::new() };
    let last = &nodes[nodes.len() - 1];
    let mut lines = Vec::new();
    for (index, link) in nodes.windows(2).enumerate() {
        let from = link[0];
        let to = link[1];
        let is_strong = index % 2 == 0;
        let fact = if is_strong { step.strong_link(link, grid) } else { None };
        match fact {
            Some(Fact::Cell(cell)) => {
                let gone = DigitSet::of(from.digit);
                lines.push(Line::LastDigit { cell, gone, digit: Some(to.digit) });
            }
            Some(Fact::Digit(digit, group)) => {
                lines.push(Line::LastPlace { group, digit, gone: from.cells, left: to.cells });
            }
            _ if from.digit == to.digit => {
                // The cells of the first node lack the digit by supposition.
                let lacking = if to.digit == first.digit { first.cells } else { CellSet::EMPTY };
                if !to.cells.is_subset(lacking) {
                    lines.push(excludes(grid.tables(), claim(&from), to.cells - lacking));
                }
            }
            // It needs no line that a cell with one digit has no other.
            _ => {}
        }
    }
    framed(step, claim(first), lines, claim(last))
}

/// Each set has one candidate more than it has cells, and `link` fits in only one of them.
pub fn of_sets(
    step: &Step,
    grid: &Grid,
    [first, second]: [CellSet; 2],
    link: Digit,
    target: Digit,
) -> Vec<Line> {
    let mut lines = Vec::new();
    let linked = lock(grid, first, target, link, &mut lines);
    lines.push(excludes(grid.tables(), linked, second & grid.places(link)));
    let last = lock(grid, second, link, target, &mut lines);
    framed(step, Claim { digit: target, cells: first & grid.places(target) }, lines, last)
}

/// Shows where a set holds `wanted` once it has lost a digit: cell by cell as far as that goes,
/// since that is easier to follow than counting.
fn lock(
    grid: &Grid,
    mut cells: CellSet,
    lost: Digit,
    wanted: Digit,
    lines: &mut Vec<Line>,
) -> Claim {
    let mut digits = grid.digits_in(cells).without(lost);
    loop {
        let Some(single) = next_single(grid, cells, digits, wanted) else {
            let claim = Claim { digit: wanted, cells: cells & grid.places(wanted) };
            lines.push(Line::UsesUp { cells, digits, claim });
            return claim;
        };
        let gone = grid.candidates(single.cell).without(single.digit);
        lines.push(Line::LastDigit { cell: single.cell, gone, digit: Some(single.digit) });
        if single.digit == wanted {
            return Claim::of(single);
        }
        cells.remove(single.cell);
        digits.remove(single.digit);
        let losing = cells & grid.places(single.digit);
        if !losing.is_empty() {
            lines.push(excludes(grid.tables(), Claim::of(single), losing));
        }
    }
}

/// A cell of a locked set that has one of its `digits` left: `wanted` if possible, or else a digit
/// without which the other cells are still a locked set.
fn next_single(grid: &Grid, cells: CellSet, digits: DigitSet, wanted: Digit) -> Option<Candidate> {
    let mut singles = Vec::new();
    for cell in cells {
        if let Some(digit) = (grid.candidates(cell) & digits).only() {
            if digit == wanted {
                return Some(Candidate { cell, digit });
            }
            singles.push(Candidate { cell, digit });
        }
    }
    singles.into_iter().find(|single| {
        let rest = cells.without(single.cell);
        let others = digits.without(single.digit);
        others.is_subset(grid.digits_in(rest))
            && rest.iter().all(|cell| grid.candidates(cell).meets(others))
    })
}
