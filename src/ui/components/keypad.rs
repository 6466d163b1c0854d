//! A board with a plain keypad, for pages that are no game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use super::board::{BoardHandle, Edit, Gesture};
use crate::rules::{Cell, Digit, Shape};
use crate::ui::platform::render::{handler, listen, target_is};
use crate::ui::settings::say;
use crate::words::{common, play};

/// What was asked of a board, by touch, keyboard or script.
#[derive(Clone, Copy)]
pub enum BoardInput {
    Tap(Cell),
    /// A digit, or an erasure, at the cursor.
    Digit(Option<Cell>, Option<Digit>),
}

/// The board's gestures as inputs. Space or Enter on a cell is a tap.
pub fn inputs(handle: BoardHandle, on_input: Callback<BoardInput>) -> Callback<(Cell, Gesture)> {
    listen(&window(), "keydown", move |event| {
        let is_tap = event
            .dyn_ref()
            .is_some_and(|key: &KeyboardEvent| matches!(key.key().as_str(), " " | "Enter"));
        if is_tap && target_is(event, ".cell") {
            event.prevent_default();
            on_input.run(BoardInput::Tap(untrack(|| handle.tab_stop())));
        }
    });
    Callback::new(move |(cell, gesture)| match gesture {
        Gesture::Tap => on_input.run(BoardInput::Tap(cell)),
        Gesture::Edit(Edit::Typed { digit, .. }) => {
            on_input.run(BoardInput::Digit(Some(cell), Some(digit)));
        }
        Gesture::Edit(Edit::Set(digit)) => on_input.run(BoardInput::Digit(Some(cell), digit)),
        Gesture::Edit(Edit::Erased) => on_input.run(BoardInput::Digit(Some(cell), None)),
        _ => {}
    })
}

#[component]
pub fn Keypad(shape: Shape, handle: BoardHandle, on_input: Callback<BoardInput>) -> impl IntoView {
    let key = move |digit: Digit| {
        let press = move |_: &MouseEvent| {
            on_input.run(BoardInput::Digit(untrack(|| handle.cursor.get()), Some(digit)));
        };
        view! {
            <button type="button" id=format!("key_{}", digit.value()) class="key" on:click=handler(press)>
                {say(common::number(digit))}
            </button>
        }
    };
    view! {
        // A press must not take the focus from the board, or typing would stop working.
        <div
            class="keypad"
            role="group"
            aria-label=say(play::keypad())
            data-shape=shape.name()
            on:mousedown=handler(|event: &MouseEvent| event.prevent_default())
        >
            {shape.digits().iter().map(key).collect_view()}
        </div>
    }
}
