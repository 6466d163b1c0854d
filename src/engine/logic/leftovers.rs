//! The law of leftovers. Some rows hold each digit as often as so many regions do, so the cells
//! that only the rows have hold the same digits as the cells that only the regions have.

use std::cmp::Reverse;

use super::search::{Flow, Search};
use super::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group, GroupKind};

/// More lines than this have the same leftovers as the rest of the board, or are no help to a person.
const MOST_LINES: usize = 4;
const MOST_LEFT_OVER: usize = 6;

pub fn find(search: &mut Search) -> Flow {
    let (grid, mut steps) = (search.grid, Vec::new());
    let groups = grid.tables().complete_groups().iter().copied();
    let of_kind = |kind| Vec::from_iter(groups.clone().filter(|it| it.kind == kind));
    let mut regions = of_kind(GroupKind::Region);
    for count in 1..=MOST_LINES.min(regions.len()) {
        for lines in
            [GroupKind::Row, GroupKind::Column].map(of_kind).iter().flat_map(|it| it.windows(count))
        {
            let band = union(lines);
            regions.sort_by_key(|it| (Reverse((it.cells & band).len()), it.number));
            let sides = [lines, &regions[..count]];
            if (1..=MOST_LEFT_OVER).contains(&(band - union(sides[1])).len()) {
                let tries =
                    grid.tables().digits().iter().flat_map(|digit| [(digit, 0), (digit, 1)]);
                steps.extend(tries.filter_map(|(digit, side)| judge(grid, sides, side, digit)));
            }
        }
    }
    search.offer_all(steps)
}

fn union(groups: &[Group]) -> CellSet {
    groups.iter().fold(CellSet::EMPTY, |all, group| all | group.cells)
}

/// What the digit's places in the groups of one side show.
fn judge(grid: &Grid, sides: [&[Group]; 2], side: usize, digit: Digit) -> Option<Step> {
    let [ours, theirs] = [sides[side], sides[1 - side]].map(union);
    let (own, other) = (ours - theirs, theirs - ours);
    let (held, places) = (grid.board().cells_holding(digit), grid.places(digit));
    let (place, eliminate) = match (places & own).only() {
        _ if own.meets(held) => return None,
        _ if !own.meets(places) => (None, grid.existing(other, DigitSet::of(digit))),
        Some(cell) if other.meets(held) => (Some(Candidate { cell, digit }), Vec::new()),
        _ => return None,
    };
    let technique = Technique::LawOfLeftovers;
    let detail = Detail::Leftovers { lines: sides[0].into(), regions: sides[1].into() };
    let rating = technique.rating().plus(sides[0].len() - 1);
    let groups = sides[side].iter().copied().filter(|it| !it.cells.meets(held)).collect();
    let step = Step::new(technique, rating, own | other, DigitSet::of(digit), detail);
    Some(Step { groups, place, eliminate, ..step })
}
