//! Walks back from a digit to the leads that it rests on, and chooses those that are least work.

use std::cmp::Reverse;
use std::rc::Rc;

use super::lead::Lead;
use super::survey::Survey;
use super::work_at;
use crate::engine::logic::{Candidate, Grid};
use crate::rules::{DigitSet, MAX_CELLS, MAX_DIGITS};

/// The indices of some leads that need no others, in rising order.
type Support = Vec<usize>;

pub struct Supports<'a> {
    survey: &'a Survey<'a>,
    /// For each cell and digit that was asked about, a support for each lead that eliminates it.
    known: Vec<[Option<Rc<[Support]>>; MAX_DIGITS]>,
}

impl<'a> Supports<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self { survey, known: vec![[const { None }; MAX_DIGITS]; MAX_CELLS] }
    }

    /// The leads that make the placing possible.
    pub fn of_placing(&mut self, placing: &Lead) -> Support {
        self.of_all(&placing.premises(self.survey.start))
    }

    /// The ways to eliminate a candidate.
    fn of_candidate(&mut self, target: Candidate) -> Rc<[Support]> {
        if let Some(known) = &self.known[target.cell.index()][target.digit.index()] {
            return Rc::clone(known);
        }
        let survey = self.survey;
        let mut supports = Vec::new();
        for &index in survey.removers(target) {
            let premises = self.needed_premises(&survey.leads[index], target);
            let mut support = self.of_all(&premises);
            support.push(index);
            supports.push(support);
        }
        let supports: Rc<[Support]> = supports.into();
        self.known[target.cell.index()][target.digit.index()] = Some(Rc::clone(&supports));
        supports
    }

    /// Few leads that eliminate all the candidates. It keeps taking the support that adds the least
    /// work for each candidate that it settles.
    fn of_all(&mut self, candidates: &[Candidate]) -> Support {
        let mut unsettled: Vec<_> =
            candidates.iter().map(|&candidate| self.of_candidate(candidate)).collect();
        let mut chosen = Support::new();
        while let Some(support) = self.best_addition(&chosen, &unsettled) {
            chosen.extend(support);
            chosen.sort_unstable();
            chosen.dedup();
            unsettled.retain(|ways| !ways.iter().any(|way| is_within(way, &chosen, &[])));
        }
        chosen
    }

    fn best_addition(&self, chosen: &[usize], unsettled: &[Rc<[Support]>]) -> Option<Support> {
        // The work is scaled, so that dividing it loses little.
        const SCALE: usize = 64;
        let work_for_each = |support: &&Support| {
            let added = support.iter().filter(|index| !chosen.contains(index));
            let work: usize =
                added.map(|&index| work_at(self.survey.leads[index].step.rating)).sum();
            let settled = unsettled
                .iter()
                .filter(|ways| ways.iter().any(|way| is_within(way, chosen, support)));
            work * SCALE / settled.count()
        };
        unsettled.iter().flat_map(|ways| ways.iter()).min_by_key(work_for_each).cloned()
    }

    /// The premises without which the lead would not eliminate `target`. Where there is a choice,
    /// it keeps those that were found early.
    fn needed_premises(&self, lead: &Lead, target: Candidate) -> Vec<Candidate> {
        let mut premises = lead.premises(self.survey.start);
        if premises.is_empty() || !lead.is_flexible() {
            return premises;
        }
        premises.sort_by_key(|&premise| Reverse(self.survey.removers(premise).first()));
        let mut grid = Grid::clone(&lead.grid);
        let mut needed = Vec::new();
        for premise in premises {
            grid.restore(premise);
            if premise.cell != target.cell && !lead.eliminates(&grid, target) {
                grid.eliminate(premise.cell, DigitSet::of(premise.digit));
                needed.push(premise);
            }
        }
        needed
    }
}

/// Whether each lead of `way` is in one of the two lists. The last lead is the likeliest to be missing.
fn is_within(way: &[usize], first: &[usize], second: &[usize]) -> bool {
    way.iter().rev().all(|index| first.contains(index) || second.contains(index))
}
