//! A position's facts and candidates by number, so that following a supposition only reads tables.

use crate::engine::logic::{Candidate, Fact, Grid};
use crate::rules::{MAX_CELLS, MAX_DIGITS};

pub struct Graph {
    pub facts: Vec<Fact>,
    pub candidates: Vec<Candidate>,
    /// For each fact, its candidates.
    pub options: Vec<Vec<usize>>,
    /// For each candidate, the facts that it is an option of.
    pub facts_of: Vec<Vec<usize>>,
    /// For each candidate, those that it rules out.
    pub rivals: Vec<Vec<usize>>,
}

impl Graph {
    /// Every fact of the position. Facts with few options come first, and so do their candidates.
    pub fn of(grid: &Grid) -> Self {
        let mut by_options = vec![Vec::new(); MAX_DIGITS + 1];
        for cell in grid.open() {
            by_options[grid.candidates(cell).len()].push(Fact::Cell(cell));
        }
        for digit in grid.tables().digits() {
            let mut seen = Vec::new();
            // The order is reversed to prefer boxes, which are the easiest to see.
            for &group in grid.tables().complete_groups().iter().rev() {
                let places = grid.places(digit) & group.cells;
                if !seen.contains(&places) {
                    seen.push(places);
                    by_options[places.len()].push(Fact::Digit(digit, group));
                }
            }
        }
        Self::new(grid, by_options[1..].concat(), None)
    }

    /// These facts alone. `first`, which need not be among their options, is candidate 0.
    pub fn new(grid: &Grid, facts: Vec<Fact>, first: Option<Candidate>) -> Self {
        let mut numbering = Numbering::new();
        if let Some(candidate) = first {
            numbering.add(candidate);
        }
        let mut options = Vec::new();
        for (index, fact) in facts.iter().enumerate() {
            let mut numbers = Vec::new();
            for option in fact.options(grid) {
                let number = numbering.add(option);
                numbering.facts_of[number].push(index);
                numbers.push(number);
            }
            options.push(numbers);
        }
        let rivals = numbering
            .candidates
            .iter()
            .map(|&candidate| numbering.rivals_of(grid, candidate))
            .collect();
        Self {
            facts,
            candidates: numbering.candidates,
            options,
            facts_of: numbering.facts_of,
            rivals,
        }
    }
}

/// Numbers candidates in the order in which they are first added.
struct Numbering {
    /// By cell and digit.
    numbers: [[Option<u16>; MAX_DIGITS]; MAX_CELLS],
    candidates: Vec<Candidate>,
    facts_of: Vec<Vec<usize>>,
}

impl Numbering {
    fn new() -> Self {
        Self {
            numbers: [[None; MAX_DIGITS]; MAX_CELLS],
            candidates: Vec::new(),
            facts_of: Vec::new(),
        }
    }

    /// Returns the candidate's number, which is new unless it was added before.
    #[inline(always)]
    fn add(&mut self, candidate: Candidate) -> usize {
        let slot = &mut self.numbers[candidate.cell.index()][candidate.digit.index()];
        if let Some(number) = *slot {
            return usize::from(number);
        }
        let number = self.candidates.len();
        *slot = Some(number as u16);
        self.candidates.push(candidate);
        self.facts_of.push(Vec::new());
        number
    }

    /// The numbers of the candidates that clash with this one.
    #[inline(always)]
    fn rivals_of(&self, grid: &Grid, candidate: Candidate) -> Vec<usize> {
        let tables = grid.tables();
        let mut rivals = Vec::new();
        // The other digits of its own cell come first. The order decides between proofs of one length.
        for digit in tables.digits().without(candidate.digit).iter().chain([candidate.digit]) {
            for cell in tables.clashing(candidate, digit) & grid.places(digit) {
                if let Some(number) = self.numbers[cell.index()][digit.index()] {
                    rivals.push(usize::from(number));
                }
            }
        }
        rivals
    }
}
