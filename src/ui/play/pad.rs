//! The keypad and the tools under it.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::store::Store;
use crate::play::game::{Game, Move};
use crate::words::{common, play as words};
use crate::rules::Digit;
use crate::ui::controls::Button;
use crate::ui::render::handler;
use crate::ui::settings::{derive, say};

const UNDO: &str = "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3";
const REDO: &str = "M15 5l5 5-5 5M20 10h-11a5 5 0 0 0 0 10h3";
const ERASE: &str = "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6";
const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
const DOTS: &str =
    "M4 4h16v16H4zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1";
const TICK: &str = "M4 13l5 5L20 6";
const BULB: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";

const KEY_IDS: [&str; 9] =
    ["key_1", "key_2", "key_3", "key_4", "key_5", "key_6", "key_7", "key_8", "key_9"];

#[component]
pub fn Pad(store: Store) -> impl IntoView {
    let unless = move |able: fn(&Game) -> bool| {
        derive(move || !store.game.read().as_ref().is_some_and(able))
    };
    view! {
        // A press must not take the focus from the board, or typing would stop working.
        <div class="pad" on:mousedown=handler(|event: &MouseEvent| event.prevent_default())>
            <div
                class="keypad"
                role="group"
                aria-label=say(words::keypad())
                data-notes=derive(move || store.notes.get())
                data-done=derive(move || done(store))
            >
                {store.shape.digits().iter().map(|digit| key(store, digit)).collect_view()}
            </div>
            <strong id="finish">{say(words::solved())}</strong>
            <div class="tools">
                <Button id="undo" class="tool" icon=UNDO label=words::undo() idle=unless(Game::can_undo) on_press=move || store.undo() />
                <Button id="redo" class="tool" icon=REDO label=words::redo() idle=unless(Game::can_redo) on_press=move || store.redo() />
                <Button id="erase" class="tool" icon=ERASE label=words::erase() on_press=move || store.press(None, false) />
                <Button
                    id="notes"
                    class="tool"
                    icon=PENCIL
                    label=words::notes()
                    pressed=derive(move || store.notes.get())
                    on_press=move || store.toggle_notes()
                />
                <Button id="fill-notes" class="tool" icon=DOTS label=words::fill_notes() on_press=move || store.play(Move::FillMarks) />
                <Button id="check" class="tool" icon=TICK label=common::check() on_press=move || store.check() />
                <Button id="hint" class="tool" icon=BULB label=words::hint() on_press=move || store.advance_hint() />
            </div>
        </div>
    }
}

fn key(store: Store, digit: Digit) -> impl IntoView {
    view! {
        <Button
            id=KEY_IDS[digit.index()]
            class="key"
            label=common::number(digit)
            on_press=move || store.press(Some(digit), false)
        />
    }
}

/// The digits that every complete group holds, run together. The honeycomb never has any.
fn done(store: Store) -> String {
    let (game, groups) = (store.game.read(), store.shape.complete_groups());
    let Some(game) = game.as_ref().filter(|_| !groups.is_empty()) else { return String::new() };
    let is_done = |digit| {
        let cells = game.position().board.cells_holding(digit);
        groups.iter().all(|group| group.cells.meets(cells))
    };
    store.shape.digits().filter(is_done).iter().map(Digit::to_char).collect()
}
