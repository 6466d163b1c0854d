//! An equation as it is told: every number that goes into it, and what is left for the open cells.

use crate::engine::logic::{Candidate, Grid};
use crate::rules::{Cell, CellSet, Digit, Equation, Group, SumKind};

/// The sums of so many cages always fit in a short form.
const FEW_CAGES: usize = 4;
/// The sums of so many cages fit in a short form that takes no filled cells from its totals.
const MOST_CAGES_LISTED: usize = 6;

/// Some open cells, each times a weight, add to a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    /// If all weights have one sign, it is the positive one.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// An open cell, so many times.
    Cell(Cell, usize),
    /// A digit, so many times.
    Digit(Digit, usize),
    Number(usize),
}

/// The cells on one side of an equation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub open: CellSet,
    pub filled: CellSet,
    /// The open cells, and then the digit of each filled one.
    pub terms: Vec<Term>,
    /// What the filled cells come to.
    pub held: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedEquation {
    pub equation: Equation,
    /// The complete groups that it adds, if any, and what they come to.
    pub groups: Vec<Group>,
    pub whole: usize,
    /// The kind of the sums that it uses, each one's first cell and number, and what they come to.
    pub kind: SumKind,
    pub sums: Vec<(Cell, usize)>,
    pub total: usize,
    /// A cage's cells, an arrow's line, or the cells that the rule of 45 leaves over.
    pub added: Side,
    /// An arrow's circle, or the cells that stick out of the groups.
    pub subtracted: Side,
    /// What it says about the open cells.
    pub formula: Formula,
    /// The open cells that have one digit left, and what it says about the others.
    pub known: Vec<Candidate>,
    pub rest: Formula,
}

impl Formula {
    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// What is left for the other cells if the candidate is true.
    pub(super) fn given(&self, candidate: Candidate) -> Self {
        let mut rest = Self { terms: Vec::new(), total: self.total };
        for &(cell, weight) in &self.terms {
            if cell == candidate.cell {
                rest.total -= weight * candidate.digit.value() as i32;
            } else {
                rest.terms.push((cell, weight));
            }
        }
        if rest.terms.iter().all(|&(_, weight)| weight < 0) {
            for (_, weight) in &mut rest.terms {
                *weight = -*weight;
            }
            rest.total = -rest.total;
        }
        rest
    }

    /// Two sides that are equal. Nothing is subtracted, so they read the same from either end.
    pub fn sides(&self) -> [Vec<Term>; 2] {
        let mut left = Vec::new();
        let mut right = Vec::new();
        for &(cell, weight) in &self.terms {
            let side = if weight > 0 { &mut left } else { &mut right };
            side.push(Term::Cell(cell, weight.unsigned_abs() as usize));
        }
        if self.total != 0 {
            let side = if self.total > 0 { &mut right } else { &mut left };
            side.push(Term::Number(self.total.unsigned_abs() as usize));
        }
        [left, right]
    }
}

impl Side {
    /// The cells whose weights have this sign.
    fn new(grid: &Grid, terms: &[(Cell, i32)], sign: i32) -> Self {
        let mut side = Self::default();
        let mut digits = Vec::new();
        for &(cell, weight) in terms.iter().filter(|(_, weight)| weight.signum() == sign) {
            let times = weight.unsigned_abs() as usize;
            if let Some(digit) = grid.board().get(cell) {
                side.filled.insert(cell);
                side.held += times * digit.value();
                digits.push(Term::Digit(digit, times));
            } else {
                side.open.insert(cell);
                side.terms.push(Term::Cell(cell, times));
            }
        }
        side.terms.extend(digits);
        side
    }
}

impl StatedEquation {
    pub(in crate::engine::logic) fn new(grid: &Grid, equation: Equation) -> Self {
        let tables = grid.tables();
        let (terms, _) = equation.terms(tables);
        let groups: Vec<_> = equation.groups(tables).copied().collect();
        let mut sums = Vec::new();
        for sum in equation.sums(tables) {
            if let Some(first) = sum.cells.first() {
                sums.push((first, sum.total.unsigned_abs() as usize));
            }
        }
        sums.sort_by_key(|(first, _)| first.index());
        let open = grid.open_sum(equation);
        let formula = Formula { terms: open.terms, total: open.total };
        Self {
            equation,
            whole: groups.len() * tables.digits().total(),
            groups,
            kind: equation.sums(tables).next().map_or(SumKind::Cage, |sum| sum.kind),
            total: sums.iter().map(|(_, number)| number).sum(),
            sums,
            added: Side::new(grid, &terms, 1),
            subtracted: Side::new(grid, &terms, -1),
            known: Vec::new(),
            rest: formula.clone(),
            formula,
        }
    }

    pub fn is_rule_of_45(&self) -> bool {
        !self.groups.is_empty()
    }

    /// Whether words beside a board add up the sums of its cages one by one.
    pub fn lists_its_cages(&self) -> bool {
        let most = if self.has_filled_cells() { FEW_CAGES } else { MOST_CAGES_LISTED };
        self.sums.len() <= most
    }

    fn has_filled_cells(&self) -> bool {
        !(self.added.filled | self.subtracted.filled).is_empty()
    }

    /// Whether words beside a board leave out the cages' sums, or a subtraction that is hard to spot.
    pub(super) fn skips_arithmetic(&self) -> bool {
        let hides_gap = self.formula.terms.len() > 1 && self.has_filled_cells();
        self.is_rule_of_45() && (hides_gap || !self.lists_its_cages())
    }

    /// The open cells, in the order of the formula.
    pub fn open_cells(&self) -> Vec<CellSet> {
        let mut cells = Vec::new();
        for term in self.formula.sides().into_iter().flatten() {
            if let Term::Cell(cell, _) = term {
                cells.push(CellSet::of(cell));
            }
        }
        cells
    }

    /// The cells that the words of its derivation name.
    pub fn named(&self) -> Vec<CellSet> {
        let mut cells = self.open_cells();
        if self.is_rule_of_45() {
            cells.extend([self.added.filled, self.subtracted.filled]);
        }
        cells
    }
}
