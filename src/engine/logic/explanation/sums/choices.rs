//! A formula with the digits that its cells have left, and what arithmetic says about them.

use super::Formula;
use crate::engine::logic::Candidate;
use crate::rules::{Cell, CellSet, Digit, DigitSet, MAX_CELLS, Tables};

/// The search for the least or the most that some cells make gives up after so many tries.
const MOST_TRIES: usize = 5000;

#[derive(Clone)]
pub struct Choices<'a> {
    pub tables: &'a Tables,
    pub formula: Formula,
    pub left: [DigitSet; MAX_CELLS],
}

/// The least or the most that some cells can make together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extreme {
    /// The digit that each cell then has, and how many times it counts.
    pub terms: Vec<(Candidate, usize)>,
    pub is_least: bool,
}

/// The sets of digits that make a total in cells that all differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combinations {
    pub cells: CellSet,
    /// None of the cells can hold these digits, which rules out the `blocked` sets.
    pub absent: DigitSet,
    pub blocked: Vec<DigitSet>,
    /// All the other sets.
    pub sets: Vec<DigitSet>,
    /// Some of those, each with why the cells cannot hold it.
    pub misfits: Vec<(DigitSet, Misfit)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The cell has none of the set's digits.
    Cell(Cell),
    /// These digits fit only in these cells, which are fewer.
    Crowded(DigitSet, CellSet),
}

impl Choices<'_> {
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.left[cell.index()]
    }

    /// The other cells' formula and digits, if the candidate is true.
    pub fn given(&self, candidate: Candidate) -> Self {
        let mut rest = Self { formula: self.formula.given(candidate), ..*self };
        for cell in rest.formula.cells() {
            rest.left[cell.index()] &= self.tables.partners(candidate, cell);
        }
        rest
    }

    /// The cells that have any of the digits left.
    pub fn places(&self, digits: DigitSet) -> CellSet {
        self.formula.cells().filter(|cell| self.of(cell).meets(digits))
    }

    /// How low these terms can come out, or how high, with the extreme of each side that gets there.
    pub fn reach(&self, terms: &[(Cell, i32)], is_lowest: bool) -> Option<(i32, Vec<Extreme>)> {
        let mut reached = 0;
        let mut extremes = Vec::new();
        for sign in [1, -1] {
            let side: Vec<_> =
                terms.iter().copied().filter(|(_, weight)| weight.signum() == sign).collect();
            if side.is_empty() {
                continue;
            }
            let direction = if is_lowest { 1 } else { -1 };
            let costs: Vec<_> =
                side.iter().map(|&(cell, weight)| (cell, direction * weight)).collect();
            let mut search = Cheapest { choices: self, terms: &costs, best: None, tries: 0 };
            search.extend(&mut Vec::new(), 0);
            if search.tries > MOST_TRIES {
                return None;
            }
            let (cost, way) = search.best?;
            reached += direction * cost;
            let counts = side.iter().map(|(_, weight)| weight.unsigned_abs() as usize);
            let terms = way.into_iter().zip(counts).collect();
            extremes.push(Extreme { terms, is_least: direction == sign });
        }
        Some((reached, extremes))
    }

    /// Every choice of digits that makes the formula true. It tries them all, so it suits few cells.
    pub fn ways(&self) -> Vec<Vec<Candidate>> {
        let Some(&(cell, _)) = self.formula.terms.first() else {
            return if self.formula.total == 0 { vec![Vec::new()] } else { Vec::new() };
        };
        let mut ways = Vec::new();
        for digit in self.of(cell) {
            let first = Candidate { cell, digit };
            for mut way in self.given(first).ways() {
                way.insert(0, first);
                ways.push(way);
            }
        }
        ways
    }

    /// Every set of digits that makes the total, if the cells all differ and each counts once.
    pub fn all_sets(&self) -> Option<Vec<DigitSet>> {
        let cells = self.formula.cells();
        let is_plain = |&(cell, weight): &(Cell, i32)| {
            weight == 1 && cells.without(cell).is_subset(self.tables.peers(cell))
        };
        if !self.formula.terms.iter().all(is_plain) {
            return None;
        }
        Some(self.tables.digits().combinations(cells.len(), self.formula.total))
    }

    /// Sorts the sets by whether the cells have their digits. Of those that are left and that
    /// `matter`, it finds the ones that do not fit.
    pub fn sort_out(&self, all: &[DigitSet], matters: &dyn Fn(DigitSet) -> bool) -> Combinations {
        let present: DigitSet =
            self.formula.cells().iter().flat_map(|cell| self.of(cell)).collect();
        let (mut sets, mut blocked): (Vec<DigitSet>, Vec<DigitSet>) =
            all.iter().partition(|set| set.is_subset(present));
        // Only as many absent digits are named as it takes to block those sets.
        let mut absent = self.tables.digits() - present;
        for digit in absent {
            if blocked.iter().all(|set| set.meets(absent.without(digit))) {
                absent.remove(digit);
            }
        }
        // A single set that makes no difference is quicker to list than to explain away.
        if blocked.len() == 1 && !matters(blocked[0]) {
            sets = all.to_vec();
            blocked.clear();
            absent = DigitSet::EMPTY;
        }
        let mut misfits = Vec::new();
        for &set in sets.iter().filter(|&&set| matters(set)) {
            if let Some(misfit) = self.misfit(set) {
                misfits.push((set, misfit));
            }
        }
        Combinations { cells: self.formula.cells(), absent, blocked, sets, misfits }
    }

    /// Why the cells cannot hold one digit of the set each, if they cannot.
    fn misfit(&self, set: DigitSet) -> Option<Misfit> {
        if let Some(cell) = (self.formula.cells() - self.places(set)).first() {
            return Some(Misfit::Cell(cell));
        }
        let mut subsets = vec![DigitSet::EMPTY];
        for digit in set {
            let larger: Vec<_> = subsets.iter().map(|&part| part | DigitSet::of(digit)).collect();
            subsets.extend(larger);
        }
        subsets.retain(|&digits| self.places(digits).len() < digits.len());
        let digits = subsets.into_iter().min_by_key(|digits| digits.len())?;
        Some(Misfit::Crowded(digits, self.places(digits)))
    }

    /// In a formula of two cells, the digit that the other needs if the candidate is true.
    pub fn partner_of(&self, candidate: Candidate) -> Option<Candidate> {
        let rest = self.formula.given(candidate);
        let [(cell, weight)] = rest.terms[..] else { return None };
        let is_partner = |digit: &Digit| weight * digit.value() as i32 == rest.total;
        let digit = self.tables.digits().iter().find(is_partner)?;
        Some(Candidate { cell, digit })
    }
}

