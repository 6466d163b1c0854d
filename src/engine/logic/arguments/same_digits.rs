//! Two sets of as many complete groups hold the same digits. So a digit that one set has only
//! where they overlap is nowhere else in the other set.

use super::{Argument, add_if_new};
use crate::engine::logic::search::{Flow, PatternSearch};
use crate::engine::logic::technique::PatternForm;
use crate::engine::logic::{Grid, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group, GroupKind};

/// The search for one digit looks at no more choices of groups than this.
const MOST_CHOICES: usize = 20_000;

/// Each set has `size` groups.
pub fn find(search: &mut PatternSearch, size: usize) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for digit in grid.tables().digits() {
        let mut groups = grid.tables().complete_groups().to_vec();
        groups.retain(|group| group.cells.meets(grid.places(digit)));
        let mut sets =
            SetSearch { grid, digit, size, groups: &groups, choices: 0, steps: &mut steps };
        sets.choose_bases(&mut Vec::new(), 0);
    }
    search.offer_all(steps)
}

struct SetSearch<'a> {
    grid: &'a Grid,
    digit: Digit,
    size: usize,
    /// The complete groups that still need the digit.
    groups: &'a [Group],
    choices: usize,
    steps: &'a mut Vec<Step>,
}

impl SetSearch<'_> {
    /// Adds groups, from the one with index `first` on, that share no cell with those chosen.
    fn choose_bases(&mut self, bases: &mut Vec<Group>, first: usize) {
        self.choices += 1;
        if bases.len() == self.size {
            self.choose_covers(bases, &mut Vec::new());
            return;
        }
        let taken = union(bases);
        for index in first..self.groups.len() {
            if !self.groups[index].cells.meets(taken) && self.choices < MOST_CHOICES {
                bases.push(self.groups[index]);
                self.choose_bases(bases, index + 1);
                bases.pop();
            }
        }
    }

    /// Adds other groups, which share no cell, until they hold every place of the bases.
    fn choose_covers(&mut self, bases: &[Group], covers: &mut Vec<Group>) {
        self.choices += 1;
        let covered = union(covers);
        let uncovered = (union(bases) & self.grid.places(self.digit)) - covered;
        let Some(cell) = uncovered.first() else {
            if covers.len() == self.size {
                self.conclude(bases, covers);
            }
            return;
        };
        if covers.len() == self.size {
            return;
        }
        for &group in self.groups {
            if group.cells.contains(cell) && !group.cells.meets(covered) && !bases.contains(&group)
            {
                covers.push(group);
                self.choose_covers(bases, covers);
                covers.pop();
            }
        }
    }

    fn conclude(&mut self, bases: &[Group], covers: &[Group]) {
        let digits = DigitSet::of(self.digit);
        let eliminate = self.grid.existing(union(covers) - union(bases), digits);
        let is_line = |group: &Group| matches!(group.kind, GroupKind::Row | GroupKind::Column);
        let is_fish = bases.iter().chain(covers).all(is_line);
        if eliminate.is_empty() || is_fish || self.has_spare_cover(bases, covers) {
            return;
        }
        let mut covers = covers.to_vec();
        covers.sort_by_key(|cover| self.groups.iter().position(|group| group == cover));
        let cells = union(bases) & self.grid.places(self.digit);
        let step = Argument::SameDigits { covers }.step(Technique::SameDigits, cells, digits);
        let rating = Technique::SameDigits.rating_in(PatternForm::Groups(self.size));
        add_if_new(self.steps, Step { rating, groups: bases.to_vec(), eliminate, ..step });
    }

    /// Whether one cover alone holds all the places of a base. Then pointing says as much about
    /// those two, and smaller sets about the others.
    fn has_spare_cover(&self, bases: &[Group], covers: &[Group]) -> bool {
        let places = self.grid.places(self.digit);
        let is_in_one =
            |base: &Group| covers.iter().any(|cover| (base.cells & places).is_subset(cover.cells));
        bases.iter().any(is_in_one)
    }
}

fn union(groups: &[Group]) -> CellSet {
    groups.iter().fold(CellSet::EMPTY, |all, group| all | group.cells)
}
