//! What chains are made of. Of two strongly linked nodes at least one is true; of two weakly
//! linked nodes at most one is.

use super::{Candidate, Grid};
use crate::rules::{CellSet, Digit, DigitSet, Group};

/// The claim that one of these cells holds the digit. Several cells make a *grouped* node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
    /// The cells that see all of the node's.
    seen: CellSet,
}

impl Node {
    fn new(grid: &Grid, digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells, seen: grid.shape().common_peers(cells) }
    }

    #[inline(always)]
    pub(super) fn is_grouped(&self) -> bool {
        !self.cells.has_at_most_one()
    }

    /// The weak link.
    #[inline(always)]
    pub(super) fn excludes(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && !self.is_grouped()
        }
    }

    /// The candidates that each of the two nodes excludes.
    #[inline(always)]
    pub(super) fn excluded_by_both(&self, other: &Self, grid: &Grid) -> Vec<Candidate> {
        let mut found = Vec::new();
        if self.digit == other.digit {
            let cells = self.seen & other.seen & grid.places(self.digit);
            if !cells.is_empty() && !self.cells.meets(other.cells) {
                found = grid.existing(cells, DigitSet::of(self.digit));
            }
        } else if self.excludes(other) {
            found = grid.existing(
                self.cells,
                grid.shape().digits().without(self.digit).without(other.digit),
            );
        } else {
            for (here, there) in [(self, other), (other, self)] {
                if !here.is_grouped() && here.cells.is_subset(there.seen & grid.places(there.digit))
                {
                    found.append(&mut grid.existing(here.cells, DigitSet::of(there.digit)));
                }
            }
        }
        found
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

    /// The indices of the links that can come after this one.
    pub(super) fn followers(&self, links: &[Self]) -> Vec<usize> {
        let mut found = Vec::with_capacity(8);
        for (index, next) in links.iter().enumerate() {
            if self.to.excludes(&next.from) {
                found.push(index);
            }
        }
        found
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
            grid.candidates(cell).iter().map(|digit| Node::new(grid, digit, CellSet::of(cell)));
        if let (Some(from), Some(to)) = (nodes.next(), nodes.next()) {
            push_both_ways(links, from, to, None);
        }
    }
}

/// Adds the links between a digit's two spots in a complete group and, if `grouped`, between two
/// parts of its spots that each lie in a crossing group.
pub fn in_groups(grid: &Grid, grouped: bool, links: &mut Vec<Link>) {
    let groups = grid.shape().complete_groups();
    for digit in grid.shape().digits() {
        for group in groups {
            let spots = grid.places(digit) & group.cells;
            let mut parts: Vec<CellSet> = Vec::new();
            if spots.len() == 2 {
                parts.extend(spots.first().map(CellSet::of));
            } else if grouped && spots.len() > 2 {
                let crossing = || groups.iter().filter(|other| *other != group);
                for part in
                    crossing().map(|other| other.cells & spots).filter(|part| part.len() > 1)
                {
                    let rest = spots - part;
                    let fits =
                        !rest.is_empty() && crossing().any(|other| rest.is_subset(other.cells));
                    if fits && !parts.contains(&rest) {
                        parts.push(part);
                    }
                }
            }
            for part in parts {
                push_both_ways(
                    links,
                    Node::new(grid, digit, part),
                    Node::new(grid, digit, spots - part),
                    Some(*group),
                );
            }
        }
    }
}
