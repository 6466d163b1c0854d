//! Forcing chains and nets: a candidate is false if singles lead from it to a dead end.
//!
//! A proof's *length* counts its singles, dead ends and inner suppositions. Without inner
//! suppositions it is the number of facts. With them, a fact counts each time that it is used.

mod graph;
mod trial;

pub use trial::Inference;

use super::search::{Flow, Search};
use super::smallest::{self, ANY_LENGTH, Smallest};
use super::{Candidate, Detail, Fact, Grid, Step, Technique};
use crate::rules::DigitSet;
use graph::Graph;
use trial::Trial;

/// After drawing so many conclusions, the nested search settles for the best proof that it has.
const ENOUGH_WORK: usize = 50_000;

/// After so many it gives up.
const MOST_WORK: usize = 100_000;

/// A nested proof with more facts is no help to a person. No honeycomb has so many.
const MOST_NESTED_FACTS: usize = 32;

/// Enters each candidate that singles alone refute.
pub fn find(grid: &Grid, found: &mut Smallest) {
    let graph = Graph::of(grid);
    let mut trial = Trial::new(&graph);
    for (number, &target) in graph.candidates.iter().enumerate() {
        if let Some(proof) = trial.refute(number, found.limit()) {
            enter(grid, target, without_spares(grid, target, facts_of(&proof)), found);
        }
    }
}

/// Offers the candidates that it takes a supposition inside another to refute.
pub fn nested(search: &mut Search) -> Flow {
    let (grid, graph) = (search.grid, Graph::of(search.grid));
    let (mut trial, mut found) = (Trial::new(&graph), Smallest::new(search));
    for (number, &target) in graph.candidates.iter().enumerate() {
        if trial.work > if found.is_settled() { ENOUGH_WORK } else { MOST_WORK } {
            break;
        }
        if trial.refute(number, ANY_LENGTH).is_none()
            && let Some(proof) = trial.refute_by_cases(found.limit())
            && let facts = facts_of(&proof)
            && facts.len() <= MOST_NESTED_FACTS
        {
            enter(grid, target, facts, &mut found);
        }
    }
    found.offer(search)
}

/// Eliminates every candidate that singles refute with at most `limit` facts. Says if there was one.
pub fn sweep(grid: &mut Grid, limit: usize) -> bool {
    let graph = Graph::of(grid);
    let (mut trial, mut any) = (Trial::new(&graph), false);
    for (number, it) in graph.candidates.iter().enumerate() {
        if trial.refute(number, limit).is_some() {
            grid.eliminate(it.cell, DigitSet::of(it.digit));
            any = true;
        }
    }
    any
}

/// How these facts alone refute `target`: in one line if they can, and by cases only if they must.
pub fn prove(grid: &Grid, facts: &[Fact], target: Candidate) -> Option<Vec<Inference>> {
    in_line(grid, facts, target).or_else(|| {
        let graph = Graph::new(grid, facts.to_vec(), Some(target));
        let mut trial = Trial::new(&graph);
        trial.refute(0, ANY_LENGTH).or_else(|| trial.refute_by_cases(ANY_LENGTH))
    })
}

/// The step that refutes this one candidate by singles or, if `nested`, by cases too.
pub fn refutation(grid: &Grid, target: Candidate, nested: bool) -> Option<Step> {
    let graph = Graph::of(grid);
    let (number, mut trial) =
        (graph.candidates.iter().position(|&it| it == target)?, Trial::new(&graph));
    let facts = match trial.refute(number, ANY_LENGTH) {
        Some(proof) => without_spares(grid, target, facts_of(&proof)),
        None if nested => facts_of(&trial.refute_by_cases(ANY_LENGTH)?),
        None => return None,
    };
    describe(grid, target, facts).map(|(step, _)| step)
}

fn enter(grid: &Grid, target: Candidate, facts: Vec<Fact>, found: &mut Smallest) {
    if let Some((step, length)) = describe(grid, target, facts) {
        found.enter(step, length);
    }
}

/// The step as `prove` will explain it, with no fact that the explanation leaves out, and its length.
fn describe(grid: &Grid, target: Candidate, facts: Vec<Fact>) -> Option<(Step, usize)> {
    let proof = prove(grid, &facts, target)?;
    let used = facts_of(&proof);
    if used.len() < facts.len() {
        return describe(grid, target, used);
    }
    let cases = proof.iter().skip(1).filter(|it| matches!(it, Inference::Supposed(_))).count();
    let technique = match cases {
        0 if in_line(grid, &facts, target).is_some() => Technique::ForcingChain,
        0 => Technique::ForcingNet,
        _ => Technique::NestedForcingNet,
    };
    let options = Vec::from_iter(facts.iter().flat_map(|fact| fact.options(grid)));
    let cells = options.iter().map(|it| it.cell).collect();
    let digits = options.iter().map(|it| it.digit).collect();
    let rating = smallest::rating(technique, facts.len());
    let step = Step::new(technique, rating, cells, digits, Detail::Net(facts));
    Some((Step { eliminate: vec![target], ..step }, proof.len() - cases - 2))
}

fn facts_of(proof: &[Inference]) -> Vec<Fact> {
    let mut facts = Vec::new();
    for inference in proof {
        if let Inference::Forced(fact, _) = inference
            && !facts.contains(fact)
        {
            facts.push(*fact);
        }
    }
    facts
}

/// Drops each fact that singles among the rest can do without.
fn without_spares(grid: &Grid, target: Candidate, mut facts: Vec<Fact>) -> Vec<Fact> {
    for index in (0..facts.len()).rev() {
        let mut fewer = facts.clone();
        fewer.remove(index);
        let graph = Graph::new(grid, fewer, Some(target));
        if Trial::new(&graph).refute(0, ANY_LENGTH).is_some() {
            facts = graph.facts;
        }
    }
    facts
}

/// A proof in which each single follows from the one before it and the supposition alone.
fn in_line(grid: &Grid, facts: &[Fact], target: Candidate) -> Option<Vec<Inference>> {
    let all = Vec::from_iter(facts.iter().map(|&fact| (fact, fact.options(grid))));
    let from = |first: usize| {
        let (mut unused, mut proof) = (all.clone(), vec![Inference::Supposed(target)]);
        unused.swap(0, first);
        let mut latest = target;
        loop {
            let takes = |by: Candidate, it: &Candidate| grid.tables().clash(by, *it);
            let is_left = |it: &&Candidate| !takes(target, it) && !takes(latest, it);
            let is_next = |options: &Vec<Candidate>| {
                options.iter().filter(is_left).count() <= 1
                    && options
                        .iter()
                        .any(|it| takes(latest, it) && (latest == target || !takes(target, it)))
            };
            let (fact, options) = unused.remove(unused.iter().position(|it| is_next(&it.1))?);
            let left = options.iter().find(is_left).copied();
            proof.push(Inference::Forced(fact, left));
            let Some(single) = left else {
                proof.push(Inference::Refuted(target));
                return Some(proof);
            };
            latest = single;
        }
    };
    (0..facts.len()).find_map(from)
}
