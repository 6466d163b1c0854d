//! Steps that rest on a pair, a sum or a jigsaw's leftovers.

use std::cmp::Reverse;

use super::{Claim, Statement};
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Equation, Group, Relation, SumKind};

/// More combinations than this do not fit a sentence.
const MOST_COMBINATIONS: usize = 4;
/// More missing partners than this do not fit a sentence.
const MOST_MISSING: usize = 3;

/// As `from` holds one of `held`, the rules between the two take `gone` from `cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub from: Cell,
    pub held: DigitSet,
    pub cell: Cell,
    pub gone: DigitSet,
    /// The rules between the two cells, read in the direction from `from` to `cell`.
    pub relations: Vec<Relation>,
}

/// An equation as it is told: where it comes from, and two sides that are equal. Nothing is
/// subtracted, so it reads the same from either end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedEquation {
    pub equation: Equation,
    /// The complete groups that it adds, if any, and what they come to.
    pub groups: Vec<Group>,
    pub whole: usize,
    /// The kind of the sums that it uses, their number, and what they come to.
    pub kind: SumKind,
    pub sums: usize,
    pub total: usize,
    /// Whether those sums leave cells of the groups out, and whether they stick out of them.
    pub has_innies: bool,
    pub has_outies: bool,
    pub sides: [Vec<Term>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// An open cell, so many times.
    Cell(Cell, usize),
    Number(usize),
}

impl Pairing {
    pub(super) fn new(grid: &Grid, from: Cell, held: DigitSet, cell: Cell, gone: DigitSet) -> Self {
        let pairs = grid.tables().pairs(from).iter().filter(|pair| pair.other == cell);
        let mut relations: Vec<_> = pairs.map(|pair| pair.relation).collect();
        relations.dedup();
        Self { from, held, cell, gone, relations }
    }

    pub fn named(&self) -> Vec<CellSet> {
        [self.from, self.cell].map(CellSet::of).into()
    }
}

impl StatedEquation {
    pub(super) fn new(grid: &Grid, equation: Equation) -> Self {
        let tables = grid.tables();
        let (terms, difference) = equation.terms(tables);
        let sides = sides_of(grid, &terms, difference);
        let groups: Vec<_> = equation.groups(tables).copied().collect();
        Self {
            equation,
            whole: groups.len() * tables.digits().total(),
            groups,
            kind: equation.sums(tables).next().map_or(SumKind::Cage, |sum| sum.kind),
            sums: equation.sums(tables).count(),
            total: equation.sums(tables).map(|sum| sum.total as usize).sum(),
            has_innies: terms.iter().any(|&(_, weight)| weight > 0),
            has_outies: terms.iter().any(|&(_, weight)| weight < 0),
            sides,
        }
    }

    pub fn named(&self) -> Vec<CellSet> {
        let mut cells = Vec::new();
        for term in self.sides.iter().flatten() {
            if let Term::Cell(cell, _) = *term {
                cells.push(CellSet::of(cell));
            }
        }
        cells
    }
}

/// Writes "the weighted cells add up to `difference`" as two sides with nothing subtracted.
fn sides_of(grid: &Grid, terms: &[(Cell, i32)], difference: i32) -> [Vec<Term>; 2] {
    const LEFT: usize = 0;
    const RIGHT: usize = 1;
    let mut sides = [Vec::new(), Vec::new()];
    let mut filled = [0, 0];
    for &(cell, weight) in terms {
        let side = if weight < 0 { RIGHT } else { LEFT };
        let times = weight.unsigned_abs() as usize;
        match grid.board().get(cell) {
            Some(digit) => filled[side] += times * digit.value(),
            None => sides[side].push(Term::Cell(cell, times)),
        }
    }
    for side in [LEFT, RIGHT] {
        if filled[side] > 0 {
            sides[side].push(Term::Number(filled[side]));
        }
    }
    if difference != 0 {
        let side = if difference > 0 { RIGHT } else { LEFT };
        sides[side].push(Term::Number(difference.unsigned_abs() as usize));
    }
    // The equation should open with a cell.
    if !matches!(sides[LEFT].first(), Some(Term::Cell(..))) {
        sides.reverse();
    }
    sides
}

pub fn of_sum(step: &Step, grid: &Grid, equation: Equation) -> Vec<Statement> {
    let adds = Statement::Adds(StatedEquation::new(grid, equation));
    if let Some(candidate) = step.place {
        return vec![adds, Statement::Is(candidate)];
    }
    let mut statements = vec![adds];
    let sets = grid.open_sum(equation).possible(grid.tables(), grid.all_candidates());
    if let Some(sets) = sets
        && sets.len() <= MOST_COMBINATIONS
    {
        statements.push(Statement::Combinations(sets));
        let removes_only_other_digits =
            step.eliminate.iter().all(|gone| !step.digits.contains(gone.digit));
        if removes_only_other_digits {
            statements.push(Statement::NothingElse);
            return statements;
        }
    }
    let gone = step.eliminate.clone();
    let missing = missing_partners(step, grid, equation);
    if missing.is_empty() {
        statements.push(Statement::NoWay(gone));
    } else {
        statements.push(Statement::Unmatched { missing, gone });
    }
    statements
}

