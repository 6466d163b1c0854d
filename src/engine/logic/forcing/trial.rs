//! Follows a supposition to a dead end. Each conclusion carries the earlier ones that it rests on,
//! and the one with the fewest is always drawn next, so the dead end has a short proof.

use super::graph::Graph;
use crate::engine::logic::Fact;
use crate::rules::{Candidate, CellSet};

/// An inner supposition is tried only on a fact with so few options left.
const MOST_CASES: u8 = 3;

/// What an inner supposition adds to a proof's length, besides its singles and its dead end.
const SUPPOSITION_LENGTH: usize = 1;

const ALIVE: u16 = u16::MAX;

/// Added to a fact's count once an option is true, so that it never looks forced again.
const SETTLED: u8 = 100;

#[derive(Clone, Copy)]
pub enum Inference {
    Supposed(Candidate),
    /// The fact has this option left, or none.
    Forced(Fact, Option<Candidate>),
    /// The latest open supposition, which this is, has met a dead end.
    Refuted(Candidate),
}

/// The conclusions that one rests on, itself among them.
#[derive(Clone, Copy, Default)]
struct Support {
    /// Singles, by their cell.
    singles: CellSet,
    /// Refuted inner suppositions, as a bit for each index in `Trial::cases`.
    cases: u128,
}

#[derive(Clone, Copy)]
enum Kind {
    Supposed,
    /// The last option of the fact with this number.
    Forced(usize),
    Refuted,
}

#[derive(Clone, Copy)]
struct Conclusion {
    candidate: usize,
    kind: Kind,
    support: Support,
    length: usize,
}

/// An inner supposition that led to a dead end.
struct Case {
    /// How many conclusions had been drawn before it.
    after: usize,
    inferences: Vec<Inference>,
    length: usize,
}

#[derive(Clone)]
struct State {
    /// For each candidate, the index in `drawn` of what made it false, or `ALIVE`.
    causes: Vec<u16>,
    /// For each fact, how many options are alive.
    left: Vec<u8>,
}

pub struct Trial<'a> {
    graph: &'a Graph,
    start: State,
    state: State,
    drawn: Vec<Conclusion>,
    waiting: Vec<Conclusion>,
    cases: Vec<Case>,
    /// The greatest length that is of interest.
    limit: usize,
    /// A fact that has no option left.
    dead_end: Option<(usize, Support)>,
    /// How many conclusions have been drawn, over all suppositions.
    pub work: usize,
}

impl State {
    fn restore(&mut self, saved: &Self) {
        self.causes.copy_from_slice(&saved.causes);
        self.left.copy_from_slice(&saved.left);
    }
}

