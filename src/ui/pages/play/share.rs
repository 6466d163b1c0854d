//! Taking a puzzle or a position elsewhere.

use leptos::prelude::*;

use super::store::Store;
use crate::app::route::sheet_link;
use crate::app::route::{position_hash, puzzle_hash};
use crate::app::session::{Intent, Session};
use crate::formats::pencil_grid;
use crate::rules::Shape;
use crate::ui::components::controls::{Button, Drawer, Note, copy};
use crate::ui::components::icons;
use crate::ui::platform::browser;
use crate::ui::settings::{say, say_with};
use crate::words::{Text, play as words, sheet};

fn copier(store: Store, note: RwSignal<Option<Text>>, write: fn(&Session) -> String) -> impl Fn() {
    move || untrack(|| store.read(write)).into_iter().for_each(|text| copy(text, note))
}

#[component]
pub fn PuzzleActions(store: Store) -> impl IntoView {
    let link =
        copier(store, store.remark, |it| browser::link(&puzzle_hash(it.game().puzzle().clues())));
    let text = copier(store, store.remark, |it| it.game().puzzle().clues().to_string());
    view! {
        <div class="puzzle-actions" data-closes-menu="">
            <Button id="restart" class="tool" icon=icons::RESTART label=words::restart() on_press=move || store.send(Intent::Restart) />
            <Button id="copy-link" class="tool" icon=icons::LINK label=words::copy_link() on_press=link />
            <Button id="copy-text" class="tool" icon=icons::COPY label=words::copy_text() on_press=text />
            <Button id="print" class="tool" icon=icons::PRINTER label=words::print() on_press=|| _ = window().print() />
        </div>
    }
}

#[component]
pub fn SharePosition(store: Store) -> impl IntoView {
    let note = RwSignal::new(None);
    let link = copier(store, note, |it| {
        browser::link(&position_hash(it.game().puzzle().clues(), &it.snapshot()))
    });
    let grid = copier(store, note, |it| {
        pencil_grid::write(&it.game().state().board, &|cell| it.game().state().candidates(cell))
    });
    let print = move || {
        let clues = untrack(|| store.read(|it| *it.game().puzzle().clues()));
        browser::go_to(&sheet_link::of_puzzles(clues.as_slice()));
    };
    view! {
        <Drawer id="share" title=words::share()>
            <p class="quiet">{say(words::share_how())}</p>
            <div class="actions">
                <Button id="copy-position" label=words::copy_position() on_press=link />
                {(store.shape == Shape::Classic).then(|| view! { <Button id="copy-marks" label=words::copy_marks() on_press=grid /> })}
                <Button id="print-clues" label=sheet::clues_alone() on_press=print />
            </div>
            <Note id="share-note" text=say_with(move || note.get()) />
        </Drawer>
    }
}
