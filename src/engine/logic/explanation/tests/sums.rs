//! Checks each reason about a sum, as its words tell it, by trying every way to make the sum.

use super::super::sums::{
    Argument, Case, Combinations, Extreme, Failure, Formula, Misfit, Reason, StatedEquation,
};
use crate::engine::logic::{Candidate, Grid};
use crate::rules::{Cell, CellSet, DigitSet};

/// The digits that each cell has left.
type Left<'a> = &'a dyn Fn(Cell) -> DigitSet;

/// Each choice of what is `left` in the cells that makes the formula true, without a clash.
pub fn ways(grid: &Grid, formula: &Formula, left: Left) -> Vec<Vec<Candidate>> {
    let terms = &formula.terms;
    // Each partial way comes with how much it exceeds the total.
    let mut begun = vec![(Vec::<Candidate>::new(), -formula.total)];
    for (index, &(cell, weight)) in terms.iter().enumerate() {
        let reach: i32 = terms[index + 1..].iter().map(|(_, weight)| 9 * weight.abs()).sum();
        let mut longer = Vec::new();
        for (way, balance) in &begun {
            for digit in left(cell) {
                let option = Candidate { cell, digit };
                let clashes = way.iter().any(|&other| grid.tables().clash(option, other));
                let balance = balance + weight * digit.value() as i32;
                if !clashes && balance.abs() <= reach {
                    longer.push(([&way[..], &[option]].concat(), balance));
                }
            }
        }
        begun = longer;
    }
    begun.into_iter().map(|(way, _)| way).collect()
}

/// The cell's digits that clash with none of the candidates.
fn beside(grid: &Grid, truths: &[Candidate], cell: Cell, digits: DigitSet) -> DigitSet {
    let clashes =
        |digit| truths.iter().any(|&by| grid.tables().clash(by, Candidate { cell, digit }));
    digits.filter(|digit| !clashes(digit))
}

/// What each reason claims is true, and so is what it concludes.
pub fn assert_reasons_hold(grid: &Grid, stated: &StatedEquation, reasons: &[Reason], left: Left) {
    let all_ways = ways(grid, &stated.formula, left);
    for known in &stated.known {
        assert!(left(known.cell).is_subset(DigitSet::of(known.digit)), "{stated:?}");
    }
    let left = &|cell| beside(grid, &stated.known, cell, left(cell));
    for reason in reasons {
        assert!(all_ways.iter().flatten().all(|used| !reason.gone.contains(used)), "{reason:?}");
        let is_true = match reason.argument {
            Argument::Needs(claim) => all_ways.iter().all(|way| {
                way.iter().any(|used| used.digit == claim.digit && claim.cells.contains(used.cell))
            }),
            Argument::Impossible => all_ways.is_empty(),
            Argument::Case(ref case) => is_refuted(grid, case, left),
            _ => follows(grid, &stated.rest, reason, left),
        };
        assert!(is_true, "{reason:?} in {stated:?}");
    }
}

