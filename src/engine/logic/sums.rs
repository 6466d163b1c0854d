//! What one equation shows: a last digit, candidates that no way to make the sum uses, and a digit
//! that every way has.

use std::ops::RangeInclusive;

use super::search::{Flow, Search};
use super::technique::Form;
use super::{Candidate, Detail, Grid, Step, Technique};
use crate::engine::sums::{OpenSum, Ways};
use crate::rules::{DigitSet, Equation};

/// Beyond so many cells, the rule of 45 seldom asks for a digit.
const MOST_REQUIRING: usize = 5;
/// What it adds to a required digit's rating that its sum comes from the rule of 45.
const DERIVED: usize = 4;

/// Looks at the equations with so many open cells.
pub fn find(search: &mut Search, technique: Technique, sizes: RangeInclusive<usize>) -> Flow {
    let (grid, tables, mut steps) = (search.grid, search.grid.tables(), Vec::new());
    let given =
        (0..).map(Equation::Given).zip(tables.sums().iter().map(|it| it.cells & grid.open()));
    let mut equations = Vec::from_iter(given.filter(|_| technique != Technique::RuleOf45));
    equations.extend(match technique {
        Technique::RuleOf45 => tables.derived_equations(grid.open(), *sizes.end()),
        Technique::RequiredDigit if *sizes.start() <= MOST_REQUIRING => {
            tables.derived_equations(grid.open(), *sizes.end())
        }
        _ => Vec::new(),
    });
    for (equation, _) in equations.into_iter().filter(|(_, cells)| sizes.contains(&cells.len())) {
        let sum = grid.open_sum(equation);
        let Some(ways) = sum.ways(tables, &sum.choices(grid.all_candidates())) else { continue };
        let found = Found { grid, technique, equation, sum, ways };
        match technique {
            Technique::RequiredDigit => steps.extend(found.required()),
            _ => steps.push(found.unused()),
        }
    }
    search.offer_all(steps)
}

struct Found<'a> {
    grid: &'a Grid,
    technique: Technique,
    equation: Equation,
    sum: OpenSum,
    ways: Ways,
}

impl Found<'_> {
    fn step(&self, digits: DigitSet, detail: Detail) -> Step {
        let groups = Vec::from_iter(self.equation.groups(self.grid.tables()).copied());
        let is_derived = self.technique == Technique::RequiredDigit && !groups.is_empty();
        let harder = groups.len().clamp(1, 4) - 1 + if is_derived { DERIVED } else { 0 };
        let rating = self.technique.rating_in(Form::Cells(self.sum.terms.len())).plus(harder);
        Step { groups, ..Step::new(self.technique, rating, self.sum.cells, digits, detail) }
    }

    fn unused(&self) -> Step {
        let used = self.ways.used.iter().fold(DigitSet::EMPTY, |all, &it| all | it);
        let mut step = self.step(used, Detail::Sum(self.equation));
        step.place =
            self.sum.cells.only().zip(used.only()).map(|(cell, digit)| Candidate { cell, digit });
        for (&(cell, _), used) in
            self.sum.terms.iter().zip(self.ways.used).filter(|_| step.place.is_none())
        {
            let unused = self.grid.candidates(cell) - used;
            step.eliminate.extend(unused.iter().map(|digit| Candidate { cell, digit }));
        }
        step
    }

    fn required(&self) -> impl Iterator<Item = Step> {
        self.ways.required.iter().filter_map(|digit| {
            let places = self.sum.places(&self.ways, digit);
            let eliminate = self.grid.seeing(places, digit);
            let detail = Detail::Required(self.equation, places);
            (!eliminate.is_empty())
                .then(|| Step { eliminate, ..self.step(DigitSet::of(digit), detail) })
        })
    }
}
