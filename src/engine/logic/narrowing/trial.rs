//! Follows a supposition. Of the facts that have lost a candidate, the one that rests on least is
//! always looked at next, so that a dead end has a small proof.

use std::collections::HashMap;

use super::facts::{Facts, Support};
use crate::engine::logic::{Candidate, Fact};
use crate::engine::sums::{Choices, OpenSum, Ways};
use crate::rules::{Cell, CellSet, Digit, DigitSet, MAX_CELLS, MAX_DIGITS};

/// A digit with more places than this in its group takes no candidate from any other cell.
const MOST_PLACES: usize = 3;

/// What a fact has left when it is looked at. With nothing left, it is the dead end.
#[derive(Clone, Copy)]
pub enum Reason {
    Digits(Cell, DigitSet),
    /// In a group, or in every way to make a sum.
    Places(Digit, CellSet),
    /// No way to make the sum uses what is gone.
    Ways,
}

pub struct Inference {
    /// `None` for the supposition.
    pub fact: Option<Fact>,
    pub reason: Reason,
    pub gone: Vec<Candidate>,
}

/// The ways of each sum, by its fact's number and its candidates. Many suppositions leave a sum the same ones.
pub type KnownWays = HashMap<(usize, Choices), Option<Ways>>;

pub struct Trial<'a> {
    facts: &'a Facts<'a>,
    enabled: Vec<bool>,
    limit: usize,
    candidates: [DigitSet; MAX_CELLS],
    places: [CellSet; MAX_DIGITS],
    /// For each fact, itself and whatever took candidates from it.
    supports: Vec<Support>,
    waiting: Vec<usize>,
    /// For each fact that is waiting, its support's size, and else 0.
    sizes: Vec<usize>,
    /// The fact being looked at, and what its conclusions rest on.
    current: (Option<usize>, Support),
    /// The facts that have removed something, in order.
    used: Vec<usize>,
    log: Option<Vec<Inference>>,
    pub known: KnownWays,
    /// How many facts have been looked at, over all suppositions.
    pub work: usize,
    /// How many digits have been tried in the sums among those facts.
    pub tries: usize,
}

impl<'a> Trial<'a> {
    pub fn new(facts: &'a Facts<'a>) -> Self {
        Self {
            facts,
            enabled: vec![true; facts.entries.len()],
            limit: 0,
            candidates: [DigitSet::EMPTY; MAX_CELLS],
            places: [CellSet::EMPTY; MAX_DIGITS],
            supports: Vec::new(),
            waiting: Vec::new(),
            sizes: vec![0; facts.entries.len()],
            current: Default::default(),
            used: Vec::new(),
            log: None,
            known: HashMap::new(),
            work: 0,
            tries: 0,
        }
    }

    /// The numbers of some facts that refute the candidate, and their size, at most `limit`.
    pub fn refute(&mut self, target: Candidate, limit: usize) -> Option<(Vec<usize>, usize)> {
        self.start(limit);
        self.conclude(Reason::Digits(target.cell, DigitSet::of(target.digit)));
        loop {
            let next = (0..self.waiting.len())
                .min_by_key(|&at| (self.sizes[self.waiting[at]], self.waiting[at]))?;
            let number = self.waiting.swap_remove(next);
            self.current = (Some(number), self.supports[number]);
            let size = std::mem::take(&mut self.sizes[number]);
            if size > limit {
                return None;
            } else if !self.holds(number) {
                let is_needed = |it: &usize| self.current.1.covers(&self.facts.entries[*it].own);
                return Some((
                    self.used.iter().copied().filter(is_needed).chain([number]).collect(),
                    size,
                ));
            }
        }
    }

    pub fn inferences(mut self, target: Candidate) -> Option<Vec<Inference>> {
        self.log = Some(Vec::new());
        self.refute(target, usize::MAX)?;
        self.log
    }

    /// Drops each fact that the others can do without, the largest first.
    pub fn without_spares(&mut self, target: Candidate, mut used: Vec<usize>) -> Vec<Fact> {
        used.sort_by_key(|&it| (self.facts.entries[it].own.size(), it));
        used.dedup();
        self.enabled.fill(false);
        used.iter().for_each(|&it| self.enabled[it] = true);
        for &spare in used.iter().rev() {
            self.enabled[spare] = false;
            self.enabled[spare] = self.refute(target, usize::MAX).is_none();
        }
        used.retain(|&it| self.enabled[it]);
        self.enabled.fill(true);
        used.into_iter().map(|it| self.facts.entries[it].fact).collect()
    }

