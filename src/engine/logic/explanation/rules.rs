//! Steps that rest on a pair, a sum or a jigsaw's leftovers.

use super::{Claim, Statement};
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Equation, Group, Relation, SumKind};

/// More combinations than this do not fit a sentence.
const MOST_COMBINATIONS: usize = 4;
const MOST_MISSING: usize = 3;

/// As `from` holds one of `held`, the rules between the two take `gone` from `cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub from: Cell,
    pub held: DigitSet,
    pub cell: Cell,
    pub gone: DigitSet,
    /// As `from` sees them.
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
        let mut relations = Vec::from_iter(pairs.map(|pair| pair.relation));
        relations.dedup();
        Self { from, held, cell, gone, relations }
    }

    pub fn named(&self) -> Vec<CellSet> {
        [self.from, self.cell].map(CellSet::of).into()
    }
}

impl StatedEquation {
    pub(super) fn new(grid: &Grid, equation: Equation) -> Self {
        let (tables, mut sides) = (grid.tables(), [Vec::new(), Vec::new()]);
        let ((terms, difference), mut filled) = (equation.terms(tables), [0, 0]);
        for &(cell, weight) in &terms {
            let (side, times) = (usize::from(weight < 0), weight.unsigned_abs() as usize);
            match grid.board().get(cell) {
                Some(digit) => filled[side] += times * digit.value(),
                None => sides[side].push(Term::Cell(cell, times)),
            }
        }
        let stated = (usize::from(difference > 0), difference.unsigned_abs() as usize);
        for (side, number) in [(0, filled[0]), (1, filled[1]), stated] {
            sides[side].extend((number > 0).then_some(Term::Number(number)));
        }
        if !matches!(sides[0][..], [Term::Cell(..), ..]) {
            sides.reverse();
        }
        let groups = Vec::from_iter(equation.groups(tables).copied());
        Self {
            equation,
            whole: groups.len() * tables.digits().total(),
            groups,
            kind: equation.sums(tables).next().map_or(SumKind::Cage, |sum| sum.kind),
            sums: equation.sums(tables).count(),
            total: equation.sums(tables).map(|sum| sum.total as usize).sum(),
            has_innies: terms.iter().any(|it| it.1 > 0),
            has_outies: terms.iter().any(|it| it.1 < 0),
            sides,
        }
    }

    pub fn named(&self) -> Vec<CellSet> {
        let cell = |term: &Term| {
            if let Term::Cell(cell, _) = *term { Some(CellSet::of(cell)) } else { None }
        };
        self.sides.iter().flatten().filter_map(cell).collect()
    }
}

pub fn of_sum(step: &Step, grid: &Grid, equation: Equation) -> Vec<Statement> {
    let adds = Statement::Adds(StatedEquation::new(grid, equation));
    if let Some(it) = step.place {
        return vec![adds, Statement::Is(it)];
    }
    let mut sets = grid.open_sum(equation).possible(grid.tables(), grid.all_candidates());
    sets.take_if(|sets| sets.len() > MOST_COMBINATIONS);
    let is_outside = |it: &Candidate| !step.digits.contains(it.digit);
    let conclusion = match sets.is_some() && step.eliminate.iter().all(is_outside) {
        true => Statement::NothingElse,
        false => match missing_partners(step, grid, equation) {
            missing if missing.is_empty() => Statement::NoWay(step.eliminate.clone()),
            missing => Statement::Unmatched { missing, gone: step.eliminate.clone() },
        },
    };
    [Some(adds), sets.map(Statement::Combinations), Some(conclusion)]
        .into_iter()
        .flatten()
        .collect()
}

