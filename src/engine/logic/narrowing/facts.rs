//! A position's facts by number, with what each adds to the size of a proof.

use crate::engine::logic::{Fact, Grid};
use crate::engine::sums::{MOST_TERMS, OpenSum};
use crate::rules::{CellSet, Equation, MAX_CELLS, MAX_DIGITS};

/// The rule of 45 is used for up to so many cells, and for more only where they all differ.
const MOST_MIXED: usize = 5;
const MOST_DISTINCT: usize = 6;

const WORDS: usize = 4;

/// What a conclusion rests on.
#[derive(Clone, Copy, Default)]
pub struct Support {
    cells: CellSet,
    /// A bit for each fact about a digit.
    digits: [u64; WORDS],
}

pub struct Entry {
    pub fact: Fact,
    pub own: Support,
    pub sum: Option<OpenSum>,
}

pub struct Facts<'a> {
    pub grid: &'a Grid,
    pub entries: Vec<Entry>,
    /// For each cell, its own fact and the sums that it is in.
    pub of_cell: Vec<Vec<usize>>,
    /// For each cell and digit, the facts about that digit.
    pub of_candidate: Vec<[Vec<usize>; MAX_DIGITS]>,
}

impl Support {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.cells |= other.cells;
        (0..WORDS).for_each(|index| self.digits[index] |= other.digits[index]);
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.cells.len() + self.digits.iter().map(|it| it.count_ones() as usize).sum::<usize>()
    }

    pub fn covers(&self, other: &Self) -> bool {
        other.cells.is_subset(self.cells)
            && (0..WORDS).all(|it| other.digits[it] & !self.digits[it] == 0)
    }
}

impl<'a> Facts<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let (tables, mut digits) = (grid.tables(), Vec::new());
        for (group, needed) in grid.needs() {
            for digit in needed {
                let places = grid.places(digit) & group.cells;
                if !places.is_empty() && !digits.iter().any(|&(known, _)| known == (digit, places))
                {
                    digits.push(((digit, places), Fact::Digit(digit, group)));
                }
            }
        }
        digits.sort_by_key(|((_, places), _)| places.len());
        digits.truncate(WORDS * u64::BITS as usize);
        let sizes = tables.sums().iter().map(|sum| (sum.cells & grid.open()).len());
        let given = (0..).zip(sizes).filter(|(_, size)| (1..=MOST_TERMS).contains(size));
        let derived = tables.derived_equations(grid.open(), MOST_DISTINCT).into_iter().filter(
            |&(it, cells)| cells.len() <= MOST_MIXED || grid.open_sum(it).combinations.is_some(),
        );
        let equations =
            given.map(|(index, _)| Equation::Given(index)).chain(derived.map(|it| it.0));
        let cells = grid.open().iter().map(Fact::Cell);
        Self::new(
            grid,
            cells
                .chain(digits.into_iter().map(|it| it.1))
                .chain(equations.map(Fact::Sum))
                .collect(),
        )
    }

    pub fn new(grid: &'a Grid, facts: Vec<Fact>) -> Self {
        let mut of_cell = vec![Vec::new(); MAX_CELLS];
        let mut of_candidate = vec![[const { Vec::new() }; MAX_DIGITS]; MAX_CELLS];
        let (mut entries, mut digit_facts) = (Vec::new(), 0);
        for (number, fact) in facts.into_iter().enumerate() {
            let (mut own, mut sum) = (Support::default(), None);
            match fact {
                Fact::Cell(cell) => own.cells.insert(cell),
                Fact::Sum(equation) => own.cells = sum.insert(grid.open_sum(equation)).cells,
                Fact::Digit(digit, group) => {
                    own.digits[digit_facts / 64] = 1 << (digit_facts % 64);
                    digit_facts += 1;
                    group
                        .cells
                        .iter()
                        .for_each(|it| of_candidate[it.index()][digit.index()].push(number));
                }
            }
            own.cells.iter().for_each(|cell| of_cell[cell.index()].push(number));
            entries.push(Entry { fact, own, sum });
        }
        Self { grid, entries, of_cell, of_candidate }
    }
}
