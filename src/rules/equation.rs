//! Equations: a rule's own sum, or what the rule of 45 makes of complete groups and cages.

use super::{Cell, CellSet, Group, GroupKind, MAX_CELLS, Sum, SumKind, Tables};

/// With more boxes than this, the others give the same equation.
const MOST_BOXES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Equation {
    /// The sum with this index in the tables.
    Given(usize),
    /// Some complete groups, as a bit for the index of each, less the cages that make up `caged`.
    Derived { groups: u64, caged: CellSet },
}

/// Complete groups that share no cell, with the cages that they meet.
#[derive(Clone, Copy)]
pub(super) struct Area {
    groups: u64,
    cells: CellSet,
    /// The cages that lie wholly inside.
    inside: CellSet,
    /// The cages that lie partly inside.
    crossing: CellSet,
}

impl Area {
    fn new(groups: u64, cells: CellSet, cages: &[CellSet]) -> Self {
        let mut inside = CellSet::EMPTY;
        let mut crossing = CellSet::EMPTY;
        for &cage in cages {
            if cage.is_subset(cells) {
                inside |= cage;
            } else if cage.meets(cells) {
                crossing |= cage;
            }
        }
        Self { groups, cells, inside, crossing }
    }

    /// A cage that crosses the edge can be left, which gives innies, or subtracted, which gives
    /// outies. Returns the caged cells for only innies, for only outies, and for the fewest cells.
    /// `None` if even the last leaves more than `most` of the `open` cells.
    #[inline]
    fn cages_to_subtract(
        &self,
        cage_of: &[CellSet; MAX_CELLS],
        open: CellSet,
        most: usize,
    ) -> Option<[CellSet; 3]> {
        let mut for_innies = self.inside;
        let mut for_outies = self.inside;
        let mut for_fewest = self.inside;
        let mut fewest = 0;
        let mut undecided = self.crossing & self.cells & open;
        while let Some(cell) = undecided.first() {
            let cage = cage_of[cell.index()];
            undecided -= cage;
            let within = (cage & self.cells & open).len();
            let beyond = (cage & open).len() - within;
            fewest += within.min(beyond);
            if fewest > most {
                return None;
            }
            if beyond == 0 {
                for_innies |= cage;
            }
            for_outies |= cage;
            if beyond < within {
                for_fewest |= cage;
            }
        }
        Some([for_innies, for_outies, for_fewest])
    }
}

impl Equation {
    /// The complete groups that it adds.
    pub fn groups(self, tables: &Tables) -> impl Iterator<Item = &Group> {
        let bits = if let Self::Derived { groups, .. } = self { groups } else { 0 };
        let numbered = tables.complete_groups().iter().zip(0..u64::BITS);
        numbered.filter(move |(_, index)| bits >> index & 1 == 1).map(|(group, _)| group)
    }

    /// The rules' sums that it uses: its own, or the cages that it subtracts.
    pub fn sums(self, tables: &Tables) -> impl Iterator<Item = &Sum> {
        let uses = move |(index, sum): &(usize, &Sum)| match self {
            Self::Given(own) => *index == own,
            Self::Derived { caged, .. } => sum.kind == SumKind::Cage && sum.cells.meets(caged),
        };
        tables.sums().iter().enumerate().filter(uses).map(|(_, sum)| sum)
    }

    /// The cells that do not cancel, each with its weight, and what they add to.
    pub fn terms(self, tables: &Tables) -> (Vec<(Cell, i32)>, i32) {
        match self {
            Self::Given(index) => (tables.sums()[index].terms.clone(), tables.sums()[index].total),
            Self::Derived { groups, caged } => {
                let mut area = CellSet::EMPTY;
                for group in self.groups(tables) {
                    area |= group.cells;
                }
                let innies = (area - caged).iter().map(|cell| (cell, 1));
                let outies = (caged - area).iter().map(|cell| (cell, -1));
                let cages: i32 = self.sums(tables).map(|sum| sum.total).sum();
                let whole = groups.count_ones() as i32 * tables.digits().total() as i32;
                (innies.chain(outies).collect(), whole - cages)
            }
        }
    }
}

impl Tables {
    pub fn has_derived_equations(&self) -> bool {
        !self.sums().is_empty() && !self.areas().is_empty()
    }

    /// What the rule of 45 says about at most `most` of the `open` cells, each with those cells. Of
    /// equations about the same cells, only the one from the fewest groups is returned.
    pub fn derived_equations(&self, open: CellSet, most: usize) -> Vec<(Equation, CellSet)> {
        let mut found = Vec::new();
        let mut seen = Vec::new();
        let mut cage_of = [CellSet::EMPTY; MAX_CELLS];
        for cage in cages(self) {
            for cell in cage {
                cage_of[cell.index()] = cage;
            }
        }
        for area in self.areas() {
            let Some(choices) = area.cages_to_subtract(&cage_of, open, most) else { continue };
            for caged in choices {
                let innies = (area.cells - caged) & open;
                let outies = (caged - area.cells) & open;
                let cells = innies | outies;
                if (1..=most).contains(&cells.len())
                    && !caged.is_empty()
                    && !seen.contains(&(innies, outies))
                    && !seen.contains(&(outies, innies))
                    && !self.is_rest_of_a_cage(innies, outies, open)
                {
                    seen.push((innies, outies));
                    found.push((Equation::Derived { groups: area.groups, caged }, cells));
                }
            }
        }
        found
    }

    fn is_rest_of_a_cage(&self, innies: CellSet, outies: CellSet, open: CellSet) -> bool {
        (innies.is_empty() || outies.is_empty())
            && cages(self).any(|cage| cage & open == innies | outies)
    }
}

fn cages(tables: &Tables) -> impl Iterator<Item = CellSet> {
    tables.sums().iter().filter(|sum| sum.kind == SumKind::Cage).map(|sum| sum.cells)
}

/// Each complete group, each run of rows or columns, and the boxes that cages join. The smallest
/// come first.
pub(super) fn areas(tables: &Tables) -> Vec<Area> {
    let all = tables.complete_groups();
    let all = &all[..all.len().min(u64::BITS as usize)];
    let cages: Vec<CellSet> = cages(tables).collect();
    let mut areas = Vec::new();
    if cages.is_empty() {
        return areas;
    }
    for (index, group) in all.iter().enumerate() {
        if group.kind != GroupKind::Cage {
            areas.push(Area::new(1 << index, group.cells, &cages));
        }
    }
    // Each area is extended by one group of its own kind, and the new areas join the queue.
    let mut seen: Vec<u64> = Vec::new();
    let mut next = 0;
    while let Some(&Area { groups, cells, crossing, .. }) = areas.get(next) {
        let last = groups.ilog2() as usize;
        for (index, group) in all.iter().enumerate() {
            if group.kind != all[last].kind || group.cells.meets(cells) {
                continue;
            }
            let joins = match group.kind {
                GroupKind::Row | GroupKind::Column => index == last + 1,
                kind => {
                    kind.is_area()
                        && groups.count_ones() < MOST_BOXES
                        && crossing.meets(group.cells)
                }
            };
            let joined = groups | 1 << index;
            if joins && !seen.contains(&joined) {
                seen.push(joined);
                areas.push(Area::new(joined, cells | group.cells, &cages));
            }
        }
        next += 1;
    }
    areas
}
