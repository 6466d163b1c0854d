//! Follows the digit of one cell through the groups, as a solver does with a colour.

use serde::{Deserialize, Serialize};

use crate::engine::logic::Grid;
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group, Relation};

/// One more thing that is known about the digit of the first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    /// The cell holds it, because a rule makes it equal to `twin`, which does.
    Mirrors { cell: Cell, twin: Cell },
    /// The cell does not hold it, because a rule makes it equal to `twin`, which does not.
    Differs { cell: Cell, twin: Cell },
    /// The group has only these places left for it.
    Lies { group: Group, cells: CellSet },
}

/// What the links come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// One of these cells would have to hold the digit, and none can.
    Lacks(CellSet),
    /// The links rule out every place that the group has for it.
    Blocks(Group),
    /// It is this equal cell that changes: it keeps only the candidates of the first cell.
    Narrows(Cell),
}

impl Link {
    /// The cells of which one holds the digit. There are none for a link that only rules it out.
    pub fn holders(self) -> CellSet {
        match self {
            Self::Mirrors { cell, .. } => CellSet::of(cell),
            Self::Lies { cells, .. } => cells,
            Self::Differs { .. } => CellSet::EMPTY,
        }
    }

    /// The cells that it rules the digit out of.
    pub fn excluded(self, grid: &Grid) -> CellSet {
        match self {
            Self::Differs { cell, .. } => CellSet::of(cell),
            Self::Mirrors { .. } | Self::Lies { .. } => grid.tables().common_peers(self.holders()),
        }
    }
}

/// Some of a colour's links, as a bit for the index of each.
pub type Grounds = u64;

struct Known {
    link: Link,
    excluded: CellSet,
    /// This link and all that it rests on.
    grounds: Grounds,
}

/// What is known about the digit of `start`.
pub struct Colour<'a> {
    grid: &'a Grid,
    start: Cell,
    known: Vec<Known>,
    /// The cells that hold the digit.
    equal: CellSet,
    /// The cells that are not known to lack it.
    possible: CellSet,
    /// The cells that have one of the digits that `start` may hold.
    alike: CellSet,
}

impl<'a> Colour<'a> {
    /// Its links hold whichever of the `digits` is in `start`. It always takes the link that rests
    /// on the fewest others, and none that makes more than `most_links` with them.
    pub fn spread(grid: &'a Grid, start: Cell, digits: DigitSet, most_links: u32) -> Self {
        let mut alike = CellSet::EMPTY;
        for digit in digits {
            alike |= grid.places(digit) | grid.board().cells_holding(digit);
        }
        let possible = alike - grid.tables().peers(start);
        let mut colour =
            Self { grid, start, known: Vec::new(), equal: CellSet::of(start), possible, alike };
        while colour.known.len() < Grounds::BITS as usize
            && let Some((link, grounds)) = colour.next_link()
            && grounds.count_ones() < most_links
        {
            let excluded = link.excluded(grid);
            let grounds = grounds | 1 << colour.known.len();
            colour.known.push(Known { link, excluded, grounds });
            colour.possible -= excluded;
            if link.holders().len() == 1 {
                colour.equal |= link.holders();
            }
        }
        colour
    }

    fn next_link(&self) -> Option<(Link, Grounds)> {
        let tables = self.grid.tables();
        let mut links = Vec::new();
        let open = self.grid.open();
        for cell in (self.possible & open) - self.equal {
            for pair in tables.pairs(cell).iter().filter(|pair| pair.relation == Relation::Equal) {
                let twin = pair.other;
                if self.equal.contains(twin) {
                    links.push((Link::Mirrors { cell, twin }, self.grounds_for_equal(twin)));
                } else if (self.alike - self.possible).contains(twin) && open.contains(twin) {
                    let grounds = self.grounds_against(CellSet::of(twin));
                    links.push((Link::Differs { cell, twin }, grounds));
                }
            }
        }
        for &group in tables.complete_groups() {
            let cells = group.cells & self.possible;
            let is_news = cells.len() == 1 || tables.common_peers(cells).meets(self.possible);
            if !cells.is_empty() && !cells.meets(self.equal) && is_news {
                let grounds = self.grounds_against((group.cells & self.alike) - cells);
                links.push((Link::Lies { group, cells }, grounds));
            }
        }
        links.into_iter().min_by_key(|(link, grounds)| (grounds.count_ones(), link.holders().len()))
    }

    pub fn grounds_for_equal(&self, cell: Cell) -> Grounds {
        let known = self.known.iter().find(|known| known.link.holders() == CellSet::of(cell));
        known.map_or(0, |known| known.grounds)
    }

    /// Few links that between them rule the digit out of the cells.
    fn grounds_against(&self, cells: CellSet) -> Grounds {
        let unseen = cells - self.grid.tables().peers(self.start);
        let mut left = unseen;
        let mut chosen = Vec::new();
        for known in &self.known {
            if known.excluded.meets(left) {
                left -= known.excluded;
                chosen.push(known);
            }
        }
        // A later link may rule out all that an earlier one was chosen for.
        let mut grounds = 0;
        left = unseen;
        while let Some(known) = chosen.pop() {
            let without = chosen.iter().fold(left, |rest, other| rest - other.excluded);
            if !without.is_empty() {
                grounds |= known.grounds;
                left -= known.excluded;
            }
        }
        grounds
    }

    /// The ending for the digit that rests on the fewest links.
    pub fn ending(&self, digit: Digit) -> Option<(Ending, Grounds)> {
        let grid = self.grid;
        let places = grid.places(digit) | grid.board().cells_holding(digit);
        let mut endings = Vec::new();
        for known in &self.known {
            let holders = known.link.holders();
            if !holders.is_empty() && !holders.meets(places) {
                endings.push((Ending::Lacks(holders), known.grounds));
            }
        }
        for (group, needed) in grid.needs() {
            if needed.contains(digit) && !(group.cells & places).meets(self.possible) {
                endings.push((Ending::Blocks(group), self.grounds_against(group.cells & places)));
            }
        }
        endings.into_iter().min_by_key(|(_, grounds)| grounds.count_ones())
    }

    /// The other cells that hold the digit.
    pub fn equal_cells(&self) -> CellSet {
        self.equal.without(self.start)
    }

    /// In the order in which they follow from each other.
    pub fn links(&self, grounds: Grounds) -> Vec<Link> {
        let mut links = Vec::new();
        for (index, known) in self.known.iter().enumerate() {
            if grounds >> index & 1 == 1 {
                links.push(known.link);
            }
        }
        links
    }
}
