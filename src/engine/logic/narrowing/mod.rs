//! Forcing chains and nets under pairs and sums. A candidate is false if, once it is supposed, the
//! facts narrow each other's candidates until one of them cannot hold.
//!
//! A proof's *size* counts its facts about digits, and the open cells of its other facts.

mod facts;
mod trial;

pub use trial::{Narrowing, Remaining};

use super::smallest::{Smallest, fewest_options};
use super::{Candidate, Fact, Grid, Step, Technique, nets};
use crate::rules::CellSet;
use facts::Facts;
use trial::{KnownWays, NarrowingTrial, Refutation};

/// Most suppositions lead nowhere, and are cheap to follow only within a small size. So each of
/// these is tried on all of them before the next.
const SIZES: [usize; 8] = [4, 6, 8, 11, 14, 18, 24, 40];
/// The size up to which every instance is listed.
const LISTED_SIZE: usize = 11;
/// After looking at so many facts, the search settles for what it has. It takes about a second.
const MOST_WORK: usize = 4_000_000;
/// What it costs to look at a fact, and to try a digit in a sum.
const STEPS_PER_FACT: u64 = 10;
const STEPS_PER_TRY: u64 = 2;

/// A search for the smallest proof, or for every instance, that can pause.
#[derive(Clone, Default)]
pub struct NetSearch {
    exhaustive: bool,
    /// The index of the size being tried.
    round: usize,
    /// The index of the next candidate to suppose.
    next: usize,
    work: usize,
    /// How many digits have been tried in sums.
    tries: usize,
    /// Kept over a pause, so that pausing adds no tries.
    known: KnownWays,
    proofs: Vec<Refutation>,
}

impl NetSearch {
    pub fn new(exhaustive: bool) -> Self {
        Self { exhaustive, ..Self::default() }
    }

    /// The work so far, in the steps that an [`Effort`](crate::engine::solve::Effort) counts.
    pub fn steps(&self) -> u64 {
        self.work as u64 * STEPS_PER_FACT + self.tries as u64 * STEPS_PER_TRY
    }

    /// Does about `budget` more work on the same grid. Returns whether it has entered all it finds.
    pub fn advance(&mut self, grid: &Grid, budget: usize, found: &mut Smallest) -> bool {
        let facts = Facts::of(grid);
        let mut trial = NarrowingTrial::new(&facts);
        let mut targets = grid.existing(grid.open(), grid.tables().digits());
        trial.known = std::mem::take(&mut self.known);
        // Of proofs of one size, the one that comes closest to leaving a single is taken.
        targets.sort_by_cached_key(|&candidate| fewest_options(grid, candidate));
        let sizes: &[usize] = if self.exhaustive { &[LISTED_SIZE] } else { &SIZES };
        while self.round < sizes.len() && self.work <= MOST_WORK {
            let limit = match self.proofs.last() {
                Some(best) if !self.exhaustive => best.size - 1,
                _ => sizes[self.round],
            };
            // The earlier rounds have shown that there is no proof up to this size.
            let ruled_out = if self.round == 0 { 0 } else { sizes[self.round - 1] };
            if self.next < targets.len() && limit > ruled_out {
                if trial.work >= budget {
                    self.known = trial.known;
                    return false;
                }
                self.try_target(&mut trial, targets[self.next], limit);
                self.next += 1;
            } else if self.proofs.is_empty() {
                self.round += 1;
                self.next = 0;
            } else {
                break;
            }
        }
        // Unless the search is exhaustive, each proof is smaller than the one before it.
        let first_wanted = if self.exhaustive { 0 } else { self.proofs.len().saturating_sub(1) };
        for proof in self.proofs.drain(first_wanted..) {
            let needed = trial.without_spares(proof.target, proof.facts);
            if let Some((step, size)) = describe(grid, proof.target, needed) {
                found.enter(step, size);
            }
        }
        true
    }

    /// Keeps a proof against `target` if there is one within `limit`, and counts the work.
    fn try_target(&mut self, trial: &mut NarrowingTrial, target: Candidate, limit: usize) {
        let work_before = trial.work;
        let tries_before = trial.tries;
        if let Some(proof) = trial.refute(target, limit) {
            self.proofs.push(proof);
        }
        self.work += trial.work - work_before;
        self.tries += trial.tries - tries_before;
    }
}

/// How these facts alone refute `target`, with no removal that the dead end does not need.
pub fn prove(grid: &Grid, facts: &[Fact], target: Candidate) -> Option<Vec<Narrowing>> {
    let mut proof = NarrowingTrial::new(&Facts::new(grid, facts.to_vec())).narrowings(target)?;
    let mut needed = Vec::new();
    let mut kept = Vec::new();
    while let Some(mut narrowing) = proof.pop() {
        narrowing.gone.retain(|candidate| needed.contains(candidate));
        let is_dead_end = kept.is_empty();
        let is_supposition = proof.is_empty();
        if is_dead_end || is_supposition || !narrowing.gone.is_empty() {
            if let Some(fact) = narrowing.fact {
                needed.extend(fact.options(grid));
            }
            kept.insert(0, narrowing);
        }
    }
    Some(kept)
}

/// The step, with its size.
fn describe(grid: &Grid, target: Candidate, facts: Vec<Fact>) -> Option<(Step, usize)> {
    let proof = prove(grid, &facts, target)?;
    let technique =
        if is_chain(grid, &proof) { Technique::ForcingChain } else { Technique::ForcingNet };
    let size = proof_size(grid, &facts);
    Some((nets::step(grid, technique, target, facts, size), size))
}

fn proof_size(grid: &Grid, facts: &[Fact]) -> usize {
    let mut digit_facts = 0;
    let mut cells = CellSet::EMPTY;
    for fact in facts {
        if matches!(fact, Fact::Digit(..)) {
            digit_facts += 1;
        } else {
            for option in fact.options(grid) {
                cells.insert(option.cell);
            }
        }
    }
    digit_facts + cells.len()
}

/// Whether each narrowing rests only on the supposition, which is first, and on the one before it.
fn is_chain(grid: &Grid, proof: &[Narrowing]) -> bool {
    for index in 3..proof.len() {
        let Some(fact) = proof[index].fact else { continue };
        let options = fact.options(grid);
        for earlier in &proof[1..index - 1] {
            if options.iter().any(|option| earlier.gone.contains(option)) {
                return false;
            }
        }
    }
    true
}
