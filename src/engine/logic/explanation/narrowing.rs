//! Forcing chains and nets under pairs and sums.

use super::{Claim, Line, Pairing, StatedEquation, Statement, excludes};
use crate::engine::logic::narrowing::{self, Inference, Reason};
use crate::engine::logic::{Candidate, Fact, Grid};
use crate::rules::{CellSet, DigitSet};

/// What comes between the supposition and the conclusion of the short form.
pub fn summary(grid: &Grid, facts: &[Fact], target: Candidate) -> Option<Statement> {
    let dead_end = narrowing::prove(grid, facts, target)?.last()?.fact?;
    let cells =
        if matches!(dead_end, Fact::Digit(..)) { CellSet::EMPTY } else { dead_end.scope(grid).0 };
    Some(Statement::Narrows { dead_end, cells })
}

/// The lines that show `target` false. There are none if the facts do not.
pub fn refute(grid: &Grid, facts: &[Fact], target: Candidate) -> Vec<Line> {
    let Some(proof) = narrowing::prove(grid, facts, target) else { return Vec::new() };
    let told = |it| opening(grid, it, target).into_iter().chain(consequences(grid, it));
    proof.iter().flat_map(told).chain([Line::Refuted(target)]).collect()
}

fn opening(grid: &Grid, inference: &Inference, target: Candidate) -> Option<Line> {
    Some(match (inference.fact, inference.reason) {
        (None, _) => Line::Suppose { claim: Claim::of(target), holds: true },
        (Some(Fact::Digit(_, group)), Reason::Places(digit, left)) => {
            Line::LastPlace { group, digit, gone: (group.cells & grid.places(digit)) - left, left }
        }
        (Some(Fact::Sum(equation)), Reason::Places(digit, cells)) => {
            Line::Needs(StatedEquation::new(grid, equation), Claim { digit, cells })
        }
        (Some(Fact::Sum(equation)), _) => {
            Line::Adds(StatedEquation::new(grid, equation), inference.gone.clone())
        }
        (_, Reason::Digits(cell, left)) if left.has_at_most_one() => {
            Line::LastDigit { cell, gone: grid.candidates(cell) - left, digit: left.first() }
        }
        _ => return None,
    })
}

/// What it takes from other cells: through their groups, and then through pairs.
fn consequences(grid: &Grid, Inference { reason, gone, .. }: &Inference) -> Vec<Line> {
    let (cells, held) = match *reason {
        Reason::Digits(cell, digits) => (CellSet::of(cell), digits),
        Reason::Places(digit, cells) => (cells, DigitSet::of(digit)),
        Reason::Ways => return Vec::new(),
    };
    let seen = grid.tables().common_peers(cells);
    let (repeats, paired): (Vec<Candidate>, Vec<_>) =
        gone.iter().partition(|it| held.only() == Some(it.digit) && seen.contains(it.cell));
    let repeating: CellSet = repeats.iter().map(|it| it.cell).collect();
    let claim = held.only().filter(|_| !repeating.is_empty()).map(|digit| Claim { digit, cells });
    let mut lines = Vec::from_iter(claim.map(|claim| excludes(grid.tables(), claim, repeating)));
    for cell in paired.iter().map(|it| it.cell).collect::<CellSet>() - cells {
        let gone = paired.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        lines.extend(
            cells.only().map(|from| Line::Paired(Pairing::new(grid, from, held, cell, gone))),
        );
    }
    lines
}