/// Whether an argument that supposes nothing is true, and accounts for all that it rules out.
fn follows(grid: &Grid, formula: &Formula, reason: &Reason, left: Left) -> bool {
    let mut gone = reason.gone.iter();
    let value = |used: Candidate| {
        let weights = formula.terms.iter().filter(|(cell, _)| *cell == used.cell);
        weights.map(|(_, weight)| weight * used.digit.value() as i32).sum::<i32>()
    };
    match reason.argument {
        Argument::Clash(known) => gone.all(|&lost| grid.tables().clash(known, lost)),
        Argument::Remainder(last) => formula.terms.len() == 1 && value(last) == formula.total,
        Argument::Sets(ref sets) => {
            let used: DigitSet = sets.standing().into_iter().flatten().collect();
            are_sorted_out(grid, formula, sets, DigitSet::EMPTY, left)
                && gone.all(|lost| !used.contains(lost.digit))
        }
        Argument::NoSetWith(digit, ref sets) => {
            are_sorted_out(grid, formula, sets, DigitSet::of(digit), left)
                && sets.standing().is_empty()
                && gone.all(|lost| lost.digit == digit)
        }
        Argument::Bound { ref extremes, limit, is_upper } => {
            let others: i32 =
                extremes.iter().flat_map(|side| &side.terms).map(|&(used, _)| value(used)).sum();
            let excess = |own| (others + value(own) - formula.total).signum();
            extremes.iter().all(|side| is_extreme(grid, side, left))
                && gone.all(|&lost| {
                    let is_beyond = (lost.digit.value() > limit.digit.value()) == is_upper;
                    is_beyond && excess(lost) != 0 && excess(lost) != excess(limit)
                })
        }
        Argument::Follows { from, held, cell, ref needed } => {
            let needed: DigitSet = needed.iter().copied().collect();
            let with = |other| if other == from { held } else { grid.tables().digits() - needed };
            left(from).is_subset(held)
                && ways(grid, formula, &with).is_empty()
                && gone.all(|lost| lost.cell == cell && !needed.contains(lost.digit))
        }
        Argument::Unmatched(ref missing) => gone.zip(missing).all(|(&lost, &partner)| {
            value(lost) + value(partner) == formula.total
                && !left(partner.cell).contains(partner.digit)
        }),
        Argument::Twice(digit) => {
            let both = formula.cells().iter().map(|cell| value(Candidate { cell, digit }));
            both.sum::<i32>() == formula.total && gone.all(|lost| lost.digit == digit)
        }
        Argument::Ways(ref listed) => {
            ways(grid, formula, left).iter().all(|way| listed.contains(way))
                && gone.all(|lost| listed.iter().all(|way| !way.contains(lost)))
        }
        Argument::Lacks(cells, digit) => cells.iter().all(|cell| !left(cell).contains(digit)),
        Argument::Case(_) | Argument::Needs(_) | Argument::Impossible => unreachable!("{reason:?}"),
    }
}

fn is_refuted(grid: &Grid, case: &Case, left: Left) -> bool {
    let left = &|cell| {
        let mut digits = beside(grid, &case.supposed, cell, left(cell));
        if let Some(claim) = case.denied
            && claim.cells.contains(cell)
        {
            digits.remove(claim.digit);
        }
        digits
    };
    let is_as_told = match case.failure {
        Failure::Empty(cell) => left(cell).is_empty(),
        Failure::OutOfReach(ref sides) => sides.iter().all(|side| is_extreme(grid, side, left)),
        Failure::OneCell(cell, digits) | Failure::Split(cell, digits) => {
            left(cell).is_subset(digits)
        }
        Failure::TwoCells(cells) => {
            cells.iter().all(|&(cell, digits)| left(cell).is_subset(digits))
        }
        Failure::NoSet(ref sets) => {
            are_sorted_out(grid, &case.formula, sets, DigitSet::EMPTY, left)
                && sets.standing().is_empty()
        }
        Failure::ManyCases => true,
    };
    is_as_told && ways(grid, &case.formula, left).is_empty()
}

/// Whether no choice of digits goes beyond the extreme.
fn is_extreme(grid: &Grid, extreme: &Extreme, left: Left) -> bool {
    let terms: Vec<_> =
        extreme.terms.iter().map(|&(used, times)| (used.cell, times as i32)).collect();
    let reached =
        extreme.terms.iter().map(|(used, times)| (used.digit.value() * times) as i32).sum();
    let highest = terms.iter().map(|(_, times)| 9 * times).sum();
    let mut beyond =
        if extreme.is_least { 0..reached } else { reached + 1..i32::saturating_add(highest, 1) };
    beyond.all(|total| ways(grid, &Formula { terms: terms.clone(), total }, left).is_empty())
}

/// Whether every set that makes the total, and has the `wanted` digits, is listed or rightly dismissed.
fn are_sorted_out(
    grid: &Grid,
    formula: &Formula,
    sorted: &Combinations,
    wanted: DigitSet,
    left: Left,
) -> bool {
    let cells = formula.cells();
    let places = |digits| -> CellSet { cells.filter(|cell| left(cell).meets(digits)) };
    let mut all = grid.tables().digits().combinations(cells.len(), formula.total);
    all.retain(|&set| wanted.is_subset(set));
    let is_misfit = |&(set, misfit): &(DigitSet, Misfit)| match misfit {
        Misfit::Cell(cell) => !left(cell).meets(set),
        Misfit::Crowded(digits, room) => {
            digits.is_subset(set) && places(digits).is_subset(room) && room.len() < digits.len()
        }
    };
    cells.iter().all(|cell| cells.without(cell).is_subset(grid.tables().peers(cell)))
        && places(sorted.absent).is_empty()
        && all.iter().all(|set| set.meets(sorted.absent) || sorted.sets.contains(set))
        && sorted.misfits.iter().all(is_misfit)
}
