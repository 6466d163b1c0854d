//! The game's keyboard shortcuts. They go by a key's place where the layout gives another symbol.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::store::Store;
use crate::ui::render::listen;

/// From here an arrow key enters the board. Further down the page it scrolls.
const AROUND_BOARD: &str = "body, nav a, .bar button, .pad button";

pub fn listen_for(store: Store) {
    listen(&window(), "keydown", move |event| {
        let in_field = target_is(event, "textarea, select, input:not(.cell)");
        if !in_field && event.dyn_ref().is_some_and(|event| handle(store, event)) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

fn target_is(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}

/// Returns whether the key was one of the game's.
fn handle(store: Store, event: &KeyboardEvent) -> bool {
    if event.alt_key() || event.is_composing() {
        return false;
    }
    let (key, code, shift) = (event.key(), event.code(), event.shift_key());
    let command = event.ctrl_key() || event.meta_key();
    let letter = if key.is_ascii() { &key } else { code.strip_prefix("Key").unwrap_or_default() };
    match (command, letter.to_ascii_lowercase().as_str()) {
        (true, "z") if !shift => store.undo(),
        (true, "z" | "y") => store.redo(),
        (true, _) => return false,
        (_, "n") => store.toggle_notes(),
        (_, "h") => store.advance_hint(),
        (_, "escape") => store.hint.set(None),
        (_, arrow) if arrow.starts_with("arrow") && !shift && target_is(event, AROUND_BOARD) => {
            store.handle.focus(untrack(|| store.handle.tab_stop()));
        }
        _ => return digit_key(store, event, &key, &code),
    }
    true
}

fn digit_key(store: Store, event: &KeyboardEvent, key: &str, code: &str) -> bool {
    let symbol = key.parse::<char>().ok().filter(|symbol| symbol.is_numeric());
    let on_pad = code.strip_prefix("Numpad").and_then(|place| place.parse::<char>().ok());
    // With Num Lock on, Windows reports Shift+1 on the pad as End, with Shift let go.
    let pad_shifted = on_pad.is_some() && symbol.is_none() && event.get_modifier_state("NumLock");
    let as_mark = event.shift_key() || pad_shifted;
    let by_place = code
        .strip_prefix("Digit")
        .and_then(|place| place.parse().ok())
        .or(on_pad.filter(|_| as_mark));
    match symbol.or(by_place).and_then(|symbol| store.shape.read_cell(symbol)) {
        Some(digit) => store.press(digit, as_mark),
        None if matches!(key, "Backspace" | "Delete") => store.press(None, false),
        None => return false,
    }
    true
}
