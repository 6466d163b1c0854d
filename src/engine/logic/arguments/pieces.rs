//! A few cells that one rule binds, with every way to fill them.

use serde::{Deserialize, Serialize};

use crate::engine::logic::{Candidate, Grid};
use crate::engine::sums::OpenSum;
use crate::rules::{Cell, CellSet, DigitSet, Equation, GroupKind, Relation};

/// A piece has no more open cells than this.
const MOST_CELLS: usize = 4;

/// The rule that holds a piece together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bond {
    /// One cell, with only its candidates.
    Cell(Cell),
    Pair(Cell, Cell),
    /// The open cells of a renban.
    Renban(CellSet),
    Sum(Equation),
}

pub struct Piece {
    pub bond: Bond,
    pub cells: CellSet,
    pub fillings: Vec<Vec<Candidate>>,
}

/// The part of a piece that lies in one group.
pub struct Part<'a> {
    pub piece: &'a Piece,
    pub cells: CellSet,
    /// The sets of digits that it can hold.
    pub sets: Vec<DigitSet>,
}

impl Bond {
    pub fn cells(self, grid: &Grid) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::Pair(first, second) => CellSet::from_iter([first, second]),
            Self::Renban(cells) => cells,
            Self::Sum(equation) => grid.open_sum(equation).cells,
        }
    }
}

impl Piece {
    /// Each two open cells that a rule pairs.
    pub fn pairs(grid: &Grid) -> Vec<Self> {
        let mut bonds = Vec::new();
        for cell in grid.open() {
            for pair in grid.tables().pairs(cell) {
                let bond = Bond::Pair(cell, pair.other);
                let is_later =
                    pair.other.index() > cell.index() && grid.open().contains(pair.other);
                let is_renban = matches!(pair.relation, Relation::InRunOf(_));
                if is_later && !is_renban && !bonds.contains(&bond) {
                    bonds.push(bond);
                }
            }
        }
        bonds.into_iter().map(|bond| Self::new(grid, bond)).collect()
    }

    /// The pairs, and then the renbans and sums that have few open cells.
    pub fn all(grid: &Grid) -> Vec<Self> {
        let tables = grid.tables();
        let renbans = tables.groups().iter().filter(|group| group.kind == GroupKind::Renban);
        let renbans = renbans.map(|renban| Bond::Renban(renban.cells & grid.open()));
        let sums = (0..tables.sums().len()).map(|index| Bond::Sum(Equation::Given(index)));
        let mut pieces = Self::pairs(grid);
        for bond in renbans.chain(sums) {
            if (2..=MOST_CELLS).contains(&bond.cells(grid).len()) {
                pieces.push(Self::new(grid, bond));
            }
        }
        pieces
    }

    pub fn new(grid: &Grid, bond: Bond) -> Self {
        let cells = bond.cells(grid);
        let mut fillings = vec![Vec::new()];
        for cell in cells {
            fillings = extend(grid, &fillings, cell);
        }
        if let Bond::Sum(equation) = bond {
            let sum = grid.open_sum(equation);
            fillings.retain(|filling| adds_up(&sum, filling));
        }
        Self { bond, cells, fillings }
    }

    /// `None` unless the piece has at least two cells among `within`.
    pub fn part(&self, within: CellSet) -> Option<Part<'_>> {
        let cells = self.cells & within;
        if cells.len() < 2 {
            return None;
        }
        let mut sets: Vec<_> = self.fillings.iter().map(|way| digits_in(way, cells)).collect();
        sets.sort_unstable_by_key(|set| set.index());
        sets.dedup();
        Some(Part { piece: self, cells, sets })
    }
}

impl Part<'_> {
    /// How many of the digits it holds at least.
    pub fn least(&self, digits: DigitSet) -> usize {
        self.sets.iter().map(|&set| (set & digits).len()).min().unwrap_or(0)
    }

    pub fn most(&self, digits: DigitSet) -> usize {
        self.sets.iter().map(|&set| (set & digits).len()).max().unwrap_or(0)
    }

    /// The candidates that are only in fillings with more than `room` of the digits here.
    pub fn needing_more(&self, digits: DigitSet, room: usize) -> Vec<Candidate> {
        let fillings = &self.piece.fillings;
        let fits =
            |filling: &&Vec<Candidate>| (digits_in(filling, self.cells) & digits).len() <= room;
        let mut gone = Vec::new();
        for &candidate in fillings.iter().flatten() {
            if !gone.contains(&candidate) {
                gone.push(candidate);
            }
        }
        for filling in fillings.iter().filter(fits) {
            gone.retain(|candidate| !filling.contains(candidate));
        }
        gone.sort_by_key(|candidate| (candidate.cell.index(), candidate.digit.index()));
        gone
    }
}

/// Each filling with each candidate of one more cell that does not clash with it.
fn extend(grid: &Grid, fillings: &[Vec<Candidate>], cell: Cell) -> Vec<Vec<Candidate>> {
    let mut longer = Vec::new();
    for filling in fillings {
        let mut digits = grid.candidates(cell);
        for &chosen in filling {
            digits &= grid.tables().partners(chosen, cell);
        }
        for digit in digits {
            longer.push([filling.as_slice(), &[Candidate { cell, digit }]].concat());
        }
    }
    longer
}

fn adds_up(sum: &OpenSum, filling: &[Candidate]) -> bool {
    let mut total = 0;
    for &(cell, weight) in &sum.terms {
        total += weight * digits_in(filling, CellSet::of(cell)).total() as i32;
    }
    total == sum.total
}

fn digits_in(filling: &[Candidate], cells: CellSet) -> DigitSet {
    let inside = filling.iter().filter(|chosen| cells.contains(chosen.cell));
    inside.map(|chosen| chosen.digit).collect()
}
