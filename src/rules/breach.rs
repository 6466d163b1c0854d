//! Where the digits on a board break a rule, other than by a repeat.

use super::{Board, Cell, CellSet, RuleKind, Sum, Tables};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub rule: RuleKind,
    /// The filled cells that take part.
    pub cells: CellSet,
}

impl Board {
    /// A sum counts as broken as soon as no digits in its blanks could reach its total.
    pub(crate) fn breaches(&self, tables: &Tables) -> Vec<Breach> {
        let (mut found, filled) = (Vec::new(), self.filled());
        let mut note = |rule, cells| found.push(Breach { rule, cells: cells & filled });
        for it in tables.restrictions() {
            if self.get(it.cell).is_some_and(|digit| !it.digits.contains(digit)) {
                note(it.rule, CellSet::of(it.cell));
            }
        }
        for cell in filled {
            for pair in tables.pairs(cell).iter().filter(|it| it.other.index() > cell.index()) {
                if let Some((ours, theirs)) = self.get(cell).zip(self.get(pair.other))
                    && !pair.partners[ours.index()].contains(theirs)
                {
                    note(pair.relation.rule(), CellSet::from_iter([cell, pair.other]));
                }
            }
        }
        for sum in tables.sums().iter().filter(|sum| !self.can_reach(sum)) {
            note(sum.kind.rule(), sum.cells);
        }
        for must in tables.musts() {
            let cells = must.group.cells;
            let lacking =
                |it| must.count(it).saturating_sub((self.cells_holding(it) & cells).len());
            if tables.digits().iter().map(lacking).sum::<usize>() > (cells - filled).len() {
                note(RuleKind::Quadruple, cells);
            }
        }
        found
    }

    /// Whether no digit on the board breaks any rule.
    pub(crate) fn obeys(&self, tables: &Tables) -> bool {
        self.repeats_in(tables).is_empty() && self.breaches(tables).is_empty()
    }

    fn can_reach(&self, sum: &Sum) -> bool {
        let highest = self.shape().digits().len() as i32;
        let extreme = |sign: i32| -> i32 {
            let term = |&(cell, weight): &(Cell, i32)| match self.get(cell) {
                Some(digit) => weight * digit.value() as i32,
                None if weight * sign > 0 => weight * highest,
                None => weight,
            };
            sum.terms.iter().map(term).sum()
        };
        (extreme(-1)..=extreme(1)).contains(&sum.total)
    }
}
