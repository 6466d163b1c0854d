//! Boards in small.

use leptos::prelude::*;

use super::board::still;
use crate::engine::generate::sample;
use crate::rules::{Board, Kind, Sudoku};
use crate::scene::Drawing;

/// Which cells are clues, and which are filled in.
pub fn thumbnail(clues: &Sudoku, board: &Board) -> AnyView {
    still(clues.shape(), "thumbnail", Drawing::thumbnail(clues, board))
}

/// What a kind's puzzles look like.
pub fn picture_of(kind: Kind) -> AnyView {
    still(kind.shape(), "picture", Drawing::picture(&sample(kind)))
}
