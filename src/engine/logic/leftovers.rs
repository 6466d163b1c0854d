//! The law of leftovers. Some rows hold each digit as often as so many regions do, so the cells
//! that only the rows have hold the same digits as the cells that only the regions have.

use std::cmp::Reverse;

use super::search::{Flow, PatternSearch};
use super::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group, GroupKind};

/// More lines than this have the same leftovers as the rest of the board, or are no help to a person.
const MOST_LINES: usize = 4;
const MOST_LEFT_OVER: usize = 6;

pub fn find(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    let groups = grid.tables().complete_groups().iter().copied();
    let of_kind =
        |kind| -> Vec<Group> { groups.clone().filter(|group| group.kind == kind).collect() };
    let mut regions = of_kind(GroupKind::Region);
    for count in 1..=MOST_LINES.min(regions.len()) {
        for lines in [GroupKind::Row, GroupKind::Column]
            .map(of_kind)
            .iter()
            .flat_map(|all| all.windows(count))
        {
            let band = union(lines);
            regions.sort_by_key(|group| (Reverse((group.cells & band).len()), group.number));
            let sides = [lines, &regions[..count]];
            if (1..=MOST_LEFT_OVER).contains(&(band - union(sides[1])).len()) {
                for digit in grid.tables().digits() {
                    for side in 0..sides.len() {
                        if let Some(step) = judge(grid, sides, side, digit) {
                            steps.push(step);
                        }
                    }
                }
            }
        }
    }
    search.offer_all(steps)
}

fn union(groups: &[Group]) -> CellSet {
    groups.iter().fold(CellSet::EMPTY, |all, group| all | group.cells)
}

/// What the digit's places in the groups of `sides[side]` show. The lines come first in `sides`.
fn judge(grid: &Grid, sides: [&[Group]; 2], side: usize, digit: Digit) -> Option<Step> {
    let [ours, theirs] = [sides[side], sides[1 - side]].map(union);
    let own = ours - theirs;
    let other = theirs - ours;
    let held = grid.board().cells_holding(digit);
    let places = grid.places(digit);
    if own.meets(held) {
        return None;
    }
    let (place, eliminate) = if !own.meets(places) {
        (None, grid.existing(other, DigitSet::of(digit)))
    } else if other.meets(held) {
        let cell = (places & own).only()?;
        (Some(Candidate { cell, digit }), Vec::new())
    } else {
        return None;
    };
    let technique = Technique::LawOfLeftovers;
    let detail = Detail::Leftovers { lines: sides[0].into(), regions: sides[1].into() };
    let rating = technique.rating().plus(sides[0].len() - 1);
    let groups = sides[side].iter().copied().filter(|group| !group.cells.meets(held)).collect();
    let step = Step::new(technique, rating, own | other, DigitSet::of(digit), detail);
    Some(Step { groups, place, eliminate, ..step })
}