impl Combinations {
    /// The sets that nothing has ruled out.
    pub fn standing(&self) -> Vec<DigitSet> {
        let fails = |set: &DigitSet| self.misfits.iter().any(|(failed, _)| failed == set);
        self.sets.iter().copied().filter(|set| !fails(set)).collect()
    }
}

/// Looks for the digits without a clash that give the terms their lowest sum.
struct Cheapest<'a> {
    choices: &'a Choices<'a>,
    terms: &'a [(Cell, i32)],
    best: Option<(i32, Vec<Candidate>)>,
    tries: usize,
}

impl Cheapest<'_> {
    fn extend(&mut self, way: &mut Vec<Candidate>, cost: i32) {
        let mut floor = cost;
        let mut next_digits = None;
        for &(cell, weight) in &self.terms[way.len()..] {
            let mut digits = self.choices.of(cell);
            for &chosen in way.iter() {
                digits &= self.choices.tables.partners(chosen, cell);
            }
            let Some((lowest, _)) = digits.bounds(weight) else { return };
            floor += lowest;
            next_digits = next_digits.or(Some(digits));
        }
        self.tries += 1;
        if self.tries > MOST_TRIES || self.best.as_ref().is_some_and(|(best, _)| floor >= *best) {
            return;
        }
        let Some(digits) = next_digits else {
            self.best = Some((cost, way.clone()));
            return;
        };
        let (cell, weight) = self.terms[way.len()];
        let mut cheapest_first: Vec<Digit> = digits.iter().collect();
        if weight < 0 {
            cheapest_first.reverse();
        }
        for digit in cheapest_first {
            way.push(Candidate { cell, digit });
            self.extend(way, cost + weight * digit.value() as i32);
            way.pop();
        }
    }
}
