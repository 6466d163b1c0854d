//! Pointing and claiming: a group's spots for a digit all lie in a second group.

use super::search::{Flow, GO_ON, Search};
use super::table::Form;
use super::{Detail, Step, Technique};
use crate::rules::{DigitSet, GroupKind};

pub fn find(search: &mut Search, technique: Technique, form: Form) -> Flow {
    let grid = search.grid;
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
            let single = match form {
                Form::LeavesSingle => {
                    alike.find_map(|other| Some((*other, grid.single_left(other, digit, removed)?)))
                }
                _ => None,
            };
            if form == Form::Plain || single.is_some() {
                let (single_in, place) = single.unzip();
                let removed = single_in.map_or(removed, |group| removed & group.cells);
                let step = Step::new(
                    technique,
                    technique.rating_in(form),
                    cells,
                    DigitSet::of(digit),
                    Detail::Locked { into, single_in },
                );
                search.offer(Step {
                    groups: vec![from],
                    place,
                    eliminate: grid.existing(removed, DigitSet::of(digit)),
                    ..step
                })?;
            }
        }
    }
    GO_ON
}
