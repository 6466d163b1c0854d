//! The validator page.

mod report;
mod store;

use leptos::prelude::*;

use super::board::{BoardHandle, BoardView, Mode};
use super::controls::{Button, Note, When, copy};
use super::settings::{derive, say, say_with};
use super::source::{FileTarget, OpenFile, PuzzlePicker, TextBox};
use crate::i18n::{common, validator as words};
use crate::rules::Shape;
use crate::validate::to_json;
use report::ReportView;
use store::Store;

/// A board with a repeat in a row and a box, and another in a column.
const EXAMPLE: &str = "\
4.4 .8. 1..
.9. 3.. .5.
2.. ..6 ..7
.1. 5.. 9..
8.. .2. ..3
..6 ..4 .1.
5.. 7.. ..8
.3. .8. .6.
..9 1.. 2..
";

#[component]
pub fn ValidatorPage(text: RwSignal<String>) -> impl IntoView {
    let store = Store::new(text);
    let target =
        FileTarget { on_text: Callback::new(move |text| store.load(text)), note: store.note };
    target.accept_drops();
    let copy_json = move || copy(to_json(&store.outcome.read()), store.note);
    view! {
        <main class="page validator">
            <div class="side">
                <h1>{say(words::title())}</h1>
                <p class="quiet">{say(words::instructions())}</p>
                <TextBox id="board-text" label=words::board_text() text />
                <div class="actions">
                    <OpenFile target />
                    <Button id="example" label=words::example() on_press=move || store.load(EXAMPLE.into()) />
                    <Button id="clear" label=words::clear() on_press=move || store.load(String::new()) />
                    <Button id="copy-json" label=words::copy_json() on_press=copy_json />
                </div>
                <ReportView store>
                    <Offers store />
                    <Note id="note" text=say_with(move || store.note.get()) />
                </ReportView>
            </div>
            <BoardView
                handle=BoardHandle::new(Shape::Classic)
                mode=Mode::Grid
                look=Callback::new(move |cell| store.look(cell))
            />
        </main>
    }
}

/// What can be done with the text, beyond validating it.
#[component]
fn Offers(store: Store) -> impl IntoView {
    let skipped =
        move || store.found.with(|found| found.trouble().filter(|_| !found.boards.is_empty()));
    let convertible = move || store.offer().is_some_and(|board| board.shape() == Shape::Classic);
    view! {
        <PuzzlePicker
            found=store.found
            chosen=derive(move || store.chosen.get())
            on_choose=Callback::new(move |index| store.choose(index))
        />
        <Note id="skipped" text=say_with(skipped) />
        <div class="actions">
            <When when=derive(convertible)>
                <Button id="convert" class="button primary" label=words::convert() on_press=move || store.convert() />
            </When>
            <When when=derive(move || store.is_legal())>
                <Button id="count-solutions" label=words::count_solutions() on_press=move || store.count_solutions() />
            </When>
            <When when=derive(move || store.playable().is_some())>
                <Button id="play" label=common::play() on_press=move || store.play() />
            </When>
            <When when=derive(move || store.original.read().is_some())>
                <Button id="restore" label=words::restore() on_press=move || store.restore() />
            </When>
        </div>
    }
}
