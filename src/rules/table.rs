//! Each board as a table of cells, digits and groups.

use std::sync::LazyLock;

use super::{CellSet, DigitSet, Group, GroupKind, MAX_CELLS};

/// A cell's place on screen: `x` in half cell widths, so that hexagon rows can interlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
}

pub struct Table {
    pub digits: DigitSet,
    pub spots: Vec<Spot>,
    pub groups: Vec<Group>,
    pub complete_groups: Vec<Group>,
    pub peers: [CellSet; MAX_CELLS],
}

pub static CLASSIC: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::with_rows(9, &[9; 9]);
    table.add_groups(GroupKind::Column, |spot| spot.x);
    table.add_groups(GroupKind::Box, |spot| spot.y / 3 * 3 + spot.x / 6);
    table
});

pub static HONEYCOMB: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::with_rows(8, &[2, 5, 6, 5, 6, 5, 2]);
    table.add_groups(GroupKind::Falling, |spot| spot.x + 6 - spot.y);
    table.add_groups(GroupKind::Rising, |spot| spot.x + spot.y);
    for centre in [5, 9, 12, 16, 20, 23, 27] {
        let middle = table.spots[centre - 1];
        let ring = table.cells_where(|spot| spot != middle && spot.touches(middle));
        table.add_group(GroupKind::Ring, centre, ring);
    }
    table
});

impl Spot {
    pub(super) fn touches(self, other: Self) -> bool {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        down <= 1 && across + down <= 2
    }
}

impl Table {
    /// A board of centred rows with these lengths.
    fn with_rows(digits: usize, lengths: &[usize]) -> Self {
        let widest = lengths.iter().copied().max().unwrap_or(0);
        let mut spots = Vec::new();
        for (y, length) in lengths.iter().enumerate() {
            spots.extend((0..*length).map(|i| Spot { x: widest - length + 2 * i, y }));
        }
        let mut table = Self {
            digits: DigitSet::first_n(digits),
            spots,
            groups: Vec::new(),
            complete_groups: Vec::new(),
            peers: [CellSet::EMPTY; MAX_CELLS],
        };
        table.add_groups(GroupKind::Row, |spot| spot.y);
        table
    }

    fn cells_where(&self, test: impl Fn(Spot) -> bool) -> CellSet {
        CellSet::first_n(self.spots.len()).filter(|cell| test(self.spots[cell.index()]))
    }

    /// Adds a group for each value that `key` takes, in rising order.
    fn add_groups(&mut self, kind: GroupKind, key: fn(Spot) -> usize) {
        let highest = self.spots.iter().map(|&spot| key(spot)).max().unwrap_or(0);
        let mut number = 0;
        for value in 0..=highest {
            let cells = self.cells_where(|spot| key(spot) == value);
            if !cells.is_empty() {
                number += 1;
                self.add_group(kind, number, cells);
            }
        }
    }

    fn add_group(&mut self, kind: GroupKind, number: usize, cells: CellSet) {
        let group = Group { kind, number, cells };
        self.groups.push(group);
        if cells.len() == self.digits.len() {
            self.complete_groups.push(group);
        }
        for cell in cells {
            self.peers[cell.index()] |= cells.without(cell);
        }
    }
}
