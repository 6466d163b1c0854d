//! A digit that has just been written, and the groups that it completes.

use crate::rules::{Board, Cell, CellSet, DigitSet, Tables};

/// To fill a shorter group, such as a honeycomb's row of two, is no event.
const SHORTEST_GROUP: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Placement {
    pub cell: Cell,
    /// The cells of its groups that are now full and have no repeat. The solution is not consulted,
    /// so this tells the player nothing that the board does not.
    pub completed: CellSet,
}

impl Placement {
    /// `None` unless the boards differ in one cell alone, which now has a digit.
    pub fn between(before: &Board, after: &Board, tables: &Tables) -> Option<Self> {
        let changed = tables.cells().filter(|cell| before.get(cell) != after.get(cell));
        let cell = changed.first()?;
        if changed.len() > 1 || after.get(cell).is_none() {
            return None;
        }
        let mut completed = CellSet::EMPTY;
        for group in tables.groups() {
            let cells = group.cells;
            if cells.contains(cell) && cells.len() >= SHORTEST_GROUP && is_complete(after, cells) {
                completed |= cells;
            }
        }
        Some(Self { cell, completed })
    }
}

fn is_complete(board: &Board, cells: CellSet) -> bool {
    let digits: DigitSet = cells.iter().filter_map(|cell| board.get(cell)).collect();
    digits.len() == cells.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Kind;

    /// The numbers of the placed cell and of the completed cells, between two starts of a 4×4's line.
    fn placement(before: &str, after: &str) -> Option<(usize, Vec<usize>)> {
        let board = |start: &str| Board::from_line(&format!("{start:.<16}")).unwrap();
        let blank = Kind::FourByFour.blank();
        let placement = Placement::between(&board(before), &board(after), blank.tables())?;
        Some((placement.cell.number(), placement.completed.iter().map(Cell::number).collect()))
    }

    #[test]
    fn a_digit_completes_its_full_groups_that_have_no_repeat() {
        assert_eq!(placement("12", "123"), Some((3, vec![])));
        assert_eq!(placement("123", "1233"), Some((4, vec![])));
        assert_eq!(placement("1.3434", "123434"), Some((2, vec![1, 2, 3, 4, 5, 6])));
    }

    #[test]
    fn an_erasure_or_several_digits_at_once_are_no_placement() {
        assert_eq!(
            [placement("12", "1"), placement("1", "123"), placement("1", "1")],
            [None, None, None]
        );
    }
}
