//! An equation over the cells that are still open, and the ways in which it can hold.

use crate::rules::{
    Candidate, Cell, CellSet, Digit, DigitSet, Equation, MAX_CELLS, MAX_DIGITS, Tables,
};

/// [`OpenSum::ways`] looks at no more open cells than this.
pub const MOST_TERMS: usize = MAX_DIGITS;

/// A search for one way gives up after so many tries, and the way is then taken to exist.
const MOST_TRIES: usize = 3000;

/// A search through so many terms never runs out of tries.
const FEW_TERMS: usize = 4;

/// The candidates of each term.
pub type Choices = [DigitSet; MOST_TERMS];

#[derive(Clone)]
pub struct OpenSum {
    pub cells: CellSet,
    /// If all weights have one sign, it is the positive one.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
    /// Where the cells all differ and each counts once: the sets of digits that make the total.
    pub combinations: Option<Vec<DigitSet>>,
}

#[derive(Clone, Copy)]
pub struct Ways {
    /// For each term, the digits that some way gives it.
    pub used: Choices,
    /// The digits that every way has.
    pub required: DigitSet,
}

impl OpenSum {
    pub fn new(
        tables: &Tables,
        equation: Equation,
        filled: &dyn Fn(Cell) -> Option<Digit>,
    ) -> Self {
        let (mut terms, mut total) = equation.terms(tables);
        for &(cell, weight) in &terms {
            if let Some(digit) = filled(cell) {
                total -= weight * digit.value() as i32;
            }
        }
        terms.retain(|&(cell, _)| filled(cell).is_none());
        if terms.iter().all(|&(_, weight)| weight < 0) {
            for (_, weight) in &mut terms {
                *weight = -*weight;
            }
            total = -total;
        }
        let cells: CellSet = terms.iter().map(|&(cell, _)| cell).collect();
        let is_plain = |&(cell, weight): &(Cell, i32)| {
            weight == 1 && cells.without(cell).is_subset(tables.peers(cell))
        };
        let combinations =
            terms.iter().all(is_plain).then(|| tables.digits().combinations(terms.len(), total));
        Self { cells, terms, total, combinations }
    }

    pub fn choices(&self, candidates: &[DigitSet; MAX_CELLS]) -> Choices {
        let mut choices = [DigitSet::EMPTY; MOST_TERMS];
        for (choice, (cell, _)) in choices.iter_mut().zip(&self.terms) {
            *choice = candidates[cell.index()];
        }
        choices
    }

    /// The ways to make the total with no clash, or `None` if there is none. It must have at most
    /// [`MOST_TERMS`] terms.
    pub fn ways(&self, tables: &Tables, choices: &Choices) -> Option<Ways> {
        self.ways_and_work(tables, choices, &mut 0)
    }

    /// [`Self::ways`], which also adds to `work` about as much as the digits that it tries.
    pub fn ways_and_work(
        &self,
        tables: &Tables,
        choices: &Choices,
        work: &mut usize,
    ) -> Option<Ways> {
        let mut ways = Ways { used: [DigitSet::EMPTY; MOST_TERMS], required: tables.digits() };
        let is_paired =
            |cell| tables.pairs(cell).iter().any(|pair| self.cells.contains(pair.other));
        match &self.combinations {
            Some(all) if !self.cells.iter().any(is_paired) => {
                let mut known = [None; 1 << MAX_DIGITS];
                let choices = &choices[..self.terms.len()];
                *work += all.len() << (self.terms.len() / 2);
                completes(choices, all, DigitSet::EMPTY, &mut known, &mut ways).then_some(ways)
            }
            _ => self.search_all(tables, choices, ways, work),
        }
    }

    /// Whether [`Self::ways`] finds any. Where there are few terms, this is much quicker.
    pub fn has_way(&self, tables: &Tables, choices: &Choices) -> bool {
        if self.combinations.is_some() && self.terms.len() > FEW_TERMS {
            return self.ways(tables, choices).is_some();
        }
        let mut tries = MOST_TRIES;
        self.search(tables, *choices, 0, self.total, &mut tries).is_some()
    }

