//! The two boards, as tables of cells, digits and groups.

use std::sync::LazyLock;

use super::{Cell, CellSet, Digit, DigitSet, MAX_CELLS, ascii_numeral};

/// Which board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// 81 squares, digits 1 to 9.
    Classic,
    /// 31 hexagons, digits 1 to 8.
    Honeycomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Row,
    Column,
    Box,
    /// A diagonal that runs like `\`.
    Falling,
    /// A diagonal that runs like `/`.
    Rising,
    Ring,
}

/// Cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: GroupKind,
    /// Counts from 1 within the kind. A ring has the number of its centre cell.
    pub number: usize,
    pub cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A cell's place on screen: `x` in half cell widths, so that hexagon rows can interlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
}

struct Table {
    digits: DigitSet,
    spots: Vec<Spot>,
    groups: Vec<Group>,
    complete_groups: Vec<Group>,
    peers: [CellSet; MAX_CELLS],
}

static CLASSIC: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::with_rows(9, &[9; 9]);
    table.add_groups(GroupKind::Column, |spot| spot.x);
    table.add_groups(GroupKind::Box, |spot| spot.y / 3 * 3 + spot.x / 6);
    table
});

static HONEYCOMB: LazyLock<Table> = LazyLock::new(|| {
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
    fn touches(self, other: Self) -> bool {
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

impl Shape {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Honeycomb];

    fn table(self) -> &'static Table {
        match self {
            Self::Classic => &CLASSIC,
            Self::Honeycomb => &HONEYCOMB,
        }
    }

    /// The board's name in routes, flags and storage.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Honeycomb => "honeycomb",
        }
    }

    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.cells().len() == count)
    }

    pub(crate) fn cells(self) -> CellSet {
        CellSet::first_n(self.table().spots.len())
    }

    /// The cell with this number, counted from 1.
    pub(crate) fn cell(self, number: usize) -> Option<Cell> {
        self.cells().iter().nth(number.checked_sub(1)?)
    }

    pub(crate) fn digits(self) -> DigitSet {
        self.table().digits
    }

    /// One cell of a puzzle line: a digit of this board, or `.` or `0` for a blank.
    pub(crate) fn read_cell(self, symbol: char) -> Option<Option<Digit>> {
        match ascii_numeral(symbol) {
            '.' | '0' => Some(None),
            _ => Digit::from_char(symbol).filter(|&digit| self.digits().contains(digit)).map(Some),
        }
    }

    /// The first character of `text` that is a digit of this board.
    pub(crate) fn first_digit(self, text: &str) -> Option<Digit> {
        text.chars().find_map(|symbol| self.read_cell(symbol)?)
    }

    /// Every group, by kind and then by number.
    pub(crate) fn groups(self) -> &'static [Group] {
        &self.table().groups
    }

    /// The groups that must hold every digit. The honeycomb has none.
    pub(crate) fn complete_groups(self) -> &'static [Group] {
        &self.table().complete_groups
    }

    /// For each cell index, the other cells of that cell's groups.
    pub(crate) fn peer_table(self) -> &'static [CellSet; MAX_CELLS] {
        &self.table().peers
    }

    pub(crate) fn peers(self, cell: Cell) -> CellSet {
        self.peer_table()[cell.index()]
    }

    /// The cells that share a group with each of `cells`.
    pub(crate) fn common_peers(self, cells: CellSet) -> CellSet {
        let peers = self.peer_table();
        cells.iter().fold(self.cells(), |seen, cell| seen & peers[cell.index()])
    }

    pub(crate) fn spot(self, cell: Cell) -> Spot {
        self.table().spots[cell.index()]
    }

    /// The touching cell on that side of the screen. A hexagon has two above and two below; the
    /// choice zigzags, so that a run of moves keeps to its column.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let from = self.spot(cell);
        let on_that_side = |to: Spot| match direction {
            Direction::Left => to.y == from.y && to.x < from.x,
            Direction::Right => to.y == from.y && to.x > from.x,
            Direction::Up => to.y < from.y,
            Direction::Down => to.y > from.y,
        };
        let touching = self.table().cells_where(|to| to.touches(from) && on_that_side(to));
        touching.iter().min_by_key(|&to| self.spot(to).x / 2 != from.x / 2)
    }
}
