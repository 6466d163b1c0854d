//! A cell with one candidate, or a digit with one cell.

use super::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{CellSet, DigitSet, Group, GroupKind};

fn single(technique: Technique, rating: u8, group: Option<Group>, place: Candidate) -> Step {
    let step = Step::new(
        technique,
        rating,
        CellSet::of(place.cell),
        DigitSet::of(place.digit),
        Detail::Single,
    );
    Step { groups: Vec::from_iter(group), place: Some(place), ..step }
}

pub fn last_cell(grid: &Grid) -> Option<Step> {
    grid.shape().complete_groups().iter().find_map(|&group| {
        let cell = (group.cells & grid.open()).only()?;
        let digit = grid.candidates(cell).only()?;
        Some(single(Technique::LastCell, 10, Some(group), Candidate { cell, digit }))
    })
}

/// Boxes first: the eye finds those more easily.
pub fn hidden(grid: &Grid) -> Option<Step> {
    let digits = grid.shape().digits();
    for (in_box, rating) in [(true, 12), (false, 15)] {
        for &group in grid.shape().complete_groups() {
            if (group.kind == GroupKind::Box) != in_box {
                continue;
            }
            for digit in digits {
                if let Some(cell) = (grid.places(digit) & group.cells).only() {
                    return Some(single(
                        Technique::HiddenSingle,
                        rating,
                        Some(group),
                        Candidate { cell, digit },
                    ));
                }
            }
        }
    }
    None
}

pub fn naked(grid: &Grid) -> Option<Step> {
    grid.open().iter().find_map(|cell| {
        let digit = grid.candidates(cell).only()?;
        Some(single(Technique::NakedSingle, 23, None, Candidate { cell, digit }))
    })
}