/// In a sum of two cells, what the other cell would need for each candidate that goes. Empty unless
/// that is the whole reason, and short to tell.
fn missing_partners(step: &Step, grid: &Grid, equation: Equation) -> Vec<Candidate> {
    let sum = grid.open_sum(equation);
    let [(first, _), (second, _)] = sum.terms[..] else { return Vec::new() };
    if sum.combinations.is_none() {
        return Vec::new();
    }
    let mut missing = Vec::new();
    for gone in &step.eliminate {
        let cell = if gone.cell == first { second } else { first };
        if let Ok(value) = usize::try_from(sum.total - gone.digit.value() as i32)
            && let Some(digit) = Digit::new(value)
            && digit != gone.digit
            && grid.tables().digits().contains(digit)
        {
            missing.push(Candidate { cell, digit });
        }
    }
    let are_gone =
        missing.iter().all(|partner| !grid.candidates(partner.cell).contains(partner.digit));
    if are_gone && missing.len() <= MOST_MISSING { missing } else { Vec::new() }
}

pub fn of_required(step: &Step, grid: &Grid, equation: Equation, cells: CellSet) -> Vec<Statement> {
    let mut statements = vec![Statement::Adds(StatedEquation::new(grid, equation))];
    for digit in step.digits {
        statements.push(Statement::Needs(Claim { digit, cells }));
    }
    statements.push(Statement::Seeing { cells, digits: step.digits });
    statements
}

pub fn of_partners(step: &Step, grid: &Grid, sources: CellSet) -> Vec<Statement> {
    if step.technique == Technique::ThermometerRange {
        return sources.iter().filter_map(|from| range(step, grid, from)).flatten().collect();
    }
    let mut statements = Vec::new();
    for from in sources {
        let Some(cell) = step.cells.without(from).first() else { continue };
        let pairing = Pairing::new(grid, from, grid.candidates(from), cell, step.eliminated(cell));
        if statements.is_empty() {
            statements.push(Statement::Related(pairing.clone()));
        }
        statements.push(Statement::Unpartnered(pairing));
    }
    statements
}

/// The bound of the cell `from`, and the limits that it sets along its thermometers.
fn range(step: &Step, grid: &Grid, from: Cell) -> Option<[Statement; 2]> {
    let held = grid.candidates(from);
    let mut limits: Vec<(Cell, Digit)> = Vec::new();
    let mut rises = true;
    for pair in grid.tables().pairs(from).iter().filter(|pair| pair.relation.is_on_thermometer()) {
        let allowed = pair.partners_of(held);
        let gone = step.eliminated(pair.other);
        let is_listed = limits.iter().any(|&(cell, _)| cell == pair.other);
        if !gone.is_empty() && !gone.meets(allowed) && !is_listed {
            rises = matches!(pair.relation, Relation::Rises(_));
            limits.push((pair.other, if rises { allowed.first()? } else { allowed.last()? }));
        }
    }
    if rises {
        limits.sort_by_key(|(_, digit)| digit.index());
    } else {
        limits.sort_by_key(|(_, digit)| Reverse(digit.index()));
    }
    let bound = Candidate { cell: from, digit: if rises { held.first()? } else { held.last()? } };
    Some([Statement::Bound { candidate: bound, rises }, Statement::Limits { limits, rises }])
}

pub fn of_leftovers(
    step: &Step,
    grid: &Grid,
    lines: &[Group],
    regions: &[Group],
) -> Vec<Statement> {
    let Some(digit) = step.digits.first() else { return Vec::new() };
    let inside = step.cells & lines.iter().flat_map(|line| line.cells).collect();
    let sides = [inside, step.cells - inside];
    let changed =
        step.place.iter().chain(&step.eliminate).map(|candidate| candidate.cell).collect();
    let [known, other] = if sides[0].meets(changed) { [sides[1], sides[0]] } else { sides };
    let holder = (known & grid.board().cells_holding(digit)).first();
    let opening = Statement::Leftovers { lines: lines.into(), regions: regions.into(), sides };
    match step.place.zip(holder) {
        Some((candidate, cell)) => vec![
            opening,
            Statement::Mirrors { held: Candidate { cell, digit }, other },
            Statement::Is(candidate),
        ],
        None => {
            let not = Statement::Not { cells: changed, digits: step.digits };
            vec![opening, Statement::Absent { cells: known, digit }, not]
        }
    }
}
