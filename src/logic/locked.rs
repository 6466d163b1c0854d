//! Pointing and claiming: a group's spots for a digit all lie in a second group.

use super::{Detail, Grid, Payoff, Step, Technique};
use crate::rules::{DigitSet, GroupKind};

pub fn pointing(grid: &Grid, payoff: Payoff) -> Option<Step> {
    find(grid, Technique::Pointing, payoff, if payoff == Payoff::Single { 17 } else { 26 })
}

/// Where claiming leaves a single at once, so does some pointing, which is rated lower.
pub fn claiming(grid: &Grid) -> Option<Step> {
    find(grid, Technique::Claiming, Payoff::Any, 28)
}

fn find(grid: &Grid, technique: Technique, payoff: Payoff, rating: u8) -> Option<Step> {
    let shape = grid.shape();
    let groups = shape.complete_groups();
    for &from in groups
        .iter()
        .filter(|from| (from.kind == GroupKind::Box) == (technique == Technique::Pointing))
    {
        for digit in shape.digits() {
            let cells = grid.places(digit) & from.cells;
            if cells.has_at_most_one() {
                continue;
            }
            let removed = shape.common_peers(cells) & grid.places(digit);
            if removed.is_empty() {
                continue;
            }
            let Some(&into) = groups.iter().find(|into| (cells | removed).is_subset(into.cells))
            else {
                continue;
            };
            let mut alike = groups.iter().filter(|other| other.kind == from.kind);
            let single = match payoff {
                Payoff::Any => None,
                Payoff::Single => {
                    alike.find_map(|other| Some((*other, grid.single_left(other, digit, removed)?)))
                }
            };
            if payoff == Payoff::Any || single.is_some() {
                let (single_in, place) = single.unzip();
                let removed = single_in.map_or(removed, |group| removed & group.cells);
                let step = Step::new(
                    technique,
                    rating,
                    cells,
                    DigitSet::of(digit),
                    Detail::Locked { into, single_in },
                );
                return Some(Step {
                    groups: vec![from],
                    place,
                    eliminate: grid.existing(removed, DigitSet::of(digit)),
                    ..step
                });
            }
        }
    }
    None
}
