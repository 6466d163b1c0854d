//! Forcing chains and nets: a candidate is false if singles lead from it to a dead end.

mod trial;
mod web;

use super::search::{Flow, Search};
use super::smallest::{self, Smallest};
use super::{Candidate, Detail, Fact, Grid, Step, Technique};
use trial::Trial;
use web::Web;

/// After drawing so many conclusions, the nested search settles for the best proof that it has.
const ENOUGH_WORK: usize = 40_000;

/// After so many it gives up.
const MOST_WORK: usize = 400_000;

/// Enters each candidate that singles alone refute.
pub fn find(grid: &Grid, found: &mut Smallest) {
    let web = Web::of(grid);
    let mut trial = Trial::new(&web);
    for (number, &target) in web.candidates.iter().enumerate() {
        if let Some(proof) = trial.refute(number, found.limit()) {
            found.enter(describe(grid, target, web.facts_in(&proof), false));
        }
    }
}

/// Offers the candidates that it takes a supposition inside another to refute.
pub fn nested(search: &mut Search) -> Flow {
    let (grid, web) = (search.grid, Web::of(search.grid));
    let (mut trial, mut found) = (Trial::new(&web), Smallest::new(search));
    for (number, &target) in web.candidates.iter().enumerate() {
        if trial.work > if found.is_settled() { ENOUGH_WORK } else { MOST_WORK } {
            break;
        }
        if trial.refute(number, smallest::ANY_SIZE).is_none()
            && let Some(proof) = trial.refute_nested(number, found.limit())
        {
            found.enter(describe(grid, target, web.facts_in(&proof), true));
        }
    }
    found.offer(search)
}

fn describe(grid: &Grid, target: Candidate, facts: Vec<Fact>, nested: bool) -> Step {
    let mut facts = without_spares(grid, target, facts, nested);
    let technique = match nested {
        true => Technique::NestedForcingNet,
        false if line_up(grid, [target; 2], &mut facts) => Technique::ForcingChain,
        false => Technique::ForcingNet,
    };
    let options = Vec::from_iter(facts.iter().flat_map(|fact| fact.options(grid)));
    let cells = options.iter().map(|it| it.cell).collect();
    let digits = options.iter().map(|it| it.digit).collect();
    let rating = smallest::rating(technique, facts.len());
    let step = Step::new(technique, rating, cells, digits, Detail::Net(facts));
    Step { eliminate: vec![target], ..step }
}

/// Drops each fact that the rest can do without, those with many options first.
fn without_spares(grid: &Grid, target: Candidate, mut facts: Vec<Fact>, nested: bool) -> Vec<Fact> {
    for index in (0..facts.len()).rev() {
        let mut fewer = facts.clone();
        fewer.remove(index);
        let web = Web::new(grid, fewer, Some(target));
        let refute = if nested { Trial::refute_nested } else { Trial::refute };
        if refute(&mut Trial::new(&web), 0, smallest::ANY_SIZE).is_some() {
            facts = web.facts;
        }
    }
    facts
}

/// Orders the facts, if that can be done, so that each is forced by the single before it and the
/// supposition alone. Those two are `known`.
fn line_up(grid: &Grid, known: [Candidate; 2], facts: &mut [Fact]) -> bool {
    (0..facts.len()).any(|index| {
        let mut left = facts[index].options(grid);
        left.retain(|&option| !known.iter().any(|it| it.rules_out(option, grid.shape())));
        facts.swap(0, index);
        let fits = match left[..] {
            [] => facts.len() == 1,
            [single] => line_up(grid, [known[0], single], &mut facts[1..]),
            _ => false,
        };
        if !fits {
            facts.swap(0, index);
        }
        fits
    })
}
