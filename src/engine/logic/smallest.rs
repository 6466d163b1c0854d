//! Keeps the smallest of the proofs that it is shown, and rates a proof by its size.

use super::search::{Flow, GO_ON, PatternSearch};
use super::{Candidate, Grid, Rating, Step, Technique};

/// Longer than any proof that a person would read.
pub const ANY_LENGTH: usize = 1000;

/// The Explainer's forcing chains start at 7.0, and its ratings grow with the logarithm of a chain's
/// length. So two facts would be 7.0, three are 7.5, and each doubling adds a point. So does
/// nesting.
pub fn rating(technique: Technique, facts: usize) -> Rating {
    // This is 10 × log2(facts / 2), rounded down, in whole numbers.
    let tenths = (facts.clamp(2, 64) as u64).pow(10).ilog2() as usize - 10;
    let nesting = if technique == Technique::NestedForcingNet { 10 } else { 0 };
    Rating(70).plus(tenths + nesting).max(technique.rating())
}

/// Collects the best step or, for an exhaustive search, every step.
pub struct Smallest<'a> {
    grid: &'a Grid,
    exhaustive: bool,
    steps: Vec<Step>,
    /// The cost of the best step.
    cost: ProofCost,
}

/// Costs are compared field by field, and the lower one wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ProofCost {
    length: usize,
    /// How far the step is from leaving a single: see [`fewest_options`].
    tightest: usize,
    /// How many options its facts have in all.
    options: usize,
}

impl<'a> Smallest<'a> {
    pub fn new(search: &PatternSearch<'a>) -> Self {
        let grid = search.grid;
        let exhaustive = search.exhaustive;
        Self {
            grid,
            exhaustive,
            steps: Vec::new(),
            cost: ProofCost { length: ANY_LENGTH, tightest: ANY_LENGTH, options: ANY_LENGTH },
        }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.exhaustive
    }

    /// The greatest length that a proof can have and still be kept.
    pub fn limit(&self) -> usize {
        self.cost.length
    }

    /// Whether there is an answer, which more work could only better.
    pub fn is_settled(&self) -> bool {
        self.limit() < ANY_LENGTH
    }

    /// `length` is the number of facts, unless the proof uses some more than once.
    pub fn enter(&mut self, step: Step, length: usize) {
        if self.exhaustive {
            self.steps.push(step);
            return;
        }
        let facts = step.because(self.grid);
        let options = facts.iter().map(|fact| fact.options(self.grid).len()).sum();
        let tightest =
            step.eliminate.iter().map(|&candidate| fewest_options(self.grid, candidate)).min();
        let cost = ProofCost { length, tightest: tightest.unwrap_or(0), options };
        if cost < self.cost {
            self.steps = vec![step];
            self.cost = cost;
        }
    }

    pub fn offer(self, search: &mut PatternSearch) -> Flow {
        for step in self.steps {
            search.offer(step)?;
        }
        GO_ON
    }
}

/// The options of the candidate's tightest fact. With two, its elimination leaves a single.
pub fn fewest_options(grid: &Grid, candidate: Candidate) -> usize {
    let groups =
        grid.tables().complete_groups().iter().filter(|group| group.cells.contains(candidate.cell));
    let places = groups.map(|group| (group.cells & grid.places(candidate.digit)).len());
    places.fold(grid.candidates(candidate.cell).len(), usize::min)
}
