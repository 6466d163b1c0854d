//! What one equation shows: a last digit, candidates that no way to make the sum uses, and a digit
//! that every way has.

use std::ops::RangeInclusive;

use super::search::{Flow, PatternSearch};
use super::technique::PatternForm;
use super::{Candidate, Detail, Grid, Step, Technique};
use crate::engine::sums::{OpenSum, Ways};
use crate::rules::{DigitSet, Equation};

/// Beyond so many cells, the rule of 45 seldom asks for a digit.
const MOST_REQUIRING: usize = 5;
/// What it adds to a required digit's rating that its sum comes from the rule of 45.
const DERIVED: usize = 4;

/// Looks at the equations with so many open cells.
pub fn find(
    search: &mut PatternSearch,
    technique: Technique,
    sizes: RangeInclusive<usize>,
) -> Flow {
    let grid = search.grid;
    let tables = search.grid.tables();
    let mut steps = Vec::new();
    let mut equations = Vec::new();
    if technique != Technique::RuleOf45 {
        for (index, sum) in (0..).zip(tables.sums()) {
            equations.push((Equation::Given(index), sum.cells & grid.open()));
        }
    }
    let uses_derived = technique == Technique::RuleOf45
        || (technique == Technique::RequiredDigit && *sizes.start() <= MOST_REQUIRING);
    if uses_derived {
        equations.extend(tables.derived_equations(grid.open(), *sizes.end()));
    }
    for (equation, _) in equations.into_iter().filter(|(_, cells)| sizes.contains(&cells.len())) {
        steps.extend(steps_from(grid, technique, equation, &grid.open_sum(equation)));
    }
    search.offer_all(steps)
}

/// What the technique makes of one equation, whose open part is `sum`. A step may have no effect.
pub fn steps_from(
    grid: &Grid,
    technique: Technique,
    equation: Equation,
    sum: &OpenSum,
) -> Vec<Step> {
    let Some(ways) = sum.ways(grid.tables(), &sum.choices(grid.all_candidates())) else {
        return Vec::new();
    };
    let found = SolvedSum { grid, technique, equation, sum, ways };
    match technique {
        Technique::RequiredDigit => found.required().collect(),
        _ => vec![found.unused()],
    }
}

/// An equation with the ways to make it.
struct SolvedSum<'a> {
    grid: &'a Grid,
    technique: Technique,
    equation: Equation,
    sum: &'a OpenSum,
    ways: Ways,
}

impl SolvedSum<'_> {
    fn step(&self, digits: DigitSet, detail: Detail) -> Step {
        let groups: Vec<_> = self.equation.groups(self.grid.tables()).copied().collect();
        let is_derived = self.technique == Technique::RequiredDigit && !groups.is_empty();
        // Each group after the first adds a tenth, up to three tenths.
        let mut harder = groups.len().clamp(1, 4) - 1;
        if is_derived {
            harder += DERIVED;
        }
        let rating =
            self.technique.rating_in(PatternForm::Cells(self.sum.terms.len())).plus(harder);
        Step { groups, ..Step::new(self.technique, rating, self.sum.cells, digits, detail) }
    }

    /// Places the digit of a sum's last cell, or eliminates the candidates that no way uses.
    fn unused(&self) -> Step {
        let used = self.ways.used.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let mut step = self.step(used, Detail::Sum(self.equation));
        if let Some(cell) = self.sum.cells.only()
            && let Some(digit) = used.only()
        {
            step.place = Some(Candidate { cell, digit });
            return step;
        }
        for (&(cell, _), used) in self.sum.terms.iter().zip(self.ways.used) {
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
            if eliminate.is_empty() {
                return None;
            }
            Some(Step { eliminate, ..self.step(DigitSet::of(digit), detail) })
        })
    }
}
