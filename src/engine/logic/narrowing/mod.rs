//! Forcing chains and nets under pairs and sums. A candidate is false if, once it is supposed, the
//! facts narrow each other's candidates until one of them cannot hold.
//!
//! A proof's *size* counts its facts about digits, and the open cells of its other facts.

mod facts;
mod trial;

pub use trial::{Inference, Reason};

use super::smallest::{self, Smallest, fewest_options};
use super::{Candidate, Detail, Fact, Grid, Step, Technique};
use crate::rules::{CellSet, DigitSet};
use facts::Facts;
use trial::{KnownWays, Trial};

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
    /// The index of the size being tried, and that of the next candidate.
    round: usize,
    next: usize,
    work: usize,
    /// How many digits have been tried in sums.
    tries: usize,
    /// Kept over a pause, so that pausing adds no tries.
    known: KnownWays,
    /// Each with the numbers of its facts, and its size.
    proofs: Vec<(Candidate, Vec<usize>, usize)>,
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
        let (mut trial, mut targets) =
            (Trial::new(&facts), grid.existing(grid.open(), grid.tables().digits()));
        trial.known = std::mem::take(&mut self.known);
        // Of proofs of one size, the one that comes closest to leaving a single is taken.
        targets.sort_by_cached_key(|&it| fewest_options(grid, it));
        let sizes: &[usize] = if self.exhaustive { &[LISTED_SIZE] } else { &SIZES };
        while let Some(&size) =
            sizes.get(self.round).filter(|_| self.work <= MOST_WORK || !self.proofs.is_empty())
        {
            let best = self.proofs.last().filter(|_| !self.exhaustive);
            let limit = best.map_or(size, |&(.., size)| size - 1);
            let is_worth_it = limit > self.round.checked_sub(1).map_or(0, |it| sizes[it])
                && self.work <= MOST_WORK;
            match targets.get(self.next).filter(|_| is_worth_it) {
                Some(_) if trial.work >= budget => {
                    self.known = trial.known;
                    return false;
                }
                Some(&target) => {
                    let before = trial.work;
                    let tries_before = trial.tries;
                    self.proofs.extend(
                        trial.refute(target, limit).map(|(used, size)| (target, used, size)),
                    );
                    (self.next, self.work) = (self.next + 1, self.work + trial.work - before);
                    self.tries += trial.tries - tries_before;
                }
                None if self.proofs.is_empty() => (self.round, self.next) = (self.round + 1, 0),
                None => break,
            }
        }
        let wanted = if self.exhaustive { self.proofs.len() } else { 1 };
        for (target, used, _) in self.proofs.drain(self.proofs.len().saturating_sub(wanted)..) {
            let described = describe(grid, target, trial.without_spares(target, used));
            described.into_iter().for_each(|(step, size)| found.enter(step, size));
        }
        true
    }
}

/// How these facts alone refute `target`, with no removal that the dead end does not need.
pub fn prove(grid: &Grid, facts: &[Fact], target: Candidate) -> Option<Vec<Inference>> {
    let mut proof = Trial::new(&Facts::new(grid, facts.to_vec())).inferences(target)?;
    let (mut needed, mut kept) = (Vec::new(), Vec::new());
    while let Some(mut inference) = proof.pop() {
        inference.gone.retain(|it| needed.contains(it));
        if kept.is_empty() || proof.is_empty() || !inference.gone.is_empty() {
            needed.extend(inference.fact.iter().flat_map(|fact| fact.options(grid)));
            kept.insert(0, inference);
        }
    }
    Some(kept)
}

/// The step, with its size.
fn describe(grid: &Grid, target: Candidate, facts: Vec<Fact>) -> Option<(Step, usize)> {
    let proof = prove(grid, &facts, target)?;
    let (mut cells, mut digits, mut named, mut size) =
        (CellSet::EMPTY, DigitSet::EMPTY, CellSet::EMPTY, 0);
    for fact in &facts {
        let options = fact.options(grid);
        let own: CellSet = options.iter().map(|it| it.cell).collect();
        (cells, digits) = (cells | own, digits | options.iter().map(|it| it.digit).collect());
        if matches!(fact, Fact::Digit(..)) { size += 1 } else { named |= own }
    }
    // In a chain, each inference rests only on the supposition and the one before it.
    let rests_on = |later: &Inference, earlier: &Inference| {
        later.fact.is_some_and(|fact| fact.options(grid).iter().any(|it| earlier.gone.contains(it)))
    };
    let is_chain =
        (3..proof.len()).all(|at| !proof[1..at - 1].iter().any(|it| rests_on(&proof[at], it)));
    let technique = if is_chain { Technique::ForcingChain } else { Technique::ForcingNet };
    let size = size + named.len();
    let step =
        Step::new(technique, smallest::rating(technique, size), cells, digits, Detail::Net(facts));
    Some((Step { eliminate: vec![target], ..step }, size))
}
