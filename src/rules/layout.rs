//! Where a board's cells lie, and the groups that it has before any rule is added.

use super::{CellSet, Group, GroupKind, Tables};

/// A cell's place on screen: `x` in half cell widths, so that hexagon rows can interlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
}

pub struct Layout {
    pub spots: Vec<Spot>,
    pub neighbours: Vec<CellSet>,
    pub tables: Tables,
}

impl Spot {
    pub(super) fn touches(self, other: Self) -> bool {
        let across = self.x.abs_diff(other.x);
        let down = self.y.abs_diff(other.y);
        down <= 1 && across + down <= 2
    }
}

/// The height and width of a square's usual boxes. With a height of 1 they are its rows.
pub fn box_size(side: usize) -> (usize, usize) {
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
    (height, side / height)
}

impl Layout {
    pub fn square(side: usize) -> Self {
        let mut layout = Self::of_rows(side, &vec![side; side]);
        let (height, width) = box_size(side);
        layout.add_groups(GroupKind::Column, &|spot| spot.x);
        if height > 1 {
            layout.add_groups(GroupKind::Box, &|spot| spot.y / height * side + spot.x / 2 / width);
        }
        layout
    }

    pub fn honeycomb() -> Self {
        let mut layout = Self::of_rows(8, &[2, 5, 6, 5, 6, 5, 2]);
        layout.add_groups(GroupKind::Falling, &|spot| spot.x + 6 - spot.y);
        layout.add_groups(GroupKind::Rising, &|spot| spot.x + spot.y);
        // A ring is numbered by its centre cell.
        for number in [5, 9, 12, 16, 20, 23, 27] {
            let cells = layout.neighbours[number - 1];
            layout.tables.add_numbered(Group { kind: GroupKind::Ring, number, cells });
        }
        layout
    }

    /// A board of centred rows with these lengths.
    fn of_rows(digits: usize, lengths: &[usize]) -> Self {
        let widest = lengths.iter().copied().max().unwrap_or(0);
        let mut spots = Vec::new();
        for (y, length) in lengths.iter().enumerate() {
            spots.extend((0..*length).map(|i| Spot { x: widest - length + 2 * i, y }));
        }
        let tables = Tables::new(spots.len(), digits);
        let mut layout = Self { tables, spots, neighbours: Vec::new() };
        let around = |&from: &Spot| layout.cells_where(|spot| spot != from && spot.touches(from));
        layout.neighbours = layout.spots.iter().map(around).collect();
        layout.add_groups(GroupKind::Row, &|spot| spot.y);
        layout
    }

    fn cells_where(&self, test: impl Fn(Spot) -> bool) -> CellSet {
        self.tables.cells().filter(|cell| test(self.spots[cell.index()]))
    }

    /// Adds a group for each value that `key` takes, in rising order.
    fn add_groups(&mut self, kind: GroupKind, key: &dyn Fn(Spot) -> usize) {
        let highest = self.spots.iter().map(|&spot| key(spot)).max().unwrap_or(0);
        for value in 0..=highest {
            let cells = self.cells_where(|spot| key(spot) == value);
            if !cells.is_empty() {
                self.tables.add_group(kind, cells);
            }
        }
    }
}
