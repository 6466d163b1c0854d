//! X-wing, swordfish and jellyfish: in some rows a digit fits only as many columns, or the reverse.

use super::{Detail, Grid, Step, Technique, combinations};
use crate::rules::{CellSet, Digit, DigitSet, Group, GroupKind};

pub fn find(grid: &Grid, size: usize) -> Option<Step> {
    let lines = |kind| -> Vec<Group> {
        grid.shape().complete_groups().iter().copied().filter(|group| group.kind == kind).collect()
    };
    let (rows, columns) = (lines(GroupKind::Row), lines(GroupKind::Column));
    grid.shape().digits().iter().find_map(|digit| {
        between(grid, size, digit, &rows, &columns)
            .or_else(|| between(grid, size, digit, &columns, &rows))
    })
}

fn between(
    grid: &Grid,
    size: usize,
    digit: Digit,
    bases: &[Group],
    covers: &[Group],
) -> Option<Step> {
    let (technique, rating) = match size {
        2 => (Technique::XWing, 32),
        3 => (Technique::Swordfish, 38),
        _ => (Technique::Jellyfish, 52),
    };
    let meeting = |lines: &[Group], cells| -> Vec<Group> {
        lines.iter().copied().filter(|line| line.cells.meets(cells)).collect()
    };
    // A crossing line is known by its first cell, so that a set of cells can hold a set of lines.
    let crossings = |base: &Group| {
        let spots = grid.places(digit) & base.cells;
        let crossed = covers.iter().filter(|line| line.cells.meets(spots));
        (spots, crossed.filter_map(|line| line.cells.first()).collect::<CellSet>())
    };
    combinations::find(
        &bases.iter().map(crossings).collect::<Vec<_>>(),
        size,
        size,
        &mut |cells, _| {
            let cover = meeting(covers, cells);
            let covered = cover.iter().fold(CellSet::EMPTY, |all, line| all | line.cells);
            let eliminate = grid.existing(covered - cells, DigitSet::of(digit));
            let step =
                Step::new(technique, rating, cells, DigitSet::of(digit), Detail::Fish { cover });
            (!eliminate.is_empty()).then(|| Step {
                groups: meeting(bases, cells),
                eliminate,
                ..step
            })
        },
    )
}
