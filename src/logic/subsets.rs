//! Naked and hidden pairs, triples and quads.

use super::{Detail, Grid, Payoff, Step, Technique, combinations};
use crate::rules::DigitSet;

/// As many cells of a group as they have candidates. Sound in any group, complete or not.
pub fn naked(grid: &Grid, size: usize) -> Option<Step> {
    let (technique, rating) = match size {
        2 => (Technique::NakedPair, 30),
        3 => (Technique::NakedTriple, 36),
        _ => (Technique::NakedQuad, 50),
    };
    grid.shape().groups().iter().find_map(|&group| {
        combinations::of_cells(grid, group.cells, size, size, &mut |cells, digits| {
            let eliminate = grid.existing(grid.shape().common_peers(cells), digits);
            let step = Step::new(technique, rating, cells, digits, Detail::NakedSubset);
            (!eliminate.is_empty()).then(|| Step { groups: vec![group], eliminate, ..step })
        })
    })
}

/// As many digits of a complete group as they have spots.
pub fn hidden(grid: &Grid, size: usize, payoff: Payoff) -> Option<Step> {
    let (technique, rating) = match (size, payoff) {
        (2, Payoff::Single) => (Technique::HiddenPair, 20),
        (2, Payoff::Any) => (Technique::HiddenPair, 34),
        (3, Payoff::Single) => (Technique::HiddenTriple, 25),
        (3, Payoff::Any) => (Technique::HiddenTriple, 40),
        _ => (Technique::HiddenQuad, 54),
    };
    let all = grid.shape().digits();
    grid.shape().complete_groups().iter().find_map(|&group| {
        let spots: Vec<_> = all
            .iter()
            .map(|digit| (DigitSet::of(digit), grid.places(digit) & group.cells))
            .collect();
        combinations::find(&spots, size, size, &mut |digits, cells| {
            let place = match payoff {
                Payoff::Any => None,
                Payoff::Single => Some(
                    (all - digits)
                        .iter()
                        .find_map(|digit| grid.single_left(&group, digit, cells))?,
                ),
            };
            let removed = place.map_or(all - digits, |place| DigitSet::of(place.digit));
            let eliminate = grid.existing(cells, removed);
            let step = Step::new(
                technique,
                rating,
                cells,
                digits,
                Detail::HiddenSubset { single_in: place.and(Some(group)) },
            );
            (!eliminate.is_empty()).then(|| Step { groups: vec![group], place, eliminate, ..step })
        })
    })
}
