//! What can be done with a draft: play it, share it, print it, or add it to a sheet.

use leptos::prelude::*;

use super::store::Store;
use crate::app::route::puzzle_hash;
use crate::app::route::sheet_link::{MAX_PUZZLES, of_puzzles};
use crate::rules::Board;
use crate::ui::components::controls::{Button, When, copy};
use crate::ui::platform::browser;
use crate::ui::platform::render::listen;
use crate::ui::settings::say_with;
use crate::words::{common, editor as words, play};

/// The puzzles put by for a sheet, parted by spaces.
const SHEET_KEY: &str = "sheet";

fn stored_sheet() -> Vec<Board> {
    browser::stored(SHEET_KEY).unwrap_or_default().split(' ').filter_map(Board::from_line).collect()
}

#[component]
pub fn Outlets(store: Store) -> impl IntoView {
    let sheet = RwSignal::new(stored_sheet());
    listen(&window(), "storage", move |_| sheet.set(stored_sheet()));
    let keep = move |boards: Vec<Board>| {
        let is_kept = browser::store(
            SHEET_KEY,
            &Vec::from_iter(boards.iter().map(Board::to_string)).join(" "),
        );
        store.note.set((!is_kept).then(words::not_kept));
        sheet.set(boards);
    };
    let add = move |clues: Board| match untrack(|| sheet.get()) {
        boards if boards.contains(&clues) => {}
        boards if boards.len() >= MAX_PUZZLES => {
            store.note.set(Some(words::sheet_full(MAX_PUZZLES)))
        }
        boards => keep([boards, vec![clues]].concat()),
    };
    let idle = Signal::derive(move || store.advice.read().puzzle().is_none());
    let with_puzzle = move |act: &dyn Fn(Board)| {
        untrack(|| store.advice.read().puzzle()).into_iter().for_each(|it| act(*it.clues()))
    };
    let start_anew = move || {
        keep(Vec::new());
        browser::focus("#add-to-sheet");
    };
    view! {
        <div class="actions">
            <Button id="play" class="button primary" label=common::play() idle on_press=move || with_puzzle(&|it| browser::go_to(&puzzle_hash(&it))) />
            <Button id="copy-link" label=play::copy_link() idle on_press=move || with_puzzle(&|it| copy(browser::link(&puzzle_hash(&it)), store.note)) />
            <Button id="print" label=play::print() idle on_press=move || with_puzzle(&|it| browser::go_to(&of_puzzles(&[it]))) />
            <Button id="add-to-sheet" label=words::add_to_sheet() idle on_press=move || with_puzzle(&add) />
            <When when=Signal::derive(move || !sheet.read().is_empty())>
                <Button
                    id="open-sheet"
                    label=say_with(move || Some(words::open_sheet(sheet.read().len())))
                    on_press=move || browser::go_to(&of_puzzles(&untrack(|| sheet.get())))
                />
                <Button id="new-sheet" label=words::empty_sheet() on_press=start_anew />
            </When>
        </div>
    }
}
