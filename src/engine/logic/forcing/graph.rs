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
            // Boxes come last, and are the easiest to see.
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
        let mut numbers = [[None; MAX_DIGITS]; MAX_CELLS];
        let (mut candidates, mut facts_of) = (Vec::new(), Vec::new());
        let mut number = |it: Candidate, fact: Option<usize>| {
            let number = *numbers[it.cell.index()][it.digit.index()].get_or_insert_with(|| {
                candidates.push(it);
                facts_of.push(Vec::new());
                candidates.len() as u16 - 1
            });
            facts_of[usize::from(number)].extend(fact);
            usize::from(number)
        };
        if let Some(it) = first {
            number(it, None);
        }
        let mut options = Vec::new();
        for (index, fact) in facts.iter().enumerate() {
            options.push(fact.options(grid).iter().map(|&it| number(it, Some(index))).collect());
        }
        let tables = grid.tables();
        let rivals_of = |&it: &Candidate| {
            let mut found = Vec::new();
            // Its own cell first. The order decides between proofs of one length.
            for digit in tables.digits().without(it.digit).iter().chain([it.digit]) {
                for cell in tables.clashing(it, digit) & grid.places(digit) {
                    found.extend(numbers[cell.index()][digit.index()].map(usize::from));
                }
            }
            found
        };
        let rivals = candidates.iter().map(rivals_of).collect();
        Self { facts, candidates, options, facts_of, rivals }
    }
}
