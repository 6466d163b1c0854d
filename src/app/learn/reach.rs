//! Whether a digit or an elimination follows from a position before any other digit is placed.

use crate::engine::logic::{Candidate, Grid, Rating, Step, Technique, instances, refutation};

/// An answer may rest on so many rounds of eliminations, each of which builds on the last.
const MOST_ROUNDS: usize = 6;
/// Once a digit can be placed, eliminations do the work of placing it. So only this many rounds
/// have one, or every cell would come within reach.
const MOST_ROUNDS_WITH_A_DIGIT: usize = 2;
/// Those eliminations may be this hard, or as hard as the position's own technique.
const PLAIN_WORK: Rating = Rating(44);

/// What an answer says of its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    Place,
    RuleOut,
}

/// The step that gives the answer, and the position in which it does. `own` is the technique that
/// the position was chosen for.
pub fn proof(
    start: &Grid,
    own: Technique,
    kind: AnswerKind,
    answer: Candidate,
) -> Option<(Step, Grid)> {
    let gives_answer = |step: &Step| match kind {
        AnswerKind::Place => step.place == Some(answer),
        AnswerKind::RuleOut => {
            step.eliminate.contains(&answer) || is_displaced(answer, step, start)
        }
    };
    let ceiling = own.rating().max(PLAIN_WORK);
    let mut grid = start.clone();
    let mut rounds_with_a_digit = 0;
    for round in 0..=MOST_ROUNDS {
        let mut next = grid.clone();
        let mut has_digit = false;
        for technique in Technique::ALL {
            let is_plain = technique.rating() <= ceiling;
            // The other master techniques take too long to list.
            let is_listed = technique == own || !technique.is_master();
            if !is_listed || (round > 0 && (!is_plain || technique.is_master())) {
                continue;
            }
            for step in instances(&grid, technique) {
                if gives_answer(&step) {
                    return Some((step, grid));
                }
                has_digit |= step.place.is_some();
                if is_plain {
                    next.apply(&Step { place: None, ..step });
                }
            }
        }
        rounds_with_a_digit += usize::from(has_digit);
        if next == grid || rounds_with_a_digit == MOST_ROUNDS_WITH_A_DIGIT {
            break;
        }
        grid = next;
    }
    if own.is_master() && kind == AnswerKind::RuleOut && start.tables().has_only_groups() {
        let step = refutation(start, answer, own == Technique::NestedForcingNet)?;
        return Some((step, start.clone()));
    }
    None
}

/// Whether the step's digit leaves no room for the candidate.
fn is_displaced(candidate: Candidate, step: &Step, grid: &Grid) -> bool {
    let Some(placed) = step.place else { return false };
    if placed.cell == candidate.cell {
        placed.digit != candidate.digit
    } else {
        grid.tables().clashing(placed, candidate.digit).contains(candidate.cell)
    }
}
