//! The facts that a step rests on. They alone prove it, unless it assumes a unique solution.

use super::{Detail, Escape, Fact, Grid, Node, Step};
use crate::rules::CellSet;

impl Step {
    /// `grid` is the position that the step was found in.
    pub fn because(&self, grid: &Grid) -> Vec<Fact> {
        let in_cells = |cells: CellSet| Vec::from_iter(cells.iter().map(Fact::Cell));
        let in_groups = || {
            let facts = |&group| self.digits.iter().map(move |digit| Fact::Digit(digit, group));
            Vec::from_iter(self.groups.iter().flat_map(facts))
        };
        let facts = match self.detail {
            Detail::Single if self.groups.is_empty() => in_cells(self.cells),
            Detail::Single | Detail::Fish { .. } | Detail::Leftovers { .. } => in_groups(),
            Detail::Sum(equation) | Detail::Required(equation, _) => vec![Fact::Sum(equation)],
            Detail::Partners(cells) => in_cells(cells),
            Detail::HiddenSubset { single_in } | Detail::Locked { single_in, .. } => {
                let single =
                    self.place.zip(single_in).map(|(it, group)| Fact::Digit(it.digit, group));
                [in_groups(), Vec::from_iter(single)].concat()
            }
            Detail::NakedSubset | Detail::Wing { .. } | Detail::Sets { .. } => in_cells(self.cells),
            Detail::Loop { exits, escape, .. } => match escape {
                Escape::OneExit => in_cells(self.cells - exits),
                Escape::OneExtra => in_cells(self.cells),
                Escape::Subset(partners, _) => in_cells(self.cells | partners),
                Escape::Locked(group, digit) => {
                    [in_cells(self.cells - exits), vec![Fact::Digit(digit, group)]].concat()
                }
            },
            Detail::Bug => in_cells(grid.open()),
            Detail::Chain(ref nodes) => {
                nodes.chunks(2).filter_map(|link| self.strong_link(link, grid)).collect()
            }
            Detail::Net(ref facts) => {
                // An equation chooses for its cells already.
                let sums = facts.iter().filter(|fact| matches!(fact, Fact::Sum(_)));
                let summed: CellSet = sums.flat_map(|fact| fact.scope(grid).0).collect();
                let is_said = |fact: &Fact| matches!(*fact, Fact::Cell(it) if summed.contains(it));
                facts.iter().copied().filter(|fact| !is_said(fact)).collect()
            }
        };
        // A chain may pass through one link in both directions.
        facts
            .iter()
            .enumerate()
            .filter(|(index, fact)| !facts[..*index].contains(fact))
            .map(|(_, &fact)| fact)
            .collect()
    }

    pub fn assumes_unique(&self) -> bool {
        matches!(self.detail, Detail::Loop { .. } | Detail::Bug)
    }

    /// Why one of two nodes is true.
    pub(super) fn strong_link(&self, link: &[Node], grid: &Grid) -> Option<Fact> {
        let [from, to] = link else { return None };
        if from.digit != to.digit {
            return from.cells.only().map(Fact::Cell);
        }
        let mut groups = self.groups.iter().chain(grid.tables().complete_groups());
        let group =
            groups.find(|it| it.cells & grid.places(from.digit) == from.cells | to.cells)?;
        Some(Fact::Digit(from.digit, *group))
    }
}
