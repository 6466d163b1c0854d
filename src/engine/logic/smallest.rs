//! Keeps the smallest of the proofs that it is shown, and rates a proof by its size.

use super::search::{Flow, Search};
use super::{Candidate, Grid, Rating, Step, Technique};

/// Longer than any proof that a person would read.
pub const ANY_LENGTH: usize = 1000;

/// The Explainer's forcing chains start at 7.0, and its ratings grow with the logarithm of a chain's
/// length. So two facts would be 7.0, three are 7.5, and each doubling adds a point. So does
/// nesting.
pub fn rating(technique: Technique, facts: usize) -> Rating {
    let tenths = (facts.clamp(2, 64) as u64).pow(10).ilog2() as usize - 10;
    let nesting = if technique == Technique::NestedForcingNet { 10 } else { 0 };
    Rating(70).plus(tenths + nesting).max(technique.rating())
}

/// Collects the best step or, for an exhaustive search, every step.
pub struct Smallest<'a> {
    grid: &'a Grid,
    exhaustive: bool,
    steps: Vec<Step>,
    /// Of the best step: its length, how far it is from leaving a single, and its facts' options.
    cost: [usize; 3],
}

impl<'a> Smallest<'a> {
    pub fn new(search: &Search<'a>) -> Self {
        let (grid, exhaustive) = (search.grid, search.exhaustive);
        Self { grid, exhaustive, steps: Vec::new(), cost: [ANY_LENGTH; 3] }
    }

    /// The greatest length that a proof can have and still be kept.
    pub fn limit(&self) -> usize {
        self.cost[0]
    }

    /// Whether there is an answer, which more work could only better.
    pub fn is_settled(&self) -> bool {
        self.limit() < ANY_LENGTH
    }

    /// `length` is the number of facts, unless the proof uses some more than once.
    pub fn enter(&mut self, step: Step, length: usize) {
        if self.exhaustive {
            return self.steps.push(step);
        }
        let facts = step.because(self.grid);
        let options = facts.iter().map(|fact| fact.options(self.grid).len()).sum();
        let tightest = step.eliminate.iter().map(|&it| fewest_options(self.grid, it)).min();
        let cost = [length, tightest.unwrap_or(0), options];
        if cost < self.cost {
            (self.steps, self.cost) = (vec![step], cost);
        }
    }

    pub fn offer(self, search: &mut Search) -> Flow {
        self.steps.into_iter().try_for_each(|step| search.offer(step))
    }
}

/// The options of the candidate's tightest fact. With two, its elimination leaves a single.
pub fn fewest_options(grid: &Grid, it: Candidate) -> usize {
    let groups =
        grid.tables().complete_groups().iter().filter(|group| group.cells.contains(it.cell));
    let places = groups.map(|group| (group.cells & grid.places(it.digit)).len());
    places.fold(grid.candidates(it.cell).len(), usize::min)
}
