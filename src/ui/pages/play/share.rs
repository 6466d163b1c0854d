//! Taking a puzzle or a position elsewhere.

use leptos::prelude::*;

use super::store::GameStore;
use crate::app::route::sheet_link;
use crate::app::route::{position_hash, puzzle_hash, with_about};
use crate::app::session::{Intent, Session};
use crate::formats::pencil_grid;
use crate::rules::Shape;
use crate::ui::components::controls::{Button, Drawer, Note, When, copy};
use crate::ui::components::icons;
use crate::ui::platform::browser;
use crate::ui::settings::{say, say_with};
use crate::words::export::fpuzzles_link;
use crate::words::{Text, play as words, sheet};

/// A button's action, which copies the text that `write` makes of the open game.
fn copier(
    store: GameStore,
    note: RwSignal<Option<Text>>,
    write: fn(&Session) -> String,
) -> impl Fn() {
    move || {
        if let Some(text) = untrack(|| store.read(write)) {
            copy(text, note);
        }
    }
}

fn link(session: &Session, hash: String) -> String {
    browser::link(&with_about(hash, &session.game().about))
}

#[component]
pub fn PuzzleActions(store: GameStore) -> impl IntoView {
    let link = copier(store, store.remark, |session| {
        link(session, puzzle_hash(session.game().puzzle().sudoku()))
    });
    let text = copier(store, store.remark, |session| session.game().puzzle().sudoku().to_string());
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
pub fn SharePosition(store: GameStore) -> impl IntoView {
    let note = RwSignal::new(None);
    let link = copier(store, note, |session| {
        link(session, position_hash(session.game().puzzle().sudoku(), &session.snapshot()))
    });
    let grid = copier(store, note, |session| {
        pencil_grid::write(&session.game().state().board, &|cell| {
            session.game().state().candidates(cell)
        })
    });
    let copy_fpuzzles = copier(store, note, |session| {
        let puzzle = session.game().puzzle();
        let link = fpuzzles_link(puzzle.sudoku(), &session.game().about, Some(puzzle.solution()));
        link.unwrap_or_default()
    });
    let print = move || {
        let clues = untrack(|| store.read(|session| session.game().puzzle().sudoku().clone()));
        browser::go_to(&sheet_link::of_puzzles(clues.as_slice()));
    };
    view! {
        <Drawer id="share" title=words::share()>
            <p class="quiet">{say(words::share_how())}</p>
            <div class="actions">
                <Button id="copy-position" label=words::copy_position() on_press=link />
                {(store.shape == Shape::Classic).then(|| view! {
                    // A grid of marks has no room for rules.
                    <When when=Signal::derive(move || store.variant().is_bare())>
                        <Button id="copy-marks" label=words::copy_marks() on_press=grid />
                    </When>
                })}
                {store.shape.side().is_some().then(|| view! { <Button id="copy-fpuzzles" label=words::copy_fpuzzles() on_press=copy_fpuzzles /> })}
                <Button id="print-clues" label=sheet::clues_alone() on_press=print />
            </div>
            <Note id="share-note" text=say_with(move || note.get()) />
        </Drawer>
    }
}
