//! A cell with one candidate, or a digit with one cell.

use super::search::{Flow, GO_ON, PatternSearch};
use super::technique::PatternForm;
use super::{Candidate, Detail, Step, Technique};
use crate::rules::{CellSet, DigitSet, Group};

fn single(technique: Technique, form: PatternForm, group: Option<Group>, place: Candidate) -> Step {
    let cells = CellSet::of(place.cell);
    let digits = DigitSet::of(place.digit);
    let step = Step::new(technique, technique.rating_in(form), cells, digits, Detail::Single);
    Step { groups: Vec::from_iter(group), place: Some(place), ..step }
}

pub fn last_cell(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    for &group in grid.tables().complete_groups() {
        if let Some(cell) = (group.cells & grid.open()).only()
            && let Some(digit) = grid.candidates(cell).only()
        {
            let place = Candidate { cell, digit };
            search.offer(single(Technique::LastCell, PatternForm::Plain, Some(group), place))?;
        }
    }
    GO_ON
}

/// The plain form is in a box.
pub fn hidden(search: &mut PatternSearch, form: PatternForm) -> Flow {
    let grid = search.grid;
    let in_box = form == PatternForm::Plain;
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

pub fn naked(search: &mut PatternSearch) -> Flow {
    for cell in search.grid.open() {
        if let Some(digit) = search.grid.candidates(cell).only() {
            let place = Candidate { cell, digit };
            search.offer(single(Technique::NakedSingle, PatternForm::Plain, None, place))?;
        }
    }
    GO_ON
}

#[cfg(any(test, target_arch = "wasm32"))]
impl super::Grid {
    /// Whether singles that are rated `ceiling` or less fill the self.
    pub fn finish_with_singles(&mut self, ceiling: super::Rating) -> bool {
        loop {
            let mut places = Vec::new();
            let visit = &mut |step: Step| {
                if step.rating <= ceiling {
                    places.extend(step.place);
                }
                GO_ON
            };
            let search = &mut PatternSearch { grid: self, exhaustive: true, visit };
            _ = last_cell(search);
            _ = hidden(search, PatternForm::Plain);
            _ = hidden(search, PatternForm::InLine);
            _ = naked(search);
            if places.is_empty() {
                return self.open().is_empty();
            }
            for place in places {
                if self.open().contains(place.cell) {
                    self.place(place);
                }
            }
        }
    }
}
