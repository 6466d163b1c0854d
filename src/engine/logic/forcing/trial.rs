//! Follows a supposition to a dead end. Each conclusion carries the earlier ones that it rests on,
//! and the one with the fewest is always drawn next, so the dead end has a short proof.

use super::graph::Graph;
use crate::engine::logic::Fact;
use crate::rules::{Candidate, CellSet};

/// An inner supposition is tried only on a fact with so few options left.
const MOST_CASES: u8 = 3;

/// What an inner supposition adds to a proof's length, besides its singles and its dead end.
const SUPPOSITION_LENGTH: usize = 1;

/// Stands in place of a cause for a candidate that is not false.
const ALIVE: u16 = u16::MAX;

/// Added to a fact's count once an option is true, so that it never looks forced again.
const SETTLED: u8 = 100;

/// One move of a proof by singles.
#[derive(Clone, Copy)]
pub enum Deduction {
    Supposed(Candidate),
    /// The fact has this option left, or none.
    Forced(Fact, Option<Candidate>),
    /// This candidate, the latest open supposition, has met a dead end.
    Refuted(Candidate),
}

/// The conclusions that a conclusion rests on, including itself.
#[derive(Clone, Copy, Default)]
struct Premises {
    /// Singles, by their cell.
    singles: CellSet,
    /// Refuted inner suppositions, as a bit for each index in `SinglesTrial::cases`.
    cases: u128,
}

/// Why a conclusion holds. A refuted candidate is false, and the others are true.
#[derive(Clone, Copy)]
enum Ground {
    Supposed,
    /// The last option of the fact with this number.
    Forced(usize),
    Refuted,
}

#[derive(Clone, Copy)]
struct Conclusion {
    candidate: usize,
    ground: Ground,
    premises: Premises,
    length: usize,
}

/// An inner supposition that led to a dead end.
struct RefutedCase {
    /// How many conclusions had been drawn before it.
    after: usize,
    deductions: Vec<Deduction>,
    length: usize,
}

/// A fact that has no option left.
#[derive(Clone, Copy)]
struct Contradiction {
    fact: usize,
    premises: Premises,
}

/// What the conclusions so far have made false.
#[derive(Clone)]
struct Eliminations {
    /// For each candidate, the index in `drawn` of what made it false, or `ALIVE`.
    causes: Vec<u16>,
    /// For each fact, how many options are alive.
    left: Vec<u8>,
}

pub struct SinglesTrial<'a> {
    graph: &'a Graph,
    start: Eliminations,
    state: Eliminations,
    drawn: Vec<Conclusion>,
    waiting: Vec<Conclusion>,
    cases: Vec<RefutedCase>,
    /// The greatest length that is of interest.
    limit: usize,
    /// The dead end with the shortest proof so far.
    contradiction: Option<Contradiction>,
    /// How many conclusions have been drawn, over all suppositions.
    pub work: usize,
}

impl Eliminations {
    fn restore(&mut self, saved: &Self) {
        self.causes.copy_from_slice(&saved.causes);
        self.left.copy_from_slice(&saved.left);
    }
}

