//! Where the arrow keys lead.

use super::layout::Spot;
use super::{Cell, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Shape {
    /// The touching cell on that side of the screen. A hexagon has two above and two below; the
    /// choice zigzags, so that a run of moves keeps to its column.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let from = self.spot(cell);
        let on_that_side = |to: Spot| match direction {
            Direction::Left => to.y == from.y && to.x < from.x,
            Direction::Right => to.y == from.y && to.x > from.x,
            Direction::Up => to.y < from.y,
            Direction::Down => to.y > from.y,
        };
        let touching = self.neighbours(cell).filter(|to| on_that_side(self.spot(to)));
        let leaves_the_column = |to: Cell| self.spot(to).x / 2 != from.x / 2;
        touching.iter().min_by_key(|&to| leaves_the_column(to))
    }

    /// As [`Self::neighbour`], but where no cell touches on that side and there is a further row,
    /// that row's nearest cell. So Up and Down stop only in the first and last rows.
    pub(crate) fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        if let Some(touching) = self.neighbour(cell, direction) {
            return Some(touching);
        }
        let from = self.spot(cell);
        let row = match direction {
            Direction::Up => from.y.checked_sub(1)?,
            Direction::Down => from.y + 1,
            Direction::Left | Direction::Right => return None,
        };
        let cells = self.cells().filter(|to| self.spot(to).y == row);
        cells.iter().min_by_key(|&to| self.spot(to).x.abs_diff(from.x))
    }
}
