//! A step as a short list of lines, each one inference. The words and the drawing both come from
//! these, and a test checks each against the position.

mod either;
mod net;
mod singles;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod tests;

use super::{Candidate, Detail, Escape, Grid, Step};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group, Tables};

/// "One of these cells holds the digit."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub digit: Digit,
    pub cells: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// The plain sentence of the step's pattern.
    Pattern,
    /// How a unique loop is avoided.
    Escape,
    /// What the lines after it will show.
    Goal,
    /// What the pattern places or rules out.
    Result,
    /// The step needs these gone, and it is earlier steps that removed them, not digits on the board.
    Earlier(Vec<Candidate>),

    /// The cell has only this digit left: it sees the `seen` ones, and the rest went `earlier`.
    OnlyDigit { it: Candidate, seen: DigitSet, earlier: DigitSet },
    /// The group has only this place for the digit, because of the digits in `by`, and earlier steps.
    OnlyPlace { it: Candidate, group: Group, by: CellSet, earlier: CellSet },
    /// The digits in the filled cells `by` share this group with `cells`, and so cannot be there.
    Blocks { by: CellSet, digits: DigitSet, cells: CellSet, group: Group },

    /// Opens a supposition, which lasts until `Refuted` or `Either`.
    Suppose { claim: Claim, holds: bool },
    /// As `from` holds, these cells lack its digit: each shares one of the `groups` with it.
    Excludes { from: Claim, cells: CellSet, groups: Vec<Group> },
    /// As the cell holds this digit, it holds none of the `others`.
    Fills { it: Candidate, others: DigitSet },
    /// With these `gone`, the cell has this `digit` left, or none.
    LastDigit { cell: Cell, gone: DigitSet, digit: Option<Digit> },
    /// With these `gone`, the group has these places `left` for the digit, which may be none.
    LastPlace { group: Group, digit: Digit, gone: CellSet, left: CellSet },
    /// Cells of one group have as many `digits` left as they are cells, so they hold each of them.
    UsesUp { cells: CellSet, digits: DigitSet, claim: Claim },
    /// The last supposition led to a dead end.
    Refuted(Candidate),
    /// The first was supposed false, and the second followed.
    Either([Claim; 2]),
    /// Each of the two rules out all that the step does.
    Both([Claim; 2]),
}

impl Claim {
    pub fn of(it: Candidate) -> Self {
        Self { digit: it.digit, cells: CellSet::of(it.cell) }
    }
}

impl Step {
    /// `grid` is the position that the step was found in.
    pub fn explanation(&self, grid: &Grid) -> Vec<Line> {
        let mut lines = match self.detail {
            Detail::Single => singles::explain(self, grid),
            Detail::Loop { escape, .. } if escape != Escape::OneExit => {
                vec![Line::Pattern, Line::Escape, Line::Result]
            }
            Detail::Wing { pair, link, target } => {
                either::of_sets(grid, [CellSet::of(pair), self.cells.without(pair)], link, target)
            }
            Detail::Sets { sets, link, target } => either::of_sets(grid, sets, link, target),
            Detail::Chain(ref nodes) => either::of_chain(self, grid, nodes),
            Detail::Net(ref facts) => {
                self.eliminate.iter().flat_map(|&it| net::refute(grid, facts, it)).collect()
            }
            _ => vec![Line::Pattern, Line::Result],
        };
        if matches!(lines.first(), None | Some(Line::Suppose { .. })) {
            lines.insert(0, Line::Goal);
        }
        let earlier = self.earlier(grid);
        if !earlier.is_empty() {
            lines.insert(1, Line::Earlier(earlier));
        }
        lines
    }

    /// What the board would allow within the step's facts, but the candidates do not.
    fn earlier(&self, grid: &Grid) -> Vec<Candidate> {
        let scopes = Vec::from_iter(self.because(grid).iter().map(|fact| fact.scope(grid)));
        let mut found = Vec::new();
        for cell in grid.open() {
            let matters = |digit| {
                scopes.iter().any(|(cells, digits)| cells.contains(cell) && digits.contains(digit))
            };
            let gone = (grid.allowed(cell) - grid.candidates(cell)).filter(matters);
            found.extend(gone.iter().map(|digit| Candidate { cell, digit }));
        }
        found
    }
}

/// The line that takes a claim's digit from `cells`, with few groups that tie them to it.
fn excludes(tables: &Tables, from: Claim, cells: CellSet) -> Line {
    let (mut groups, mut left) = (Vec::new(), cells);
    // The cells of a claim may each see a cell through a different group.
    for sources in [from.cells].into_iter().chain(from.cells.iter().map(CellSet::of)) {
        let tied = |group: &Group| {
            if sources.is_subset(group.cells) { group.cells } else { CellSet::EMPTY }
        };
        let mut open = groups.iter().fold(left, |open, group| open - tied(group));
        while let Some(group) = best_group(tables, |group| (tied(group) & open).len()) {
            groups.push(group);
            open -= group.cells;
        }
        if sources == from.cells {
            left = open;
        }
    }
    Line::Excludes { from, cells, groups }
}

/// The group with the highest score, if that is above zero. Of equals, the first: rows are easiest to see.
fn best_group(tables: &Tables, score: impl Fn(&Group) -> usize) -> Option<Group> {
    tables
        .groups()
        .iter()
        .rev()
        .max_by_key(|group| score(group))
        .filter(|group| score(group) > 0)
        .copied()
}
