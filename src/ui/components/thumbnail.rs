//! A board in small: which cells are clues, and which are filled in.

use leptos::prelude::*;

use super::board::Picture;
use crate::rules::Board;
use crate::scene::Drawing;

pub fn thumbnail(clues: Board, board: Board) -> AnyView {
    let drawing = Memo::new(move |_| Drawing::thumbnail(&clues, &board));
    view! { <Picture shape=clues.shape() class="thumbnail" drawing /> }.into_any()
}
