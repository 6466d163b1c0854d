//! Forcing chains and nets under pairs and sums. A candidate is false if, once it is supposed, the
//! facts narrow each other's candidates until one of them cannot hold.
//!
//! A proof's *size* counts its facts about digits, and the open cells of its other facts.

mod facts;
mod trial;

pub use trial::{Narrowing, Remaining};

use super::smallest::{Smallest, fewest_options};
use super::{Candidate, Fact, Grid, Step, Technique, nets};
use crate::engine::solve::{Budget, GaveUp};
use crate::rules::CellSet;
use facts::Facts;
use trial::{NarrowingTrial, Refutation};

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
/// So many facts are about ten milliseconds' worth.
const FACTS_BETWEEN_CHECKS: usize = 15_000;

/// Enters the smallest proof in `found`, or every instance if that is exhaustive.
pub fn find(grid: &Grid, found: &mut Smallest, budget: &mut Budget) -> Result<(), GaveUp> {
    let exhaustive = found.is_exhaustive();
    let facts = Facts::of(grid);
    let mut trial = NarrowingTrial::new(&facts);
    let mut targets = grid.existing(grid.open(), grid.tables().digits());
    // Of proofs of one size, the one that comes closest to leaving a single is taken.
    targets.sort_by_cached_key(|&candidate| fewest_options(grid, candidate));
    let sizes: &[usize] = if exhaustive { &[LISTED_SIZE] } else { &SIZES };
    let mut proofs: Vec<Refutation> = Vec::new();
    // There is no proof up to this size.
    let mut ruled_out = 0;
    let mut next_check = FACTS_BETWEEN_CHECKS;
    for &size in sizes {
        for &target in &targets {
            let limit = match proofs.last() {
                Some(best) if !exhaustive => best.size - 1,
                _ => size,
            };
            if limit <= ruled_out || trial.work > MOST_WORK {
                break;
            }
            if trial.work >= next_check {
                budget.check()?;
                next_check = trial.work + FACTS_BETWEEN_CHECKS;
            }
            let steps_before = steps_of(&trial);
            if let Some(proof) = trial.refute(target, limit) {
                proofs.push(proof);
            }
            budget.spend(steps_of(&trial) - steps_before);
        }
        if !proofs.is_empty() {
            break;
        }
        ruled_out = size;
    }
    // Unless the search is exhaustive, each proof is smaller than the one before it.
    let first_wanted = if exhaustive { 0 } else { proofs.len().saturating_sub(1) };
    for proof in proofs.drain(first_wanted..) {
        let needed = trial.without_spares(proof.target, proof.facts);
        if let Some((step, size)) = describe(grid, proof.target, needed) {
            found.enter(step, size);
        }
    }
    Ok(())
}

/// The trial's work so far, in the steps that a [`Budget`] counts.
fn steps_of(trial: &NarrowingTrial) -> u64 {
    trial.work as u64 * STEPS_PER_FACT + trial.tries as u64 * STEPS_PER_TRY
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

/// The step in which some of these facts refute `target`, with none to spare.
pub fn tidied(grid: &Grid, target: Candidate, facts: &[Fact]) -> Option<Step> {
    let mut facts = facts.to_vec();
    // A fact that a placed digit has met says nothing about the open cells.
    facts.retain(|&fact| match fact {
        Fact::Digit(digit, group) => !group.cells.meets(grid.board().cells_holding(digit)),
        _ => !fact.options(grid).is_empty(),
    });
    let facts = Facts::new(grid, facts);
    let mut trial = NarrowingTrial::new(&facts);
    let proof = trial.refute(target, usize::MAX)?;
    let (step, _) = describe(grid, target, trial.without_spares(target, proof.facts))?;
    Some(step)
}

/// The step, with its size.
pub fn describe(grid: &Grid, target: Candidate, facts: Vec<Fact>) -> Option<(Step, usize)> {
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
