//! Shows that a formula cannot hold: at once if possible, and else case by case.

use super::choices::{Choices, Combinations, Extreme};
use super::{Claim, Formula, length};
use crate::engine::logic::Candidate;
use crate::rules::{Cell, DigitSet};

/// A refutation with more cases than this is not written out.
const MOST_CASES: usize = 16;

/// Under some suppositions, what is left of a formula cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// This claim is supposed false.
    pub denied: Option<Claim>,
    pub supposed: Vec<Candidate>,
    pub formula: Formula,
    pub failure: Failure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The cell has no digit left.
    Empty(Cell),
    /// Even these extremes miss the total.
    OutOfReach(Vec<Extreme>),
    /// The formula's only cell has just these digits.
    OneCell(Cell, DigitSet),
    /// The formula's two cells have just these digits, and no two that go together fit.
    TwoCells([(Cell, DigitSet); 2]),
    /// No set of digits is left standing.
    NoSet(Combinations),
    /// The cell has just these digits, and the cases that follow refute each.
    Split(Cell, DigitSet),
    /// Every choice of digits fails, but it takes too many cases to show.
    ManyCases,
}

/// The cases that show that the formula cannot hold, after `supposed` and `denied` left these choices.
pub fn refute(choices: &Choices, supposed: &[Candidate], denied: Option<Claim>) -> Vec<Case> {
    let mut cases = Vec::new();
    if add_cases(choices, supposed, denied, &mut cases) {
        return cases;
    }
    let formula = choices.formula.clone();
    vec![Case { denied, supposed: supposed.to_vec(), formula, failure: Failure::ManyCases }]
}

/// Returns whether it found a refutation within [`MOST_CASES`].
fn add_cases(
    choices: &Choices,
    supposed: &[Candidate],
    denied: Option<Claim>,
    cases: &mut Vec<Case>,
) -> bool {
    if cases.len() >= MOST_CASES {
        return false;
    }
    let case = |failure| Case {
        denied,
        supposed: supposed.to_vec(),
        formula: choices.formula.clone(),
        failure,
    };
    if let Some(failure) = failures(choices).into_iter().min_by_key(length::of_failure) {
        cases.push(case(failure));
        return true;
    }
    let cells = choices.formula.cells();
    let Some(cell) = cells.iter().min_by_key(|&cell| choices.of(cell).len()) else { return false };
    cases.push(case(Failure::Split(cell, choices.of(cell))));
    for digit in choices.of(cell) {
        let candidate = Candidate { cell, digit };
        if !add_cases(&choices.given(candidate), &[supposed, &[candidate]].concat(), denied, cases)
        {
            return false;
        }
    }
    true
}

/// The reasons that need no further cases.
fn failures(choices: &Choices) -> Vec<Failure> {
    let Formula { ref terms, total } = choices.formula;
    if let Some(cell) = choices.formula.cells().iter().find(|&cell| choices.of(cell).is_empty()) {
        return vec![Failure::Empty(cell)];
    }
    if let [(cell, _)] = terms[..] {
        return vec![Failure::OneCell(cell, choices.of(cell))];
    }
    let mut found = Vec::new();
    for is_lowest in [true, false] {
        if let Some((reached, extremes)) = choices.reach(terms, is_lowest)
            && (if is_lowest { reached > total } else { reached < total })
        {
            found.push(Failure::OutOfReach(extremes));
        }
    }
    if let Some(all) = choices.all_sets() {
        let combinations = choices.sort_out(&all, &|_| true);
        if combinations.standing().is_empty() && length::is_short(&combinations) {
            found.push(Failure::NoSet(combinations));
        }
    }
    if let [(first, _), (second, _)] = terms[..]
        && found.is_empty()
    {
        found.push(Failure::TwoCells([first, second].map(|cell| (cell, choices.of(cell)))));
    }
    found
}
