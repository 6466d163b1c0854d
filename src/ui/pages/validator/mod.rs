//! The validator page.

mod report;
mod store;

use leptos::prelude::*;

use crate::app::collection::TextAction;
use crate::app::session::Intent;
use crate::formats::validate::to_json;
use crate::rules::Shape;
use crate::ui::components::board::{BoardHandle, BoardView, Mode};
use crate::ui::components::controls::{Button, Note, When, copy};
use crate::ui::components::keypad::{BoardInput, inputs};
use crate::ui::components::paste::pasted_text;
use crate::ui::components::source::{
    Earlier, OpenFile, PuzzlePicker, SaveFile, TextBox, UndoText, accept_drops,
};
use crate::ui::platform::browser;
use crate::ui::platform::render::{listen, target_is};
use crate::ui::platform::shortcuts::on_shortcut;
use crate::ui::settings::{say, say_with};
use crate::words::{common, import, play, validator as words};
use report::ReportView;
use store::ValidatorStore;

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
pub fn ValidatorPage() -> impl IntoView {
    let store = ValidatorStore::new();
    let source = store.source;
    accept_drops(source);
    let open = move |text: &str| source.apply(TextAction::Open(text.into()));
    let handle = BoardHandle::new(Shape::Classic);
    let on_input = Callback::new(move |input| {
        if let BoardInput::Digit(Some(cell), digit) = input {
            source.apply(TextAction::Write(cell, vec![digit]));
        }
    });
    listen(&window(), "paste", move |event| {
        let text = pasted_text(event);
        if target_is(event, ".cell") && !text.trim().is_empty() {
            event.prevent_default();
            source.apply(TextAction::paste(untrack(|| handle.tab_stop()), &text));
        }
    });
    let redo = move || source.apply(TextAction::Redo);
    on_shortcut(Shape::Classic, move |intent| {
        match intent {
            Intent::Undo => source.apply(TextAction::Undo),
            Intent::Redo => redo(),
            _ => return false,
        }
        true
    });
    let copy_json = move || copy(to_json(&store.outcome.read()), source.note);
    view! {
        <main class="page validator" data-several=Signal::derive(move || source.collection.read().count() > 1)>
            <div class="side">
                <h1 tabindex="-1">{say(words::title())}</h1>
                <p class="quiet">{say(words::instructions())}</p>
                <TextBox id="board-text" label=words::board_text() source />
                <div class="actions">
                    <OpenFile source />
                    <SaveFile source />
                    <Button id="example" label=words::example() on_press=move || open(EXAMPLE) />
                    <Button id="clear" label=words::clear() on_press=move || open("") />
                    <UndoText source id="undo" />
                    <Button id="redo" label=play::redo() idle=Signal::derive(move || !source.collection.read().can_redo()) on_press=redo />
                    <Button id="copy-json" label=words::copy_json() on_press=copy_json />
                </div>
                // Above the report, whose height changes from puzzle to puzzle.
                <PuzzlePicker source />
                <ReportView store>
                    <Note id="note" text=say_with(move || source.answer()) />
                    <Offers store />
                </ReportView>
            </div>
            <div id="preview" data-refused=Signal::derive(move || store.outcome.read().is_err() && store.board.read().is_none())>
                <BoardView handle mode=Mode::BareGrid scene=Memo::new(move |_| store.scene(handle.cursor.get())) on_gesture=inputs(handle, on_input) />
            </div>
        </main>
    }
}

/// What can be done with the text, beyond validating it.
#[component]
fn Offers(store: ValidatorStore) -> impl IntoView {
    let source = store.source;
    let collection = store.source.collection;
    let skipped = move || {
        let collection = collection.read();
        if collection.count() > 0 { import::trouble(collection.source()) } else { None }
    };
    let convert = move || {
        browser::focus("#report");
        source.apply(TextAction::Convert);
    };
    view! {
        <Note id="skipped" text=say_with(skipped) />
        <Note id="held" text=say_with(move || source.remarks()) />
        <div class="actions">
            <When when=Signal::derive(move || collection.read().can_convert())>
                <Button id="convert" class="button primary" label=words::convert() on_press=convert />
            </When>
            <When when=Signal::derive(move || store.is_legal())>
                <Button id="count-solutions" label=words::count_solutions() on_press=move || store.count_solutions() />
            </When>
            <When when=Signal::derive(move || store.playable().is_some())>
                <Button id="play" label=common::play() on_press=move || store.play() />
            </When>
            <Earlier source instead="#report" />
        </div>
    }
}
