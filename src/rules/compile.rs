//! What each rule means: it is checked against the board, and put in the tables as primitives.

use super::rule::{HEADINGS, Order};
use super::{
    Cell, CellSet, Digit, DigitSet, GroupKind, Relation, Rule, RuleKind, Shape, Slant, Tables,
};

/// No sum of the digits on a board is higher.
const HIGHEST_NUMBER: usize = 999;
const LARGEST_BULB: usize = 3;

/// Why a rule does not fit its board. Cells count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFault {
    NeedsSquare,
    /// It has the wrong count of cells or numbers, or a number that makes no sense.
    Details {
        cell: Option<usize>,
    },
    OffBoard {
        cell: usize,
    },
    CellTwice {
        cell: usize,
    },
    /// Another rule of its kind has the cell too.
    Overlap {
        cell: usize,
    },
    /// The group that starts in this cell does not suit the number of digits.
    GroupSize {
        cell: usize,
        size: usize,
    },
}

impl Rule {
    /// Its cells, less any that are off the board.
    pub fn cells_on(&self, shape: Shape) -> Vec<Cell> {
        self.cells.iter().filter_map(|&number| shape.cell(number)).collect()
    }

    /// Its numbers, as far as they are digits.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        self.numbers.iter().filter_map(|&number| Digit::new(number))
    }

    /// Of a little killer: the step from one of its cells to the next.
    pub fn heading(&self) -> Option<(isize, isize)> {
        HEADINGS.get(*self.numbers.first()?).copied()
    }

    /// Every cell that it is drawn in or points at.
    pub fn reach(&self, shape: Shape) -> CellSet {
        let cells = self.cells_on(shape);
        let on = |test: &dyn Fn(usize, usize) -> bool| {
            shape.cells().filter(|cell| {
                let (row, column) = shape.row_and_column(cell);
                test(row, column)
            })
        };
        match (self.kind, self.heading()) {
            (RuleKind::FallingDiagonal, _) => on(&|row, column| row == column),
            (RuleKind::RisingDiagonal, _) => {
                on(&|row, column| row + column == shape.digits().len() + 1)
            }
            (RuleKind::LittleKiller, Some(heading)) => {
                std::iter::successors(cells.first().copied(), |&it| shape.offset(it, heading))
                    .collect()
            }
            _ => cells.into_iter().collect(),
        }
    }

    /// `all` are the puzzle's rules, since some exempt cells from others.
    pub(super) fn compile(
        &self,
        shape: Shape,
        all: &[Self],
        tables: &mut Tables,
    ) -> Result<(), RuleFault> {
        use RuleKind::*;
        self.check(shape, tables)?;
        let (cells, reach) = (self.cells_on(shape), self.reach(shape));
        let number = self.number().unwrap_or(0) as i32;
        let relation = |number| Relation { rule: self.kind, number };
        let marked = |kinds: &[RuleKind], cells: CellSet| {
            all.iter().any(|rule| kinds.contains(&rule.kind) && rule.reach(shape) == cells)
        };
        match self.kind {
            NoBoxes => {}
            Region => tables.add_group(GroupKind::Region, reach),
            FallingDiagonal => tables.add_group(GroupKind::Diagonal(Slant::Falling), reach),
            RisingDiagonal => tables.add_group(GroupKind::Diagonal(Slant::Rising), reach),
            ExtraRegion => tables.add_group(GroupKind::ExtraRegion, reach),
            Disjoint => add_disjoint_groups(tables),
            AntiKnight => add_moves(shape, GroupKind::KnightMove, 2, tables),
            AntiKing => add_moves(shape, GroupKind::KingMove, 1, tables),
            Cage | LittleKiller => {
                if self.kind == Cage {
                    tables.add_cage(reach, number as usize);
                }
                if !self.numbers.is_empty() {
                    tables.add_sum(self.kind, reach.iter().map(|cell| (cell, 1)), number);
                }
            }
            Arrow => {
                let (bulb, line) = cells.split_at(number as usize);
                let bulb = bulb.iter().rev().copied().zip([-1, -10, -100]);
                tables.add_sum(Arrow, line[1..].iter().map(|&cell| (cell, 1)).chain(bulb), 0);
            }
            Thermometer => {
                for (index, &low) in cells.iter().enumerate() {
                    for (gap, &high) in (1..).zip(&cells[index + 1..]) {
                        tables.add_pair([low, high], relation(gap));
                    }
                }
            }
            Difference | Ratio | Xv | Whisper => {
                cells.windows(2).for_each(|it| tables.add_pair([it[0], it[1]], relation(number)));
            }
            NonConsecutive | NoRatio | NoXv => {
                let marks: &[_] = if self.kind == NoXv { &[Xv] } else { &[Difference, Ratio] };
                for pair in pairs_of(shape.cells()) {
                    let touch = shape.neighbours(pair[0]).contains(pair[1]);
                    if touch && !marked(marks, CellSet::from_iter(pair)) {
                        tables.add_pair(pair, relation(0));
                    }
                }
            }
            Renban => {
                tables.add_group(GroupKind::Renban, reach);
                pairs_of(reach).for_each(|it| tables.add_pair(it, relation(reach.len() as i32)));
            }
            Palindrome => {
                let ends = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                ends.for_each(|(&a, &b)| tables.add_pair([a, b], relation(0)));
            }
            Odd | Even => {
                let has_parity = |digit: Digit| (digit.value() % 2 == 1) == (self.kind == Odd);
                tables.restrict(cells[0], self.kind, shape.digits().filter(has_parity));
            }
            Minimum | Maximum => {
                for other in shape.neighbours(cells[0]) {
                    if !marked(&[self.kind], CellSet::of(other)) {
                        let gap = if self.kind == Minimum { 1 } else { -1 };
                        tables.add_pair([cells[0], other], relation(gap));
                    }
                }
            }
            Quadruple => tables.add_must(reach, self.digits().collect()),
            Candidates => tables.restrict(cells[0], Candidates, DigitSet::from_iter(self.digits())),
        }
        Ok(())
    }

    fn check(&self, shape: Shape, tables: &Tables) -> Result<(), RuleFault> {
        use RuleKind::*;
        let (kind, first) = (self.kind, self.cells.first().copied());
        let is_for_squares = matches!(
            kind,
            Region | NoBoxes | FallingDiagonal | RisingDiagonal | Disjoint | AntiKnight | AntiKing
        ) || matches!(kind, LittleKiller | Quadruple);
        if is_for_squares && shape.side().is_none() {
            return Err(RuleFault::NeedsSquare);
        }
        let mut seen = CellSet::EMPTY;
        for &number in &self.cells {
            let cell = shape.cell(number).ok_or(RuleFault::OffBoard { cell: number })?;
            if seen.contains(cell) && (kind.order() == Order::Any || kind == Thermometer) {
                return Err(RuleFault::CellTwice { cell: number });
            }
            seen.insert(cell);
        }
        if !self.has_sound_details(shape) {
            return Err(RuleFault::Details { cell: first });
        }
        let (size, digits) = (seen.len(), shape.digits().len());
        let is_group = matches!(kind, ExtraRegion | Cage | Renban | Thermometer);
        if (kind == Region && size != digits) || (is_group && size > digits) {
            return Err(RuleFault::GroupSize { cell: first.unwrap_or(1), size });
        }
        let rivals = tables.groups().iter().filter(|group| {
            matches!((kind, group.kind), (Region, GroupKind::Region) | (Cage, GroupKind::Cage))
        });
        let marked =
            tables.restrictions().iter().filter(|it| (kind, it.rule) == (Candidates, Candidates));
        let taken: CellSet =
            rivals.flat_map(|group| group.cells).chain(marked.map(|it| it.cell)).collect();
        match (taken & seen).first() {
            Some(cell) => Err(RuleFault::Overlap { cell: cell.number() }),
            None => Ok(()),
        }
    }

    fn has_sound_details(&self, shape: Shape) -> bool {
        let (kind, number) = (self.kind, self.number().unwrap_or(1));
        kind.cell_count().contains(&self.cells.len())
            && kind.number_count().contains(&self.numbers.len())
            && (1..=HIGHEST_NUMBER).contains(&number)
            && match kind {
                RuleKind::Arrow => number <= LARGEST_BULB && number + 2 <= self.cells.len(),
                RuleKind::Xv => matches!(number, 5 | 10),
                // It comes from outside.
                RuleKind::LittleKiller => self.heading().is_some_and(|(down, across)| {
                    shape.offset(self.cells_on(shape)[0], (-down, -across)).is_none()
                }),
                RuleKind::Quadruple | RuleKind::Candidates => {
                    self.numbers.iter().all(|it| (1..=shape.digits().len()).contains(it))
                }
                _ => true,
            }
    }
}

fn pairs_of(cells: CellSet) -> impl Iterator<Item = [Cell; 2]> {
    let later = move |(index, a)| cells.iter().skip(index + 1).map(move |b| [a, b]);
    cells.iter().enumerate().flat_map(later)
}

/// A group for each two cells whose distances in row and column multiply to `product`.
fn add_moves(shape: Shape, kind: GroupKind, product: usize, tables: &mut Tables) {
    for pair in pairs_of(shape.cells()) {
        let [(row, column), (other_row, other_column)] = pair.map(|it| shape.row_and_column(it));
        if row.abs_diff(other_row) * column.abs_diff(other_column) == product {
            tables.add_group(kind, CellSet::from_iter(pair));
        }
    }
}

fn add_disjoint_groups(tables: &mut Tables) {
    let areas = Vec::from_iter(tables.groups().iter().copied().filter(|it| it.kind.is_area()));
    for index in 0..tables.digits().len() {
        let cells: CellSet = areas.iter().filter_map(|it| it.cells.iter().nth(index)).collect();
        if cells.len() > 1 {
            tables.add_group(GroupKind::Disjoint, cells);
        }
    }
}
