//! X-wing, swordfish and jellyfish: in some rows a digit fits only as many columns, or the reverse.

use super::search::{Flow, GO_ON, PatternSearch};
use super::{Detail, Step, Technique, combinations};
use crate::rules::{CellSet, Digit, DigitSet, Group, GroupKind};

pub fn find(search: &mut PatternSearch, size: usize) -> Flow {
    let grid = search.grid;
    let lines = |kind| -> Vec<Group> {
        grid.tables().complete_groups().iter().copied().filter(|group| group.kind == kind).collect()
    };
    let rows = lines(GroupKind::Row);
    let columns = lines(GroupKind::Column);
    for digit in grid.tables().digits() {
        between(search, size, digit, &rows, &columns)?;
        between(search, size, digit, &columns, &rows)?;
    }
    GO_ON
}

fn between(
    search: &mut PatternSearch,
    size: usize,
    digit: Digit,
    bases: &[Group],
    covers: &[Group],
) -> Flow {
    let grid = search.grid;
    let technique = match size {
        2 => Technique::XWing,
        3 => Technique::Swordfish,
        _ => Technique::Jellyfish,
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
    combinations::find(bases.iter().map(crossings), size, size, &mut |cells, _| {
        let cover = meeting(covers, cells);
        let covered = cover.iter().fold(CellSet::EMPTY, |all, line| all | line.cells);
        let eliminate = grid.existing(covered - cells, DigitSet::of(digit));
        if eliminate.is_empty() {
            return GO_ON;
        }
        let detail = Detail::Fish { cover };
        let step = Step::new(technique, technique.rating(), cells, DigitSet::of(digit), detail);
        search.offer(Step { groups: meeting(bases, cells), eliminate, ..step })
    })
}
