//! `#/stuck`: Bring a puzzle, which leads from a photo, typing or pasted text to a game.

mod photo;
mod store;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, KeyboardEvent};

use crate::app::path_search::quick_flaw;
use crate::app::route::imported_hash;
use crate::app::session::Intent;
use crate::app::transcript::{DigitRole, Transcript};
use crate::rules::Shape;
use crate::scene::Scene;
use crate::ui::components::board::{BoardView, Edit, Gesture, Mode};
use crate::ui::components::controls::{Button, Drawer, Note, When};
use crate::ui::components::icons;
use crate::ui::components::keypad::{BoardInput, Keypad};
use crate::ui::components::own_puzzle::OwnPuzzle;
use crate::ui::components::paste::on_paste;
use crate::ui::components::source::FileButton;
use crate::ui::platform::browser;
use crate::ui::platform::render::{listen, set_attribute, target_is};
use crate::ui::platform::shortcuts::{has_modifier, on_shortcut};
use crate::ui::settings::{say, say_with};
use crate::words::{Text, editor, import, play, stuck as words};
use store::{CopyStage, CopyStore};

const SHAPE: Shape = Shape::Classic;

#[component]
pub fn StuckPage() -> impl IntoView {
    let store = CopyStore::new();
    let handle = store.handle;
    take_keys(store);
    take_puzzles(store);
    let scene = Memo::new(move |_| {
        let mut scene = Scene::of_transcript(&store.copy(), store.fault.get());
        scene.choose(handle.cursor.get());
        scene
    });
    let write = move |cell, digit| {
        handle.cursor.set(cell);
        store.write(digit);
    };
    let on_gesture = Callback::new(move |(cell, gesture)| match gesture {
        Gesture::Edit(Edit::Typed { digit, .. }) => write(Some(cell), Some(digit)),
        Gesture::Edit(Edit::Set(digit)) => write(Some(cell), digit),
        Gesture::Edit(Edit::Erased) => write(Some(cell), None),
        _ => {}
    });
    let on_input = Callback::new(move |input| {
        if let BoardInput::Digit(cell, digit) = input {
            write(cell, digit);
        }
    });
    let state = move || match store.stage.get() {
        CopyStage::Typing => "typing",
        CopyStage::Reading => "reading",
        CopyStage::Review => "review",
        CopyStage::Corners => "corners",
    };
    let status = move || match store.stage.get() {
        CopyStage::Reading => Some(words::reading()),
        stage => {
            let prompt = || match handle.cursor.get() {
                Some(_) => {
                    words::prompt(&store.copy(), store.layer.get(), stage == CopyStage::Review)
                }
                None => words::past_the_last_cell(store.layer.get()),
            };
            let fault = store.fault.get().map(words::fault);
            Some(store.note.get().or(fault).unwrap_or_else(prompt))
        }
    };
    let layer = move |id, label: Text, layer| {
        view! { <Button id label pressed=Signal::derive(move || store.layer.get() == layer) on_press=move || store.choose(layer) /> }
    };
    // A correction moves the cursor to the next doubt, which a double tap must not write in.
    let aim = move || {
        let cell = handle.cursor.get()?;
        store.is_correcting().then(|| cell.number().to_string())
    };
    view! {
        <main class="page study stuck" data-state=Signal::derive(move || Some(state()))>
            <div class="bar">
                <h1 tabindex="-1">{say(play::own_puzzle())}</h1>
                <FileButton id="photo-file" accept="image/*" label=words::choose_photo() on_file=Box::new(move |file| store.open(file)) />
                <Button id="paste" label=words::paste() on_press=open_text_box />
            </div>
            <BoardView handle mode=Mode::Grid scene on_gesture />
            <div class="side">
                <photo::PhotoView store />
                <div class="coach"><Note id="status" text=say_with(status) /></div>
                <Button id="read-again" class="button primary" label=words::read_again() on_press=move || store.read(Some(store.corners.get_untracked())) />
                <Button id="keep-corners" label=play::cancel() on_press=move || store.show_board() />
                <Button id="get-hint" class="button primary" icon=icons::BULB label=words::get_hint() on_press=move || store.play() />
                <div class="when" data-aim=Signal::derive(aim)>
                    <Keypad shape=SHAPE handle on_input />
                </div>
                <div class="actions typing">
                    {layer("type-clues", words::clues(), DigitRole::Clues)}
                    {layer("type-entries", words::entries(), DigitRole::Entries)}
                    <div class="when" data-aim=Signal::derive(aim)>
                        <Button id="skip" label=words::blank() on_press=move || store.write(None) />
                    </div>
                    <Button id="erase" icon=icons::ERASE label=play::erase() on_press=move || store.erase() />
                    <Button id="undo" icon=icons::UNDO label=play::undo() idle=Signal::derive(move || store.history.read().undo.is_empty()) on_press=move || store.undo() />
                </div>
                <div class="actions whole-puzzle">
                    <Button id="move-corners" label=words::corners() on_press=move || store.move_corners() />
                    <Button id="clear" label=editor::clear_all() on_press=move || store.start(Transcript::default()) />
                    <When when=Signal::derive(move || !store.history.read().earlier.is_empty())>
                        <Button id="earlier-copy" label=words::earlier() on_press=move || store.bring_back() />
                    </When>
                    <Button id="redo" icon=icons::REDO label=play::redo() idle=Signal::derive(move || store.history.read().redo.is_empty()) on_press=move || store.redo() />
                </div>
                <div class="drawers">
                    <Drawer id="own" title=words::other_puzzle()><OwnPuzzle shape=SHAPE /></Drawer>
                </div>
            </div>
        </main>
    }
}