/// In a sum of two cells, what the other cell would need for each candidate that goes. Empty unless
/// that is the whole reason, and short to tell.
fn missing_partners(step: &Step, grid: &Grid, equation: Equation) -> Vec<Candidate> {
    let sum = grid.open_sum(equation);
    let ([(a, _), (b, _)], Some(_)) = (&sum.terms[..], &sum.combinations) else {
        return Vec::new();
    };
    let partner = |it: &Candidate| {
        let digit = Digit::new(usize::try_from(sum.total - it.digit.value() as i32).ok()?)?;
        let is_possible = digit != it.digit && grid.tables().digits().contains(digit);
        is_possible.then_some(Candidate { cell: if it.cell == *a { *b } else { *a }, digit })
    };
    let missing = Vec::from_iter(step.eliminate.iter().filter_map(partner));
    let are_gone = missing.iter().all(|it| !grid.candidates(it.cell).contains(it.digit));
    if are_gone && missing.len() <= MOST_MISSING { missing } else { Vec::new() }
}

pub fn of_required(step: &Step, grid: &Grid, equation: Equation, cells: CellSet) -> Vec<Statement> {
    let needs = step.digits.iter().map(|digit| Statement::Needs(Claim { digit, cells }));
    let seeing = Statement::Seeing { cells, digits: step.digits };
    [Statement::Adds(StatedEquation::new(grid, equation))]
        .into_iter()
        .chain(needs)
        .chain([seeing])
        .collect()
}

pub fn of_partners(step: &Step, grid: &Grid, sources: CellSet) -> Vec<Statement> {
    if step.technique == Technique::ThermometerRange {
        return sources.iter().flat_map(|from| range(step, grid, from)).flatten().collect();
    }
    let pairings = sources.iter().filter_map(|from| {
        let cell = step.cells.without(from).first()?;
        Some(Pairing::new(grid, from, grid.candidates(from), cell, step.eliminated(cell)))
    });
    let pairings = Vec::from_iter(pairings);
    let opening = pairings.first().cloned().map(Statement::Related);
    opening.into_iter().chain(pairings.into_iter().map(Statement::Unpartnered)).collect()
}

fn range(step: &Step, grid: &Grid, from: Cell) -> Option<[Statement; 2]> {
    let (held, mut limits, mut rises) = (grid.candidates(from), Vec::<(Cell, Digit)>::new(), true);
    for pair in grid.tables().pairs(from).iter().filter(|pair| pair.relation.is_on_thermometer()) {
        let (allowed, gone) = (pair.partners_of(held), step.eliminated(pair.other));
        if !gone.is_empty() && !gone.meets(allowed) && limits.iter().all(|it| it.0 != pair.other) {
            rises = matches!(pair.relation, Relation::Rises(_));
            limits.push((pair.other, if rises { allowed.first()? } else { allowed.last()? }));
        }
    }
    limits.sort_by_key(|(_, digit)| if rises { digit.index() } else { usize::MAX - digit.index() });
    let it = Candidate { cell: from, digit: if rises { held.first()? } else { held.last()? } };
    Some([Statement::Bound { it, rises }, Statement::Limits { limits, rises }])
}

pub fn of_leftovers(
    step: &Step,
    grid: &Grid,
    lines: &[Group],
    regions: &[Group],
) -> Vec<Statement> {
    let Some(digit) = step.digits.first() else { return Vec::new() };
    let inside = step.cells & lines.iter().flat_map(|it| it.cells).collect();
    let sides = [inside, step.cells - inside];
    let changed = step.place.iter().chain(&step.eliminate).map(|it| it.cell).collect();
    let [known, other] = if sides[0].meets(changed) { [sides[1], sides[0]] } else { sides };
    let holder = (known & grid.board().cells_holding(digit)).first();
    let opening = Statement::Leftovers { lines: lines.into(), regions: regions.into(), sides };
    match step.place.zip(holder) {
        Some((it, cell)) => vec![
            opening,
            Statement::Mirrors { held: Candidate { cell, digit }, other },
            Statement::Is(it),
        ],
        None => {
            let not = Statement::Not { cells: changed, digits: step.digits };
            vec![opening, Statement::Absent { cells: known, digit }, not]
        }
    }
}
