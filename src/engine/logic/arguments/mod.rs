//! The arguments that setters intend. Hints prefer them to a forcing chain. Ratings never use them,
//! because levels, seeds and dailies rest on the ratings.

mod alternation;
mod colour;
mod counts;
mod equal_cells;
mod halves;
mod pieces;
mod proof;
mod quadruples;
mod renbans;
mod same_digits;
mod squeezes;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use serde::{Deserialize, Serialize};

pub use colour::{Ending, Link};
pub use counts::{Count, Share};
pub use halves::Half;
pub use pieces::{Bond, Piece};

use super::finders::{Finder, row};
use super::technique::PatternForm::{Groups, Plain};
use super::{Candidate, Detail, Step, Technique};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group};

/// Easiest first, as `FINDERS` is.
pub(super) const ARGUMENTS: &[Finder] = &[
    row(&[Technique::RepeatedDigit], Plain, quadruples::find),
    row(&[Technique::RenbanRun], Plain, renbans::find),
    row(&[Technique::Squeeze], Plain, squeezes::find),
    row(&[Technique::HighAndLow], Plain, counts::high_and_low),
    row(&[Technique::OddAndEven], Plain, counts::odd_and_even),
    row(&[Technique::SameDigits], Plain, |s| same_digits::find(s, 2)),
    row(&[Technique::UsedUpDigits], Plain, counts::used_up),
    row(&[Technique::EqualCells], Plain, equal_cells::find),
    row(&[Technique::SameDigits], Groups(3), |s| same_digits::find(s, 3)),
    row(&[Technique::CorneredDigit], Plain, equal_cells::cornered),
    row(&[Technique::SameDigits], Groups(4), |s| same_digits::find(s, 4)),
];

/// What an argument needs beyond its step's groups, cells and digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// The quadruple lists the digit more than once, and these are the only sets of cells for it.
    Repeats { quadruple: Group, digit: Digit, ways: Vec<CellSet> },
    /// The quadruple's digits, counted with their repeats, are as many as their places.
    Fills { quadruple: Group },
    /// The renban holds one of these runs. If a digit is `required`, every run has it.
    Runs { renban: Group, runs: Vec<DigitSet>, required: Option<Digit> },
    /// Each of these digits in the cell would leave `others`, which see each other, too few digits.
    TooFewDigits { cell: Cell, others: CellSet, cases: Vec<(Digit, DigitSet)> },
    /// The candidate would leave the step's digits too few places in the group: those `left`.
    TooFewPlaces { candidate: Candidate, group: Group, left: CellSet },
    /// The count uses up its digits, or leaves a `target` too few of them for some of its ways.
    UsesUp { count: Count, target: Option<Share> },
    /// The two sides of a line hold opposite halves. With `half` on the first side, the count would
    /// need more digits than it has.
    Alternates { sides: [CellSet; 2], half: Half, count: Count },
    /// The links follow the digit of `start`, whichever of the `followed` digits it is.
    Follows { start: Cell, followed: DigitSet, links: Vec<Link>, ending: Ending },
    /// The step's groups hold its digit as often as the `covers` do, and only inside them.
    SameDigits { covers: Vec<Group> },
}

impl Argument {
    /// Its step at the technique's plain rating, with no groups or effect yet.
    fn step(self, technique: Technique, cells: CellSet, digits: DigitSet) -> Step {
        Step::new(technique, technique.rating(), cells, digits, Detail::Argument(Box::new(self)))
    }
}

/// Each way to choose `size` of the digits.
fn subsets(digits: DigitSet, size: usize) -> Vec<DigitSet> {
    if size == 0 {
        return vec![DigitSet::EMPTY];
    }
    let mut found = Vec::new();
    let mut later = digits;
    for digit in digits {
        later.remove(digit);
        for rest in subsets(later, size - 1) {
            found.push(rest | DigitSet::of(digit));
        }
    }
    found
}

/// Adds the step unless the earlier ones, which are simpler, already rule out all that it does.
fn add_if_new(steps: &mut Vec<Step>, step: Step) {
    let is_known = |gone: &Candidate| steps.iter().any(|known| known.eliminate.contains(gone));
    if !step.eliminate.iter().all(is_known) {
        steps.push(step);
    }
}
