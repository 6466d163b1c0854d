//! Wings, almost locked sets and chains: if one end is false the other is true, so one of them is.

use super::{Claim, Line, excludes};
use crate::engine::logic::{Candidate, Fact, Grid, Node, Step};
use crate::rules::{CellSet, Digit, DigitSet};

fn framed(step: &Step, first: Claim, middle: Vec<Line>, last: Claim) -> Vec<Line> {
    let start = vec![Line::Suppose { claim: first, holds: false }];
    let end = vec![Line::Either([first, last]), Line::Both([first, last], step.eliminate.clone())];
    [start, middle, end].concat()
}

pub fn of_chain(step: &Step, grid: &Grid, nodes: &[Node]) -> Vec<Line> {
    let claim = |node: &Node| Claim { digit: node.digit, cells: node.cells };
    let mut lines = Vec::new();
    for (index, link) in nodes.windows(2).enumerate() {
        let (from, to) = (link[0], link[1]);
        lines.extend(match (index % 2 == 0, step.strong_link(link, grid)) {
            (true, Some(Fact::Cell(cell))) => Some(Line::LastDigit {
                cell,
                gone: DigitSet::of(from.digit),
                digit: Some(to.digit),
            }),
            (true, Some(Fact::Digit(digit, group))) => {
                Some(Line::LastPlace { group, digit, gone: from.cells, left: to.cells })
            }
            _ if from.digit == to.digit => Some(excludes(grid.tables(), claim(&from), to.cells)),
            // That a cell with one digit has no other goes without saying.
            _ => None,
        });
    }
    nodes
        .first()
        .zip(nodes.last())
        .map(|(first, last)| framed(step, claim(first), lines, claim(last)))
        .unwrap_or_default()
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
        let single =
            |cell| Some(Candidate { cell, digit: (grid.candidates(cell) & digits).only()? });
        // What is left must still be a locked set.
        let leaves_enough = |it: &Candidate| {
            let (rest, others) = (cells.without(it.cell), digits.without(it.digit));
            others.is_subset(grid.digits_in(rest))
                && rest.iter().all(|cell| grid.candidates(cell).meets(others))
        };
        let singles = || cells.iter().filter_map(single);
        let Some(it) =
            singles().find(|it| it.digit == wanted).or_else(|| singles().find(leaves_enough))
        else {
            let claim = Claim { digit: wanted, cells: cells & grid.places(wanted) };
            lines.push(Line::UsesUp { cells, digits, claim });
            return claim;
        };
        let gone = grid.candidates(it.cell).without(it.digit);
        lines.push(Line::LastDigit { cell: it.cell, gone, digit: Some(it.digit) });
        if it.digit == wanted {
            return Claim::of(it);
        }
        (cells, digits) = (cells.without(it.cell), digits.without(it.digit));
        let losing = cells & grid.places(it.digit);
        lines.extend((!losing.is_empty()).then(|| excludes(grid.tables(), Claim::of(it), losing)));
    }
}
