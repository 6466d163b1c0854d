//! What pairs, sums and musts take from a state's candidates. It is quick rather than thorough,
//! but it lets no full board through that breaks one.

use super::state::{Conflict, Places};
use crate::engine::sums::OpenSum;
use crate::rules::{Cell, CellSet, Digit, DigitSet, Equation, MAX_CELLS, MAX_DIGITS, Tables};

/// The rule of 45 says too little about more cells than this, unless they all differ.
const MOST_MIXED: usize = 4;
const MOST_DISTINCT: usize = 7;

#[derive(Clone)]
pub struct Narrower {
    sums: Vec<OpenSum>,
    /// The candidates of `mirrored`, by cell.
    candidates: [DigitSet; MAX_CELLS],
    mirrored: Places,
    /// The work done so far.
    pub steps: u64,
}

/// The rules' own sums, and those from the rule of 45 that are worth their cost.
pub fn useful_sums(tables: &Tables, open: CellSet) -> Vec<OpenSum> {
    let whole = |equation| OpenSum::new(tables, equation, &|_| None);
    let given = (0..tables.sums().len()).map(|index| whole(Equation::Given(index)));
    let derived = tables.derived_equations(open, MOST_DISTINCT).into_iter();
    let derived = derived.map(|(equation, _)| whole(equation));
    let pays = |sum: &OpenSum| sum.combinations.is_some() || (sum.cells & open).len() <= MOST_MIXED;
    given.chain(derived.filter(pays)).collect()
}

impl Narrower {
    pub fn new(tables: &Tables, open: CellSet) -> Self {
        Self {
            sums: useful_sums(tables, open),
            steps: 0,
            candidates: [DigitSet::EMPTY; MAX_CELLS],
            mirrored: [CellSet::EMPTY; MAX_DIGITS],
        }
    }

    /// As of the last call of [`Self::narrow`].
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Looks once at each rule over a cell whose candidates differ from those `before`.
    pub fn narrow(
        &mut self,
        tables: &Tables,
        places: &mut Places,
        before: &Places,
    ) -> Result<(), Conflict> {
        let mut changed = CellSet::EMPTY;
        for digit in tables.digits() {
            let (index, now) = (digit.index(), places[digit.index()]);
            changed |= (before[index] - now) | (now - before[index]);
            for cell in now - self.mirrored[index] {
                self.candidates[cell.index()].insert(digit);
            }
            for cell in self.mirrored[index] - now {
                self.candidates[cell.index()].remove(digit);
            }
        }
        self.mirrored = *places;
        self.steps += (30 + self.sums.len() / 8 + 4 * tables.musts().len()) as u64;
        let mut left = Left { candidates: &mut self.candidates, places: &mut self.mirrored };
        if tables.has_pairs() {
            self.steps += changed.iter().map(|cell| tables.pairs(cell).len() as u64).sum::<u64>();
            left.by_pairs(tables, changed)?;
        }
        for sum in self.sums.iter().filter(|sum| sum.cells.meets(changed)) {
            self.steps += (2 * sum.terms.len()) as u64;
            let holds = match &sum.combinations {
                Some(combinations) => left.by_combinations(tables, sum, combinations),
                None => left.by_bounds(sum),
            };
            holds.ok_or(Conflict(sum.cells))?;
        }
        left.by_musts(tables)?;
        *places = self.mirrored;
        Ok(())
    }
}

/// The candidates, kept both by cell and by digit. A method gives `None` at a dead end.
struct Left<'a> {
    candidates: &'a mut [DigitSet; MAX_CELLS],
    places: &'a mut Places,
}

impl Left<'_> {
    #[inline(always)]
    fn keep(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        let candidates = &mut self.candidates[cell.index()];
        for digit in *candidates - digits {
            self.places[digit.index()].remove(cell);
        }
        *candidates &= digits;
        (!candidates.is_empty()).then_some(())
    }

    fn by_pairs(&mut self, tables: &Tables, changed: CellSet) -> Result<(), Conflict> {
        for cell in changed {
            for pair in tables.pairs(cell) {
                let kept = self.keep(pair.other, pair.partners_of(self.candidates[cell.index()]));
                kept.ok_or(Conflict(CellSet::of(cell) | CellSet::of(pair.other)))?;
            }
        }
        Ok(())
    }

    /// For cells that all differ.
    #[inline(always)]
    fn by_combinations(&mut self, tables: &Tables, sum: &OpenSum, all: &[DigitSet]) -> Option<()> {
        let [mut any, mut twice, mut fixed] = [DigitSet::EMPTY; 3];
        for &(cell, _) in &sum.terms {
            let digits = self.candidates[cell.index()];
            twice |= any & digits;
            any |= digits;
            if digits.has_at_most_one() {
                fixed |= digits;
            }
        }
        let (mut possible, mut required) = (DigitSet::EMPTY, any - fixed);
        for &combination in all {
            let suits = |it: &(Cell, i32)| self.candidates[it.0.index()].meets(combination);
            if combination.is_subset(any)
                && fixed.is_subset(combination)
                && sum.terms.iter().all(suits)
            {
                possible |= combination;
                required &= combination;
            }
        }
        for &(cell, _) in &sum.terms {
            let alone = (required - twice) & self.candidates[cell.index()];
            self.keep(cell, if alone.is_empty() { possible } else { DigitSet::of(alone.only()?) })?;
        }
        if let ([(a, _), (b, _)], true) = (&sum.terms[..], fixed.is_empty()) {
            self.by_complement(*a, *b, sum.total)?;
            self.by_complement(*b, *a, sum.total)?;
        }
        for digit in required & twice {
            let places = self.places[digit.index()];
            for cell in tables.common_peers(places & sum.cells) & places {
                self.keep(cell, tables.digits().without(digit))?;
            }
        }
        Some(())
    }

    #[inline(always)]
    fn by_complement(&mut self, cell: Cell, other: Cell, total: i32) -> Option<()> {
        let complement = |digit: Digit| Digit::new((total - digit.value() as i32) as usize);
        self.keep(cell, self.candidates[other.index()].iter().filter_map(complement).collect())
    }

    fn by_bounds(&mut self, sum: &OpenSum) -> Option<()> {
        let (mut lowest, mut highest) = (0, 0);
        for &(cell, weight) in &sum.terms {
            let (low, high) = self.candidates[cell.index()].bounds(weight)?;
            (lowest, highest) = (lowest + low, highest + high);
        }
        let (rise, fall) = (sum.total - lowest, highest - sum.total);
        (rise >= 0 && fall >= 0).then_some(())?;
        for &(cell, weight) in &sum.terms {
            let digits = self.candidates[cell.index()];
            let (low, high) = digits.bounds(weight)?;
            if high - low > rise.min(fall) {
                let range = high - fall..=low + rise;
                self.keep(cell, digits.filter(|it| range.contains(&(weight * it.value() as i32))))?;
            }
        }
        Some(())
    }

    fn by_musts(&mut self, tables: &Tables) -> Result<(), Conflict> {
        for must in tables.musts() {
            let (cells, listed) =
                (must.group.cells, DigitSet::from_iter(must.digits.iter().copied()));
            for digit in listed {
                let places = self.places[digit.index()] & cells;
                if places.len().checked_sub(must.count(digit)).ok_or(Conflict(cells))? == 0 {
                    places.iter().for_each(|cell| _ = self.keep(cell, DigitSet::of(digit)));
                }
            }
            if must.digits.len() == cells.len() {
                cells.iter().try_for_each(|cell| self.keep(cell, listed)).ok_or(Conflict(cells))?;
            }
        }
        Ok(())
    }
}
