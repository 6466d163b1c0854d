//! Naked and hidden pairs, triples and quads.

use super::search::{Flow, GO_ON, PatternSearch};
use super::technique::PatternForm;
use super::{Detail, Step, Technique, combinations};
use crate::rules::{DigitSet, Group};

/// As many cells of a group as they have candidates. Sound in any group, complete or not.
pub fn naked(search: &mut PatternSearch, size: usize) -> Flow {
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
pub fn hidden(search: &mut PatternSearch, size: usize, form: PatternForm) -> Flow {
    let technique = match size {
        2 => Technique::HiddenPair,
        3 => Technique::HiddenTriple,
        _ => Technique::HiddenQuad,
    };
    let tables = search.grid.tables();
    for &group in tables.complete_groups() {
        hidden_in(search, group, tables.digits(), size, technique, form)?;
    }
    GO_ON
}

/// The same among the digits of a quadruple, where it is far easier to see.
pub fn in_quadruples(search: &mut PatternSearch) -> Flow {
    for (group, needed) in search.grid.quadruples() {
        for size in (2..=4).rev() {
            hidden_in(search, group, needed, size, Technique::RequiredDigit, PatternForm::Plain)?;
        }
    }
    GO_ON
}

fn hidden_in(
    search: &mut PatternSearch,
    group: Group,
    needed: DigitSet,
    size: usize,
    technique: Technique,
    form: PatternForm,
) -> Flow {
    let grid = search.grid;
    let spots = |digit| (DigitSet::of(digit), grid.places(digit) & group.cells);
    combinations::find(needed.iter().map(spots), size, size, &mut |digits, cells| {
        let mut removed = grid.tables().digits() - digits;
        let mut place = None;
        if form == PatternForm::LeavesSingle {
            place = removed.iter().find_map(|digit| grid.single_left(&group, digit, cells));
            let Some(single) = place else { return GO_ON };
            removed = DigitSet::of(single.digit);
        }
        let eliminate = grid.existing(cells, removed);
        if eliminate.is_empty() {
            return GO_ON;
        }
        let single_in = if place.is_some() { Some(group) } else { None };
        let detail = Detail::HiddenSubset { single_in };
        let step = Step::new(technique, technique.rating_in(form), cells, digits, detail);
        search.offer(Step { groups: vec![group], place, eliminate, ..step })
    })
}
