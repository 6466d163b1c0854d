//! Hands key presses and gestures on the board to the game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::store::Store;
use crate::app::session::{Intent, Select, Session};
use crate::rules::Cell;
use crate::ui::components::board::{Edit, Gesture};
use crate::ui::components::menu::Menu;
use crate::ui::platform::render::{listen, target_is};
use crate::ui::platform::shortcuts::intent_of;

/// From here an arrow key enters the board. Further down the page it scrolls.
const AROUND_BOARD: &str = "body, h1, header a, #menu, .bar button, .pad button, .coach button";

pub fn listen_for_keys(store: Store) {
    let menu = Menu::get();
    listen(&window(), "keydown", move |event| {
        let elsewhere = untrack(|| menu.is_open())
            || target_is(event, "textarea, select, input:not(.cell), #settings[open] *");
        if !elsewhere && event.dyn_ref().is_some_and(|event| untrack(|| press(store, event))) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

/// Returns whether the key was one of the game's.
fn press(store: Store, event: &KeyboardEvent) -> bool {
    let (name, on_board) = (event.key(), target_is(event, ".cell"));
    match (intent_of(event, store.shape), store.read(Session::selection).and_then(|it| it.cursor()))
    {
        (Some(intent @ Intent::Select(_)), _) if on_board => {
            store.send(intent);
            store
                .read(Session::selection)
                .and_then(|it| it.cursor())
                .inspect(|&it| store.handle.focus(it));
        }
        (Some(Intent::Select(_)), _) if event.shift_key() || !target_is(event, AROUND_BOARD) => {
            return false;
        }
        (Some(Intent::Select(_)), _) => enter_board(store),
        (Some(intent), _) => store.send(intent),
        (None, Some(cell))
            if on_board && matches!(name.as_str(), " " | "Enter") && !event.repeat() =>
        {
            store.send(Intent::Tap(cell))
        }
        // Held down on a button, Enter would press it again and again.
        (None, _) => return event.repeat() && name == "Enter",
    }
    true
}

pub fn enter_board(store: Store) {
    let cell = untrack(|| store.handle.tab_stop());
    store.handle.focus(cell);
    store.send(Intent::Select(Select::Focus(cell)));
}

pub fn intent(cell: Cell, gesture: Gesture) -> Intent {
    match gesture {
        Gesture::Focus => Intent::Select(Select::Focus(cell)),
        Gesture::Press { adding } => Intent::Select(Select::Press { cell, adding }),
        Gesture::Drag => Intent::Select(Select::Drag(cell)),
        Gesture::Tap => Intent::Tap(cell),
        Gesture::Edit(Edit::Typed { digit, .. }) => Intent::Set(cell, Some(digit)),
        Gesture::Edit(Edit::Set(digit)) => Intent::Set(cell, digit),
        Gesture::Edit(Edit::Erased) => Intent::Set(cell, None),
    }
}
