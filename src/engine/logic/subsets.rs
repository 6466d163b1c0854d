//! Naked and hidden pairs, triples and quads.

use super::search::{Flow, GO_ON, Search};
use super::technique::Form;
use super::{Detail, Step, Technique, combinations};
use crate::rules::{DigitSet, Group};

/// As many cells of a group as they have candidates. Sound in any group, complete or not.
pub fn naked(search: &mut Search, size: usize) -> Flow {
    let technique = match size {
        2 => Technique::NakedPair,
        3 => Technique::NakedTriple,
        _ => Technique::NakedQuad,
    };
    let grid = search.grid;
    for &group in grid.tables().groups() {
        combinations::of_cells(grid, group.cells, size, size, &mut |cells, digits| {
            let eliminate = grid.existing(grid.tables().common_peers(cells), digits);
            if eliminate.is_empty() {
                return GO_ON;
            }
            let step = Step::new(technique, technique.rating(), cells, digits, Detail::NakedSubset);
            search.offer(Step { groups: vec![group], eliminate, ..step })
        })?;
    }
    GO_ON
}

/// As many digits of a complete group as they have spots.
pub fn hidden(search: &mut Search, size: usize, form: Form) -> Flow {
    let technique = match size {
        2 => Technique::HiddenPair,
        3 => Technique::HiddenTriple,
        _ => Technique::HiddenQuad,
    };
    let tables = search.grid.tables();
    let groups = tables.complete_groups().iter();
    groups
        .copied()
        .try_for_each(|it| hidden_in(search, (it, tables.digits()), size, (technique, form)))
}

/// The same among the digits of a quadruple, where it is far easier to see.
pub fn in_quadruples(search: &mut Search) -> Flow {
    let name = (Technique::RequiredDigit, Form::Plain);
    let mut sizes =
        search.grid.quadruples().flat_map(|it| (2..=4).rev().map(move |size| (it, size)));
    sizes.try_for_each(|(quadruple, size)| hidden_in(search, quadruple, size, name))
}

fn hidden_in(
    search: &mut Search,
    (group, needed): (Group, DigitSet),
    size: usize,
    (technique, form): (Technique, Form),
) -> Flow {
    let grid = search.grid;
    let spots = |digit| (DigitSet::of(digit), grid.places(digit) & group.cells);
    combinations::find(needed.iter().map(spots), size, size, &mut |digits, cells| {
        let (mut removed, mut place) = (grid.tables().digits() - digits, None);
        if form == Form::LeavesSingle {
            place = removed.iter().find_map(|digit| grid.single_left(&group, digit, cells));
            let Some(single) = place else { return GO_ON };
            removed = DigitSet::of(single.digit);
        }
        let eliminate = grid.existing(cells, removed);
        if eliminate.is_empty() {
            return GO_ON;
        }
        let detail = Detail::HiddenSubset { single_in: place.and(Some(group)) };
        let step = Step::new(technique, technique.rating_in(form), cells, digits, detail);
        search.offer(Step { groups: vec![group], place, eliminate, ..step })
    })
}
