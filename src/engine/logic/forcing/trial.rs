//! Follows a supposition to a dead end. Each conclusion carries the facts that it rests on, and the
//! one with the fewest is always drawn next, so the dead end that is found has a small proof.

use super::web::{FactSet, Web};

/// An inner supposition is tried only on a fact with so few options left.
const MOST_CASES: u8 = 3;

const ALIVE: u16 = u16::MAX;

/// Added to a fact's count once an option is true, so that it never looks forced again.
const SETTLED: u8 = 100;

#[derive(Clone, Copy)]
struct Conclusion {
    candidate: usize,
    holds: bool,
    proof: FactSet,
    size: usize,
}

#[derive(Clone)]
struct State {
    /// For each candidate, the index in `proofs` of why it is false, or `ALIVE`.
    causes: Vec<u16>,
    /// For each fact, how many options are alive.
    left: Vec<u8>,
}

pub struct Trial<'a> {
    web: &'a Web,
    start: State,
    state: State,
    proofs: Vec<FactSet>,
    waiting: Vec<Conclusion>,
    /// The most facts that a proof may have.
    limit: usize,
    dead_end: Option<FactSet>,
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
    pub fn new(web: &'a Web) -> Self {
        let left = web.options.iter().map(|options| options.len() as u8).collect();
        let start = State { causes: vec![ALIVE; web.candidates.len()], left };
        let (state, proofs, waiting) = (start.clone(), Vec::new(), Vec::new());
        Self { web, start, state, proofs, waiting, limit: 0, dead_end: None, work: 0 }
    }

    /// At most `limit` facts among which singles refute the candidate.
    pub fn refute(&mut self, candidate: usize, limit: usize) -> Option<FactSet> {
        self.state.restore(&self.start);
        self.proofs.clear();
        self.suppose(candidate, limit)
    }

    /// As `refute`, but where singles stall, what a second supposition refutes is false too.
    pub fn refute_nested(&mut self, candidate: usize, limit: usize) -> Option<FactSet> {
        let mut proof = self.refute(candidate, limit);
        while proof.is_none() {
            self.waiting = self.inner_refutations(limit);
            if self.waiting.is_empty() {
                break;
            }
            proof = self.follow(limit);
        }
        proof
    }

    fn inner_refutations(&mut self, limit: usize) -> Vec<Conclusion> {
        let (saved, proof_count, mut found) = (self.state.clone(), self.proofs.len(), Vec::new());
        for (candidate, facts) in self.web.facts_of.iter().enumerate() {
            let is_tight = |&fact: &usize| (2..=MOST_CASES).contains(&saved.left[fact]);
            if saved.causes[candidate] != ALIVE || !facts.iter().any(is_tight) {
                continue;
            }
            if let Some(proof) = self.suppose(candidate, limit) {
                found.push(Conclusion { candidate, holds: false, proof, size: proof.len() });
            }
            self.state.restore(&saved);
            self.proofs.truncate(proof_count);
        }
        found
    }

    fn suppose(&mut self, candidate: usize, limit: usize) -> Option<FactSet> {
        self.waiting.push(Conclusion {
            candidate,
            holds: true,
            proof: FactSet::default(),
            size: 0,
        });
        self.follow(limit)
    }

    /// Draws the waiting conclusions, and those that follow from them.
    fn follow(&mut self, limit: usize) -> Option<FactSet> {
        let web = self.web;
        self.limit = limit;
        while let Some(Conclusion { candidate, holds, proof, .. }) = self.take_smallest() {
            let facts = &web.facts_of[candidate];
            let is_true = || facts.first().is_some_and(|&fact| self.state.left[fact] >= SETTLED);
            if self.state.causes[candidate] != ALIVE || (holds && is_true()) {
                continue;
            }
            self.work += 1;
            self.proofs.push(proof);
            if !holds {
                self.strike(candidate);
                continue;
            }
            for &fact in facts {
                self.state.left[fact] += SETTLED;
            }
            for &rival in &web.rivals[candidate] {
                if self.state.causes[rival] == ALIVE {
                    self.strike(rival);
                }
            }
        }
        self.waiting.clear();
        self.dead_end.take()
    }

    fn take_smallest(&mut self) -> Option<Conclusion> {
        let (mut smallest, mut size) = (None, self.limit + 1);
        for (index, conclusion) in self.waiting.iter().enumerate() {
            if conclusion.size < size {
                (smallest, size) = (Some(index), conclusion.size);
            }
        }
        smallest.map(|index| self.waiting.swap_remove(index))
    }

    /// Makes the candidate false, by the latest proof.
    #[inline(always)]
    fn strike(&mut self, candidate: usize) {
        self.state.causes[candidate] = self.proofs.len() as u16 - 1;
        for &fact in &self.web.facts_of[candidate] {
            self.state.left[fact] -= 1;
            if self.state.left[fact] <= 1 {
                self.force(fact);
            }
        }
    }

    /// The fact has one option left, or none.
    fn force(&mut self, fact: usize) {
        let (mut proof, mut last) = (FactSet::default(), None);
        proof.insert(fact);
        for &option in &self.web.options[fact] {
            match self.state.causes[option] {
                ALIVE => last = Some(option),
                cause => proof.add(&self.proofs[usize::from(cause)]),
            }
        }
        let size = proof.len();
        match last {
            _ if size > self.limit => {}
            Some(candidate) => {
                self.waiting.push(Conclusion { candidate, holds: true, proof, size })
            }
            // Only a smaller proof is of interest from here on.
            None => (self.dead_end, self.limit) = (Some(proof), size - 1),
        }
    }
}