impl<'a> SinglesTrial<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let left = graph.options.iter().map(|options| options.len() as u8).collect();
        let start = Eliminations { causes: vec![ALIVE; graph.candidates.len()], left };
        Self {
            graph,
            state: start.clone(),
            start,
            drawn: Vec::new(),
            waiting: Vec::new(),
            cases: Vec::new(),
            limit: 0,
            contradiction: None,
            work: 0,
        }
    }

    /// A proof by singles that the candidate is false, no longer than `limit`.
    pub fn refute(&mut self, candidate: usize, limit: usize) -> Option<Vec<Deduction>> {
        self.state.restore(&self.start);
        self.drawn.clear();
        self.cases.clear();
        let contradiction = self.suppose(candidate, limit)?;
        Some(self.proof(0, contradiction))
    }

    /// Goes on where `refute` has failed: what an inner supposition refutes is false too.
    pub fn refute_by_cases(&mut self, limit: usize) -> Option<Vec<Deduction>> {
        loop {
            self.waiting = self.refuted_cases(limit);
            if self.waiting.is_empty() {
                return None;
            }
            if let Some(contradiction) = self.follow(limit) {
                return Some(self.proof(0, contradiction));
            }
        }
    }

    /// Tries an inner supposition on each option of a fact with few left. Returns those refuted.
    fn refuted_cases(&mut self, limit: usize) -> Vec<Conclusion> {
        let saved = self.state.clone();
        let after = self.drawn.len();
        let mut found = Vec::new();
        let mut outer = CellSet::EMPTY;
        for conclusion in &self.drawn {
            outer |= conclusion.premises.singles;
        }
        // The outer supposition needs a dead end of its own.
        let inner_limit = limit.saturating_sub(SUPPOSITION_LENGTH + 1);
        for (candidate, facts) in self.graph.facts_of.iter().enumerate() {
            let is_tight = |&fact: &usize| (2..=MOST_CASES).contains(&saved.left[fact]);
            let is_full = self.cases.len() == u128::BITS as usize;
            if is_full || saved.causes[candidate] != ALIVE || !facts.iter().any(is_tight) {
                continue;
            }
            if let Some(contradiction) = self.suppose(candidate, inner_limit) {
                let all = contradiction.premises;
                let cases = all.cases | (1 << self.cases.len());
                let premises = Premises { singles: all.singles & outer, cases };
                let length = (all.singles - outer).len() + 1 + SUPPOSITION_LENGTH;
                self.cases.push(RefutedCase {
                    after,
                    deductions: self.proof(after, contradiction),
                    length,
                });
                let length = self.length(&premises);
                found.push(Conclusion { candidate, ground: Ground::Refuted, premises, length });
            }
            self.state.restore(&saved);
            self.drawn.truncate(after);
        }
        found
    }

    /// The proof that the supposition at index `start` of `drawn` leads to the dead end.
    fn proof(&self, start: usize, contradiction: Contradiction) -> Vec<Deduction> {
        let Contradiction { fact, premises } = contradiction;
        let graph = self.graph;
        let mut proof = Vec::new();
        for (index, conclusion) in self.drawn.iter().enumerate().skip(start) {
            let candidate = graph.candidates[conclusion.candidate];
            match conclusion.ground {
                Ground::Supposed => proof.push(Deduction::Supposed(candidate)),
                Ground::Forced(fact) if premises.singles.contains(candidate.cell) => {
                    proof.push(Deduction::Forced(graph.facts[fact], Some(candidate)));
                }
                _ => {}
            }
            for (number, case) in self.cases.iter().enumerate() {
                let is_needed = premises.cases & (1 << number) != 0;
                if case.after == index + 1 && is_needed {
                    proof.extend(&case.deductions);
                }
            }
        }
        proof.push(Deduction::Forced(graph.facts[fact], None));
        proof.push(Deduction::Refuted(graph.candidates[self.drawn[start].candidate]));
        proof
    }

    fn suppose(&mut self, candidate: usize, limit: usize) -> Option<Contradiction> {
        let premises = Premises::default();
        self.waiting.push(Conclusion { candidate, ground: Ground::Supposed, premises, length: 0 });
        self.follow(limit)
    }

    /// Draws the waiting conclusions, and those that follow from them.
    fn follow(&mut self, limit: usize) -> Option<Contradiction> {
        let graph = self.graph;
        self.limit = limit;
        while let Some(conclusion) = self.take_shortest() {
            let Conclusion { candidate, ground, .. } = conclusion;
            let is_known =
                matches!(ground, Ground::Forced(fact) if self.state.left[fact] >= SETTLED);
            if is_known || self.state.causes[candidate] != ALIVE {
                continue;
            }
            self.work += 1;
            self.drawn.push(conclusion);
            if matches!(ground, Ground::Refuted) {
                self.strike(candidate);
                continue;
            }
            for &fact in &graph.facts_of[candidate] {
                self.state.left[fact] += SETTLED;
            }
            for &rival in &graph.rivals[candidate] {
                if self.state.causes[rival] == ALIVE {
                    self.strike(rival);
                }
            }
        }
        self.waiting.clear();
        self.contradiction.take()
    }

    /// Takes the waiting conclusion with the shortest proof. It must be shorter than the limit,
    /// because a dead end that rests on it is longer still.
    #[inline(always)]
    fn take_shortest(&mut self) -> Option<Conclusion> {
        let mut shortest = None;
        let mut length = self.limit;
        for (index, conclusion) in self.waiting.iter().enumerate() {
            if conclusion.length < length {
                shortest = Some(index);
                length = conclusion.length;
            }
        }
        Some(self.waiting.swap_remove(shortest?))
    }

    /// Makes the candidate false, by the latest conclusion.
    #[inline(always)]
    fn strike(&mut self, candidate: usize) {
        self.state.causes[candidate] = self.drawn.len() as u16 - 1;
        for &fact in &self.graph.facts_of[candidate] {
            self.state.left[fact] -= 1;
            if self.state.left[fact] <= 1 {
                self.force(fact);
            }
        }
    }

    /// Queues the last option of the fact, or records a dead end if it has none.
    fn force(&mut self, fact: usize) {
        let mut premises = Premises::default();
        let mut last = None;
        for &option in &self.graph.options[fact] {
            // `ALIVE` is the index of no conclusion.
            match self.drawn.get(usize::from(self.state.causes[option])) {
                Some(cause) => {
                    premises.singles |= cause.premises.singles;
                    premises.cases |= cause.premises.cases;
                }
                None => last = Some(option),
            }
        }
        let length = self.length(&premises) + 1;
        match last {
            Some(candidate) if length < self.limit => {
                premises.singles.insert(self.graph.candidates[candidate].cell);
                let ground = Ground::Forced(fact);
                self.waiting.push(Conclusion { candidate, ground, premises, length });
            }
            // Only a shorter proof is of interest from here on.
            None if length <= self.limit => {
                self.contradiction = Some(Contradiction { fact, premises });
                self.limit = length - 1;
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn length(&self, premises: &Premises) -> usize {
        let mut length = premises.singles.len();
        let mut cases = premises.cases;
        while cases != 0 {
            length += self.cases[cases.trailing_zeros() as usize].length;
            // This clears the lowest bit.
            cases &= cases - 1;
        }
        length
    }
}