/// The box lies below the keys, where a phone does not show it.
fn open_text_box() {
    if let Some(drawer) = document().get_element_by_id("own") {
        set_attribute(&drawer, "open", Some(""));
    }
    browser::focus_soon("#own-text".into());
}

/// Typing needs no cell to be chosen first.
fn take_keys(store: CopyStore) {
    on_shortcut(SHAPE, move |intent| {
        match intent {
            Intent::Undo if store.takes_keys() => store.undo(),
            Intent::Redo if store.takes_keys() => store.redo(),
            _ => return false,
        }
        true
    });
    listen(&window(), "keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if has_modifier(key)
            || !store.takes_keys()
            || target_is(event, "textarea, select, input:not(.cell, [type=file])")
        {
            return;
        }
        let symbols: Vec<char> = key.key().chars().collect();
        match symbols[..] {
            // A key that is held down would run through all the doubts.
            [_] if key.repeat() && untrack(|| store.is_correcting()) => {}
            _ if key.key() == "Backspace" => store.erase(),
            [' '] if target_is(event, ".cell, body, h1") => store.write(None),
            [symbol] => {
                let Some(digit) = SHAPE.read_cell(symbol) else { return };
                store.write(digit);
            }
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    });
}

/// A picture or a puzzle's text may be pasted, and a picture dropped.
fn take_puzzles(store: CopyStore) {
    for name in ["paste", "dragover", "drop"] {
        listen(&window(), name, move |event| {
            let dropped = || event.dyn_ref().and_then(DragEvent::data_transfer);
            let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data).or_else(dropped);
            if let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                if let Some(file) = data.files().and_then(|files| files.get(0)) {
                    store.open(file);
                }
            }
        });
    }
    on_paste(move |pasted| {
        match pasted {
            Ok(puzzle)
                if puzzle.sudoku.shape() == SHAPE && quick_flaw(&puzzle.sudoku).is_some() =>
            {
                store.start((*puzzle.clues()).into());
                store.play();
            }
            Ok(puzzle) => browser::go_to(&imported_hash(&puzzle)),
            Err(error) => store.note.set(Some(import::error(error))),
        }
        true
    });
}
