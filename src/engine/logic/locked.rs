//! Pointing and claiming: a group's spots for a digit all lie in a second group.

use super::search::{Flow, GO_ON, PatternSearch};
use super::technique::PatternForm;
use super::{Detail, Grid, Node, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group};

/// What it adds to the rating that the spots see a cell through different groups.
const SCATTERED: usize = 1;

pub fn find(search: &mut PatternSearch, technique: Technique, form: PatternForm) -> Flow {
    let grid = search.grid;
    let tables = search.grid.tables();
    let is_own = |(from, _): &(Group, _)| from.kind.is_area() == (technique == Technique::Pointing);
    for (from, digits) in grid.needs().filter(is_own) {
        for digit in digits {
            let cells = grid.places(digit) & from.cells;
            if cells.has_at_most_one() {
                continue;
            }
            let mut losers = tables.common_peers(cells) & grid.places(digit);
            if losers.is_empty() {
                continue;
            }
            let locked = Locked { grid, technique, from, digit, cells };
            for &into in tables.groups().iter().filter(|into| cells.is_subset(into.cells)) {
                if let Some(step) = locked.inside(into, losers & into.cells, form) {
                    search.offer(step)?;
                }
                losers -= into.cells;
            }
            if form == PatternForm::Plain
                && let Some(step) = locked.seen_by(losers)
            {
                search.offer(step)?;
            }
        }
    }
    GO_ON
}

/// The `cells` are all the spots that the digit has in `from`.
struct Locked<'a> {
    grid: &'a Grid,
    technique: Technique,
    from: Group,
    digit: Digit,
    cells: CellSet,
}

impl Locked<'_> {
    /// The step that takes the digit from `losers`, which lie in the second group, `into`.
    fn inside(&self, into: Group, losers: CellSet, form: PatternForm) -> Option<Step> {
        if form != PatternForm::LeavesSingle {
            return self.step(form, Detail::Locked { into, single_in: None }, losers);
        }
        for group in self.grid.tables().complete_groups() {
            if group.kind == self.from.kind
                && let Some(single) = self.grid.single_left(group, self.digit, losers)
            {
                let detail = Detail::Locked { into, single_in: Some(*group) };
                let step = self.step(form, detail, losers & group.cells)?;
                return Some(Step { place: Some(single), ..step });
            }
        }
        None
    }

    /// Under added rules a cell can see each spot through another group. With no second group to
    /// name, the argument is a chain of one link.
    fn seen_by(&self, losers: CellSet) -> Option<Step> {
        let first = CellSet::of(self.cells.first()?);
        let ends = [first, self.cells - first].map(|cells| Node { digit: self.digit, cells });
        let step = self.step(PatternForm::Plain, Detail::Chain(ends.into()), losers)?;
        Some(Step { rating: step.rating.plus(SCATTERED), ..step })
    }

    fn step(&self, form: PatternForm, detail: Detail, losers: CellSet) -> Option<Step> {
        if losers.is_empty() {
            return None;
        }
        let digits = DigitSet::of(self.digit);
        let rating = self.technique.rating_in(form);
        Some(Step {
            groups: vec![self.from],
            eliminate: self.grid.existing(losers, digits),
            ..Step::new(self.technique, rating, self.cells, digits, detail)
        })
    }
}
