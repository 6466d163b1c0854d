//! Pointing and claiming: a group's spots for a digit all lie in a second group.

use super::search::{Flow, GO_ON, Search};
use super::technique::Form;
use super::{Detail, Grid, Node, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group};

/// What it adds to the rating that the spots see a cell through different groups.
const SCATTERED: usize = 1;

pub fn find(search: &mut Search, technique: Technique, form: Form) -> Flow {
    let (grid, tables) = (search.grid, search.grid.tables());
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
            if form == Form::Plain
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
    fn inside(&self, into: Group, losers: CellSet, form: Form) -> Option<Step> {
        let groups = self.grid.tables().complete_groups();
        let mut alike = groups.iter().filter(|other| other.kind == self.from.kind);
        let leaves = |&other| Some((other, self.grid.single_left(&other, self.digit, losers)?));
        let single = if form == Form::LeavesSingle { Some(alike.find_map(leaves)?) } else { None };
        let (single_in, place) = single.unzip();
        let losers = single_in.map_or(losers, |group| losers & group.cells);
        Some(Step { place, ..self.step(form, Detail::Locked { into, single_in }, losers)? })
    }

    /// Under added rules a cell can see each spot through another group. With no second group to
    /// name, the argument is a chain of one link.
    fn seen_by(&self, losers: CellSet) -> Option<Step> {
        let first = CellSet::of(self.cells.first()?);
        let ends = [first, self.cells - first].map(|cells| Node { digit: self.digit, cells });
        let step = self.step(Form::Plain, Detail::Chain(ends.into()), losers)?;
        Some(Step { rating: step.rating.plus(SCATTERED), ..step })
    }

    fn step(&self, form: Form, detail: Detail, losers: CellSet) -> Option<Step> {
        let (digits, rating) = (DigitSet::of(self.digit), self.technique.rating_in(form));
        (!losers.is_empty()).then(|| Step {
            groups: vec![self.from],
            eliminate: self.grid.existing(losers, digits),
            ..Step::new(self.technique, rating, self.cells, digits, detail)
        })
    }
}
