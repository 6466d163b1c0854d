//! What chains are made of. Of two strongly linked nodes at least one is true; of two weakly
//! linked nodes at most one is.

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::rules::{Candidate, CellSet, Digit, Group, MAX_DIGITS};

/// The claim that one of these cells holds the digit. Several cells make a *grouped* node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

/// The candidates that are false if the node is true, as a set of cells for each digit.
pub struct Excluded {
    node: Node,
    cells: [CellSet; MAX_DIGITS],
}

impl Node {
    #[inline(always)]
    pub(super) fn is_grouped(&self) -> bool {
        !self.cells.has_at_most_one()
    }

    pub(super) fn excluded(self, grid: &Grid) -> Excluded {
        let tables = grid.tables();
        let mut cells = [CellSet::EMPTY; MAX_DIGITS];
        for digit in tables.digits() {
            let clashing = |cell| tables.repeating(Candidate { cell, digit: self.digit }, digit);
            cells[digit.index()] =
                self.cells.iter().fold(grid.places(digit), |left, cell| left & clashing(cell));
        }
        Excluded { node: self, cells }
    }
}

impl Excluded {
    /// The indices of the links that start with a weak link to the node.
    pub fn followers(&self, links: &[Link]) -> Vec<usize> {
        let mut found = Vec::new();
        for (index, next) in links.iter().enumerate() {
            if next.from.cells.is_subset(self.cells[next.from.digit.index()]) {
                found.push(index);
            }
        }
        found
    }

    /// The candidates that both nodes exclude, with those for `other`'s digit first.
    #[inline(always)]
    pub fn shared_with(&self, other: &Self, grid: &Grid) -> Vec<Candidate> {
        let mut any = CellSet::EMPTY;
        for index in 0..MAX_DIGITS {
            any |= self.cells[index] & other.cells[index];
        }
        let first = &self.node;
        let last = &other.node;
        if any.is_empty() || (first.digit == last.digit && first.cells.meets(last.cells)) {
            return Vec::new();
        }
        let losing = |digit: Digit| {
            let cells = self.cells[digit.index()] & other.cells[digit.index()];
            cells.iter().map(move |cell| Candidate { cell, digit })
        };
        let others = grid.tables().digits().without(last.digit);
        [last.digit].into_iter().chain(others).flat_map(losing).collect()
    }
}

/// A strong link, one way round: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    /// The complete group that needs the digit, or `None` within a two-candidate cell.
    pub group: Option<Group>,
}

impl Link {
    pub fn is_grouped(&self) -> bool {
        self.from.is_grouped() || self.to.is_grouped()
    }
}

fn push_both_ways(links: &mut Vec<Link>, from: Node, to: Node, group: Option<Group>) {
    links.push(Link { from, to, group });
    links.push(Link { from: to, to: from, group });
}

/// Adds the links within two-candidate cells, which hold on any board.
pub fn in_cells(grid: &Grid, links: &mut Vec<Link>) {
    for cell in grid.pairs() {
        let mut nodes =
            grid.candidates(cell).iter().map(|digit| Node { digit, cells: CellSet::of(cell) });
        if let (Some(from), Some(to)) = (nodes.next(), nodes.next()) {
            push_both_ways(links, from, to, None);
        }
    }
}

/// Adds the links between a digit's two spots in a complete group and, if `grouped`, between two
/// parts of its spots that each lie in a crossing group.
pub fn in_groups(grid: &Grid, grouped: bool, links: &mut Vec<Link>) {
    let groups = grid.tables().complete_groups();
    for digit in grid.tables().digits() {
        for group in groups {
            let spots = grid.places(digit) & group.cells;
            if spots.len() == 2
                && let Some(first) = spots.first()
            {
                push_split(links, digit, *group, spots, CellSet::of(first));
            } else if grouped && spots.len() > 2 {
                for part in grouped_parts(groups, group, spots) {
                    push_split(links, digit, *group, spots, part);
                }
            }
        }
    }
}

/// Links `part` of the digit's spots in the group with the rest of them.
fn push_split(links: &mut Vec<Link>, digit: Digit, group: Group, spots: CellSet, part: CellSet) {
    push_both_ways(
        links,
        Node { digit, cells: part },
        Node { digit, cells: spots - part },
        Some(group),
    );
}

/// The ways to split `spots` into two parts that each lie in a crossing group, by one part of each.
fn grouped_parts(groups: &[Group], group: &Group, spots: CellSet) -> Vec<CellSet> {
    let crossing = || groups.iter().filter(|other| *other != group);
    let mut parts = Vec::new();
    for part in crossing().map(|other| other.cells & spots).filter(|part| part.len() > 1) {
        let rest = spots - part;
        let fits = !rest.is_empty() && crossing().any(|other| rest.is_subset(other.cells));
        if fits && !parts.contains(&rest) {
            parts.push(part);
        }
    }
    parts
}
