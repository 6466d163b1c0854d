//! What can be done with a draft: play it, share it, print it, or add it to a sheet.

use leptos::prelude::*;

use super::drawing::RuleDrawer;
use super::store::EditorStore;
use crate::app::collection::TextAction;
use crate::app::route::puzzle_hash;
use crate::app::route::sheet_link::{MAX_PUZZLES, of_puzzles};
use crate::formats::about::About;
use crate::rules::Sudoku;
use crate::storage::Place;
use crate::ui::components::controls::{Button, Note, When, copy};
use crate::ui::components::source::{Earlier, SourceStore};
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::settings::say_with;
use crate::words::{common, editor as words, export, play};

#[component]
pub fn Outlets(store: EditorStore, drawing: RuleDrawer) -> impl IntoView {
    let source = SourceStore::new(Place::Sheet);
    // This note is beside the buttons, since on a phone the advice is out of sight from there.
    let note = RwSignal::new(None);
    effect(move || {
        store.draft.track();
        note.set(None);
    });
    let sheet = Memo::new(move |_| source.collection.read().sheet());
    let count = move || sheet.read().puzzles.count();
    let add = move |clues: Sudoku| {
        let is_there = source.collection.read().boards().any(|board| board == clues);
        if !is_there {
            if count() >= MAX_PUZZLES {
                note.set(Some(words::sheet_full(MAX_PUZZLES)));
                return;
            }
            source.apply(TextAction::Add(clues));
        }
        note.set(Some(words::added_to_sheet()));
    };
    // A rule that is on the board but not in the draft would be left out, so the buttons wait for it.
    let idle =
        Signal::derive(move || store.advice.read().puzzle().is_none() || drawing.is_started());
    let message = move || if drawing.is_started() { Some(words::not_added()) } else { note.get() };
    let with_puzzle = move |act: &dyn Fn(Sudoku)| {
        if !idle.get_untracked() {
            act(untrack(|| store.sudoku()));
        }
    };
    let copy_fpuzzles = move |sudoku: Sudoku| {
        let solution = untrack(|| store.advice.read().puzzle().map(|puzzle| *puzzle.solution()));
        let link = export::fpuzzles_link(&sudoku, &About::default(), solution.as_ref());
        copy(link.unwrap_or_default(), note);
    };
    let start_anew = move || {
        source.apply(TextAction::Open(String::new()));
        note.set(None);
        browser::focus("#add-to-sheet");
    };
    view! {
        <div class="actions" data-idle=idle>
            <Button id="play" class="button primary" label=common::play() idle on_press=move || with_puzzle(&|clues| browser::go_to(&puzzle_hash(&clues))) />
            <Button id="copy-link" label=play::copy_link() idle on_press=move || with_puzzle(&|clues| copy(browser::link(&puzzle_hash(&clues)), note)) />
            {store.shape.side().is_some().then(|| view! { <Button id="copy-fpuzzles" label=play::copy_fpuzzles() idle on_press=move || with_puzzle(&copy_fpuzzles) /> })}
            <Button id="print" label=play::print() idle on_press=move || with_puzzle(&|clues| browser::go_to(&of_puzzles(&[clues]))) />
            <Button id="add-to-sheet" label=words::add_to_sheet() idle on_press=move || with_puzzle(&add) />
            <When when=Signal::derive(move || count() != 0)>
                <Button
                    id="open-sheet"
                    label=say_with(move || Some(words::open_sheet(count())))
                    on_press=move || browser::go_to(&sheet.read_untracked().hash())
                />
                <Button id="new-sheet" label=words::empty_sheet() on_press=start_anew />
            </When>
            <Earlier source id="earlier-sheet" label=words::earlier_sheet() instead="#open-sheet" />
        </div>
        <Note id="outlet-note" text=say_with(message) />
    }
}