    fn start(&mut self, limit: usize) {
        let grid = self.facts.grid;
        (self.limit, self.candidates, self.current) =
            (limit, *grid.all_candidates(), Default::default());
        grid.tables().digits().iter().for_each(|it| self.places[it.index()] = grid.places(it));
        self.supports.clear();
        self.supports.extend(self.facts.entries.iter().map(|entry| entry.own));
        self.waiting.drain(..).for_each(|it| self.sizes[it] = 0);
        self.used.clear();
    }

    /// Draws what follows from the fact, unless it is a dead end.
    fn holds(&mut self, number: usize) -> bool {
        let entry = &self.facts.entries[number];
        self.work += 1;
        match (entry.fact, &entry.sum) {
            (Fact::Cell(cell), _) => {
                self.conclude(Reason::Digits(cell, self.candidates[cell.index()]))
            }
            (Fact::Digit(digit, group), _) => {
                self.conclude(Reason::Places(digit, self.places[digit.index()] & group.cells))
            }
            (Fact::Sum(_), sum) => sum.as_ref().is_none_or(|sum| self.adds_up(number, sum)),
        }
    }

    fn adds_up(&mut self, number: usize, sum: &OpenSum) -> bool {
        self.note(Reason::Ways);
        let (tables, choices) = (self.facts.grid.tables(), sum.choices(&self.candidates));
        let ways = *self
            .known
            .entry((number, choices))
            .or_insert_with(|| sum.ways_and_work(tables, &choices, &mut self.tries));
        let Some(ways) = ways else { return false };
        sum.terms.iter().zip(ways.used).for_each(|(&(cell, _), used)| self.keep(cell, used));
        // A digit with one place is a single, which the cell's own fact tells better.
        for digit in ways.required {
            let places = sum.places(&ways, digit);
            _ = places.len() > 1 && self.conclude(Reason::Places(digit, places));
        }
        true
    }

    /// Removes what clashes with all that is left. Says whether anything is left.
    fn conclude(&mut self, reason: Reason) -> bool {
        self.note(reason);
        let tables = self.facts.grid.tables();
        let (cells, digits) = match reason {
            Reason::Digits(cell, digits) => (CellSet::of(cell), digits),
            Reason::Places(digit, cells) => (cells, DigitSet::of(digit)),
            Reason::Ways => return true,
        };
        if cells.is_empty() || digits.is_empty() {
            return false;
        }
        if let Some(digit) = digits.only() {
            for cell in tables.common_peers(cells) & self.places[digit.index()] {
                self.keep(cell, tables.digits().without(digit));
            }
        }
        if let Some(cell) = cells.only() {
            self.keep(cell, digits);
            for pair in tables.pairs(cell) {
                self.keep(pair.other, tables.partners_of(cell, digits, pair.other));
            }
        }
        true
    }

    fn note(&mut self, reason: Reason) {
        let fact = self.current.0.map(|number| self.facts.entries[number].fact);
        self.log.iter_mut().for_each(|log| log.push(Inference { fact, reason, gone: Vec::new() }));
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let (facts, gone) = (self.facts, self.candidates[cell.index()] - digits);
        if gone.is_empty() {
            return;
        }
        self.candidates[cell.index()] -= gone;
        self.used.extend(self.current.0.filter(|number| self.used.last() != Some(number)));
        if let Some(inference) = self.log.as_mut().and_then(|log| log.last_mut()) {
            inference.gone.extend(gone.iter().map(|digit| Candidate { cell, digit }));
        }
        for digit in gone {
            self.places[digit.index()].remove(cell);
            facts.of_candidate[cell.index()][digit.index()].iter().for_each(|&it| self.wake(it));
        }
        facts.of_cell[cell.index()].iter().for_each(|&it| self.wake(it));
    }

    /// The fact has lost a candidate to the current one.
    #[inline(always)]
    fn wake(&mut self, number: usize) {
        if !self.enabled[number] || self.current.0 == Some(number) {
            return;
        }
        self.supports[number].add(&self.current.1);
        let may_tell = match self.facts.entries[number].fact {
            Fact::Cell(cell) => {
                self.candidates[cell.index()].has_at_most_one()
                    || !self.facts.grid.tables().pairs(cell).is_empty()
            }
            Fact::Digit(digit, group) => {
                (self.places[digit.index()] & group.cells).len() <= MOST_PLACES
            }
            Fact::Sum(_) => true,
        };
        let (size, is_waiting) = (self.supports[number].size(), self.sizes[number] > 0);
        if is_waiting || (may_tell && size <= self.limit) {
            self.waiting.extend((!is_waiting).then_some(number));
            self.sizes[number] = size;
        }
    }
}