    /// Looks for a way through each candidate that has none yet, and then for one without each digit.
    fn search_all(
        &self,
        tables: &Tables,
        choices: &Choices,
        mut ways: Ways,
        work: &mut usize,
    ) -> Option<Ways> {
        let mut choices = *choices;
        if !self.add_way(tables, choices, &mut ways, work) {
            return None;
        }
        for index in 0..self.terms.len() {
            for digit in choices[index] {
                if ways.used[index].contains(digit) {
                    continue;
                }
                let mut fixed = choices;
                fixed[index] = DigitSet::of(digit);
                if !self.add_way(tables, fixed, &mut ways, work) {
                    choices[index].remove(digit);
                }
            }
        }
        for digit in ways.required {
            self.add_way(tables, choices.map(|digits| digits.without(digit)), &mut ways, work);
        }
        Some(ways)
    }

    /// Looks for one way within the choices, and adds it to `ways`. Returns whether there is one.
    fn add_way(
        &self,
        tables: &Tables,
        choices: Choices,
        ways: &mut Ways,
        work: &mut usize,
    ) -> bool {
        let mut tries = MOST_TRIES;
        let found = self.search(tables, choices, 0, self.total, &mut tries);
        *work += MOST_TRIES - tries;
        let Some(found) = found else { return false };
        for (used, &digits) in ways.used.iter_mut().zip(&found[..self.terms.len()]) {
            *used |= digits;
        }
        ways.required &= found.iter().filter_map(|digits| digits.only()).collect();
        true
    }

    /// Gives the terms from `index` on a digit each. If it runs out of `tries`, it returns the choices
    /// as they are.
    fn search(
        &self,
        tables: &Tables,
        choices: Choices,
        index: usize,
        total: i32,
        tries: &mut usize,
    ) -> Option<Choices> {
        let Some(&(cell, weight)) = self.terms.get(index) else {
            return (total == 0).then_some(choices);
        };
        let later = index + 1..self.terms.len();
        let mut lowest = 0;
        let mut highest = 0;
        for next in later.clone() {
            let (_, next_weight) = self.terms[next];
            let (low, high) = choices[next].bounds(next_weight)?;
            lowest += low;
            highest += high;
        }
        for digit in choices[index] {
            let left = total - weight * digit.value() as i32;
            if !(lowest..=highest).contains(&left) {
                continue;
            }
            let mut narrowed = choices;
            narrowed[index] = DigitSet::of(digit);
            for next in later.clone() {
                let (next_cell, _) = self.terms[next];
                narrowed[next] &= tables.partners(Candidate { cell, digit }, next_cell);
            }
            *tries = tries.saturating_sub(1);
            if *tries == 0 {
                return Some(choices);
            }
            if let Some(found) = self.search(tables, narrowed, index + 1, left, tries) {
                return Some(found);
            }
        }
        None
    }

    /// The combinations that the candidates allow, if its cells all differ and each counts once.
    pub fn possible(
        &self,
        tables: &Tables,
        candidates: &[DigitSet; MAX_CELLS],
    ) -> Option<Vec<DigitSet>> {
        let choices = self.choices(candidates);
        let fits =
            |set: &DigitSet| self.ways(tables, &choices.map(|digits| digits & *set)).is_some();
        Some(self.combinations.as_ref()?.iter().copied().filter(fits).collect())
    }

    /// The cells in which some way has the digit.
    pub fn places(&self, ways: &Ways, digit: Digit) -> CellSet {
        let terms = self.terms.iter().zip(ways.used);
        terms.filter(|(_, used)| used.contains(digit)).map(|(&(cell, _), _)| cell).collect()
    }
}

/// Whether the terms after those that took `taken` can complete a combination. Their order does not
/// matter to the rest, so each set of digits is looked at once.
fn completes(
    choices: &[DigitSet],
    combinations: &[DigitSet],
    taken: DigitSet,
    known: &mut [Option<bool>; 1 << MAX_DIGITS],
    ways: &mut Ways,
) -> bool {
    if let Some(answer) = known[taken.index()] {
        return answer;
    }
    let index = taken.len();
    let mut next = DigitSet::EMPTY;
    let Some(&digits) = choices.get(index) else {
        ways.required &= taken;
        return true;
    };
    for &combination in combinations {
        if taken.is_subset(combination) {
            next |= combination - taken;
        }
    }
    let mut used = DigitSet::EMPTY;
    for digit in digits & next {
        if completes(choices, combinations, taken | DigitSet::of(digit), known, ways) {
            used.insert(digit);
        }
    }
    ways.used[index] |= used;
    let can_complete = !used.is_empty();
    known[taken.index()] = Some(can_complete);
    can_complete
}