impl<'a> Trial<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let left = graph.options.iter().map(|options| options.len() as u8).collect();
        let start = State { causes: vec![ALIVE; graph.candidates.len()], left };
        let (state, drawn, waiting, cases) = (start.clone(), Vec::new(), Vec::new(), Vec::new());
        Self { graph, start, state, drawn, waiting, cases, limit: 0, dead_end: None, work: 0 }
    }

    /// A proof by singles that the candidate is false, no longer than `limit`.
    pub fn refute(&mut self, candidate: usize, limit: usize) -> Option<Vec<Inference>> {
        self.state.restore(&self.start);
        self.drawn.clear();
        self.cases.clear();
        let dead_end = self.suppose(candidate, limit)?;
        Some(self.proof(0, dead_end))
    }

    /// Goes on where `refute` has failed: what an inner supposition refutes is false too.
    pub fn refute_by_cases(&mut self, limit: usize) -> Option<Vec<Inference>> {
        loop {
            self.waiting = self.refuted_cases(limit);
            if self.waiting.is_empty() {
                return None;
            }
            if let Some(dead_end) = self.follow(limit) {
                return Some(self.proof(0, dead_end));
            }
        }
    }

    fn refuted_cases(&mut self, limit: usize) -> Vec<Conclusion> {
        let (saved, after, mut found) = (self.state.clone(), self.drawn.len(), Vec::new());
        let outer = self.drawn.iter().fold(CellSet::EMPTY, |cells, it| cells | it.support.singles);
        // The outer supposition needs a dead end of its own.
        let inner_limit = limit.saturating_sub(SUPPOSITION_LENGTH + 1);
        for (candidate, facts) in self.graph.facts_of.iter().enumerate() {
            let is_tight = |&fact: &usize| (2..=MOST_CASES).contains(&saved.left[fact]);
            let is_full = self.cases.len() == u128::BITS as usize;
            if is_full || saved.causes[candidate] != ALIVE || !facts.iter().any(is_tight) {
                continue;
            }
            if let Some(dead_end @ (_, all)) = self.suppose(candidate, inner_limit) {
                let cases = all.cases | 1 << self.cases.len();
                let support = Support { singles: all.singles & outer, cases };
                let length = (all.singles - outer).len() + 1 + SUPPOSITION_LENGTH;
                self.cases.push(Case { after, inferences: self.proof(after, dead_end), length });
                let length = self.length(&support);
                found.push(Conclusion { candidate, kind: Kind::Refuted, support, length });
            }
            self.state.restore(&saved);
            self.drawn.truncate(after);
        }
        found
    }

    /// What a dead end needs of the conclusions from the supposition at `start` on.
    fn proof(&self, start: usize, (fact, support): (usize, Support)) -> Vec<Inference> {
        let (graph, mut proof) = (self.graph, Vec::new());
        for (index, conclusion) in self.drawn.iter().enumerate().skip(start) {
            let it = graph.candidates[conclusion.candidate];
            match conclusion.kind {
                Kind::Supposed => proof.push(Inference::Supposed(it)),
                Kind::Forced(fact) if support.singles.contains(it.cell) => {
                    proof.push(Inference::Forced(graph.facts[fact], Some(it)));
                }
                _ => {}
            }
            for (number, case) in self.cases.iter().enumerate() {
                if case.after == index + 1 && support.cases >> number & 1 == 1 {
                    proof.extend(&case.inferences);
                }
            }
        }
        proof.push(Inference::Forced(graph.facts[fact], None));
        proof.push(Inference::Refuted(graph.candidates[self.drawn[start].candidate]));
        proof
    }

    fn suppose(&mut self, candidate: usize, limit: usize) -> Option<(usize, Support)> {
        let support = Support::default();
        self.waiting.push(Conclusion { candidate, kind: Kind::Supposed, support, length: 0 });
        self.follow(limit)
    }

    /// Draws the waiting conclusions, and those that follow from them.
    fn follow(&mut self, limit: usize) -> Option<(usize, Support)> {
        let graph = self.graph;
        self.limit = limit;
        while let Some(conclusion @ Conclusion { candidate, kind, .. }) = self.take_shortest() {
            let is_known = matches!(kind, Kind::Forced(fact) if self.state.left[fact] >= SETTLED);
            if is_known || self.state.causes[candidate] != ALIVE {
                continue;
            }
            self.work += 1;
            self.drawn.push(conclusion);
            if matches!(kind, Kind::Refuted) {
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
        self.dead_end.take()
    }

    /// A dead end is longer than what it rests on, so one at the limit is of no use.
    #[inline(always)]
    fn take_shortest(&mut self) -> Option<Conclusion> {
        let (mut shortest, mut length) = (None, self.limit);
        for (index, conclusion) in self.waiting.iter().enumerate() {
            if conclusion.length < length {
                (shortest, length) = (Some(index), conclusion.length);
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

    /// The fact has one option left, or none.
    fn force(&mut self, fact: usize) {
        let (mut support, mut last) = (Support::default(), None);
        for &option in &self.graph.options[fact] {
            // `ALIVE` is the index of no conclusion.
            match self.drawn.get(usize::from(self.state.causes[option])) {
                Some(cause) => {
                    support.singles |= cause.support.singles;
                    support.cases |= cause.support.cases;
                }
                None => last = Some(option),
            }
        }
        let length = self.length(&support) + 1;
        match last {
            Some(candidate) if length < self.limit => {
                support.singles.insert(self.graph.candidates[candidate].cell);
                let kind = Kind::Forced(fact);
                self.waiting.push(Conclusion { candidate, kind, support, length });
            }
            // Only a shorter proof is of interest from here on.
            None if length <= self.limit => {
                (self.dead_end, self.limit) = (Some((fact, support)), length - 1);
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn length(&self, support: &Support) -> usize {
        let (mut length, mut cases) = (support.singles.len(), support.cases);
        while cases != 0 {
            length += self.cases[cases.trailing_zeros() as usize].length;
            cases &= cases - 1;
        }
        length
    }
}
