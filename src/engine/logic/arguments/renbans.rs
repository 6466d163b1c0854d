//! The runs of consecutive digits that a renban can still hold.

use super::Argument;
use crate::engine::logic::search::{Flow, PatternSearch};
use crate::engine::logic::{Grid, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group, GroupKind};

pub fn find(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for &renban in grid.tables().groups() {
        if renban.kind == GroupKind::Renban && (renban.cells & grid.open()).len() > 1 {
            add_steps(grid, renban, &mut steps);
        }
    }
    search.offer_all(steps)
}

fn add_steps(grid: &Grid, renban: Group, steps: &mut Vec<Step>) {
    let cells = renban.cells & grid.open();
    let held: DigitSet = renban.cells.iter().filter_map(|cell| grid.board().get(cell)).collect();
    let all: Vec<Digit> = grid.tables().digits().iter().collect();
    let mut runs = Vec::new();
    let mut used = DigitSet::EMPTY;
    let mut required = grid.tables().digits() - held;
    for window in all.windows(renban.cells.len()) {
        let run: DigitSet = window.iter().copied().collect();
        if held.is_subset(run) && can_fill(grid, cells, run - held) {
            runs.push(run);
            used |= run;
            required &= run;
        }
    }
    if runs.is_empty() {
        return;
    }
    let step = |required, digits| {
        let argument = Argument::Runs { renban, runs: runs.clone(), required };
        argument.step(Technique::RenbanRun, cells, digits)
    };
    let eliminate = grid.existing(cells, grid.tables().digits() - used);
    steps.push(Step { eliminate, ..step(None, used - held) });
    for digit in required {
        let eliminate = grid.seeing(cells & grid.places(digit), digit);
        steps.push(Step { eliminate, ..step(Some(digit), DigitSet::of(digit)) });
    }
}

/// Whether each cell can take a different one of the digits.
fn can_fill(grid: &Grid, cells: CellSet, digits: DigitSet) -> bool {
    let mut taken_sets = vec![DigitSet::EMPTY];
    for cell in cells {
        let mut next = Vec::new();
        for &taken in &taken_sets {
            for digit in (grid.candidates(cell) & digits) - taken {
                next.push(taken | DigitSet::of(digit));
            }
        }
        next.sort_unstable_by_key(|set| set.index());
        next.dedup();
        taken_sets = next;
    }
    !taken_sets.is_empty()
}
