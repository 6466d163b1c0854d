//! A cell with one candidate, or a digit with one cell.

use super::search::{Flow, GO_ON, Search};
use super::technique::Form;
use super::{Candidate, Detail, Step, Technique};
use crate::rules::{CellSet, DigitSet, Group};

fn single(technique: Technique, form: Form, group: Option<Group>, place: Candidate) -> Step {
    let (cells, digits) = (CellSet::of(place.cell), DigitSet::of(place.digit));
    let step = Step::new(technique, technique.rating_in(form), cells, digits, Detail::Single);
    Step { groups: Vec::from_iter(group), place: Some(place), ..step }
}

pub fn last_cell(search: &mut Search) -> Flow {
    let grid = search.grid;
    for &group in grid.tables().complete_groups() {
        if let Some(cell) = (group.cells & grid.open()).only()
            && let Some(digit) = grid.candidates(cell).only()
        {
            let place = Candidate { cell, digit };
            search.offer(single(Technique::LastCell, Form::Plain, Some(group), place))?;
        }
    }
    GO_ON
}

/// The plain form is in a box.
pub fn hidden(search: &mut Search, form: Form) -> Flow {
    let (grid, in_box) = (search.grid, form == Form::Plain);
    for (group, digits) in grid.needs() {
        if group.kind.is_area() != in_box {
            continue;
        }
        for digit in digits {
            if let Some(cell) = (grid.places(digit) & group.cells).only() {
                let place = Candidate { cell, digit };
                search.offer(single(Technique::HiddenSingle, form, Some(group), place))?;
            }
        }
    }
    GO_ON
}

pub fn naked(search: &mut Search) -> Flow {
    for cell in search.grid.open() {
        if let Some(digit) = search.grid.candidates(cell).only() {
            let place = Candidate { cell, digit };
            search.offer(single(Technique::NakedSingle, Form::Plain, None, place))?;
        }
    }
    GO_ON
}
