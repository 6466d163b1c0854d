//! What the rules of a puzzle come down to. The engine reads these, and never the rules.

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Group, GroupKind, MAX_CELLS};

#[derive(Clone)]
pub struct Tables {
    cells: CellSet,
    digits: DigitSet,
    groups: Vec<Group>,
    complete_groups: Vec<Group>,
    peers: [CellSet; MAX_CELLS],
    swappable: CellSet,
    /// How many of the groups are a row, column or box of nine by nine cells.
    nine_by_nine_groups: usize,
}

impl Tables {
    /// Cells and digits that nothing binds yet.
    pub(super) fn new(cells: usize, digits: usize) -> Self {
        Self {
            cells: CellSet::first_n(cells),
            digits: DigitSet::first_n(digits),
            groups: Vec::new(),
            complete_groups: Vec::new(),
            peers: [CellSet::EMPTY; MAX_CELLS],
            swappable: CellSet::first_n(cells),
            nine_by_nine_groups: 0,
        }
    }

    /// Adds the next group of its kind.
    pub(super) fn add_group(&mut self, kind: GroupKind, cells: CellSet) {
        let last = self.groups.iter().rfind(|group| group.kind == kind);
        self.add_numbered(Group { kind, number: last.map_or(1, |it| it.number + 1), cells });
    }

    pub(super) fn add_numbered(&mut self, group: Group) {
        let cells = group.cells;
        if is_nine_by_nine_group(cells) && self.groups.iter().all(|other| other.cells != cells) {
            self.nine_by_nine_groups += 1;
        }
        self.groups.push(group);
        if cells.len() == self.digits.len() {
            self.complete_groups.push(group);
        } else {
            self.swappable -= cells;
        }
        for cell in cells {
            self.peers[cell.index()] |= cells.without(cell);
        }
    }

    #[inline(always)]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    #[inline(always)]
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Every group: the layout's by kind and number, and then those of the rules.
    #[inline(always)]
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The groups that must hold every digit. The honeycomb has none.
    #[inline(always)]
    pub fn complete_groups(&self) -> &[Group] {
        &self.complete_groups
    }

    /// The other cells of the cell's groups.
    #[inline(always)]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that share a group with each of `cells`.
    #[inline(always)]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |seen, cell| seen & self.peers(cell))
    }

    /// The cells that cannot hold `digit` if `it` is true. This alone says what a clash is.
    #[inline(always)]
    pub fn clashing(&self, it: Candidate, digit: Digit) -> CellSet {
        if digit == it.digit { self.peers(it.cell) } else { CellSet::of(it.cell) }
    }

    /// Whether the two cannot both be true.
    #[inline(always)]
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        self.clashing(a, b.digit).contains(b.cell)
    }

    /// The cells that only complete groups bind. Anywhere else a rule can tell two digits apart, so
    /// that swapping them need not give a second solution.
    pub fn swappable(&self) -> CellSet {
        self.swappable
    }

    /// Whether they hold the 27 groups of nine by nine cells, and nothing else.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_bare_nine_by_nine(&self) -> bool {
        // No `..`, so that a new table cannot be forgotten here.
        let Self {
            cells: _,
            digits: _,
            groups,
            complete_groups: _,
            peers: _,
            swappable: _,
            nine_by_nine_groups,
        } = self;
        (groups.len(), *nine_by_nine_groups) == (27, 27)
    }
}

fn is_nine_by_nine_group(cells: CellSet) -> bool {
    let keys: [fn(usize) -> usize; 3] = [|i| i / 9, |i| i % 9, |i| i / 27 * 3 + i % 9 / 3];
    let Some(first) = cells.first().filter(|_| cells.len() == 9) else { return false };
    keys.iter().any(|key| cells.iter().all(|cell| key(cell.index()) == key(first.index())))
}
