//! Forcing chains and nets: suppose a candidate, and follow the step's facts to a dead end.

use super::{Claim, Line, StatedEquation, excludes};
use crate::engine::logic::forcing::{self, Inference};
use crate::engine::logic::{Candidate, Fact, Grid};
use crate::rules::{CellSet, DigitSet};

/// The lines that show `target` false. There are none if the facts do not.
pub fn refute(grid: &Grid, facts: &[Fact], target: Candidate) -> Vec<Line> {
    let (proof, mut lines) = (forcing::prove(grid, facts, target).unwrap_or_default(), Vec::new());
    for (&inference, taken) in proof.iter().zip(taken_by_each(grid, &proof)) {
        lines.push(line(grid, inference));
        // Each truth is followed by those of its consequences that are used later.
        let Some(it) = truth(inference) else { continue };
        let cells = CellSet::from_iter(taken.iter().map(|lost| lost.cell)).without(it.cell);
        lines.extend((!cells.is_empty()).then(|| excludes(grid.tables(), Claim::of(it), cells)));
    }
    lines
}

fn truth(inference: Inference) -> Option<Candidate> {
    match inference {
        Inference::Supposed(it) | Inference::Forced(_, Some(it)) => Some(it),
        _ => None,
    }
}

fn line(grid: &Grid, inference: Inference) -> Line {
    match inference {
        Inference::Supposed(it) => Line::Suppose { claim: Claim::of(it), holds: true },
        Inference::Forced(Fact::Cell(cell), left) => {
            let digit = left.map(|it| it.digit);
            let gone = grid.candidates(cell) - DigitSet::from_iter(digit);
            Line::LastDigit { cell, gone, digit }
        }
        Inference::Forced(Fact::Digit(digit, group), left) => {
            let left = CellSet::from_iter(left.map(|it| it.cell));
            Line::LastPlace { group, digit, gone: (group.cells & grid.places(digit)) - left, left }
        }
        Inference::Forced(Fact::Sum(equation), _) => {
            Line::Adds(StatedEquation::new(grid, equation), Vec::new())
        }
        Inference::Refuted(it) => Line::Refuted(it),
    }
}

/// For each inference, the options of later facts that it is the first to make false.
fn taken_by_each(grid: &Grid, proof: &[Inference]) -> Vec<Vec<Candidate>> {
    let mut taken = vec![Vec::new(); proof.len()];
    // The inferences so far that are not inside a refuted supposition.
    let mut standing: Vec<usize> = Vec::new();
    for (index, &inference) in proof.iter().enumerate() {
        match inference {
            Inference::Supposed(_) => {}
            Inference::Forced(fact, left) => {
                for lost in fact.options(grid).into_iter().filter(|&it| Some(it) != left) {
                    let cause = standing.iter().find(|&&earlier| match proof[earlier] {
                        Inference::Refuted(it) => it == lost,
                        other => truth(other).is_some_and(|it| grid.tables().clash(it, lost)),
                    });
                    if let Some(&cause) = cause {
                        taken[cause].push(lost);
                    }
                }
            }
            Inference::Refuted(_) => {
                let is_supposed =
                    |&earlier: &usize| matches!(proof[earlier], Inference::Supposed(_));
                standing.truncate(standing.iter().rposition(is_supposed).unwrap_or(0));
            }
        }
        standing.push(index);
    }
    taken
}
