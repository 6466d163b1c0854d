//! Hands key presses and gestures on the board to the game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::store::GameStore;
use crate::app::session::{Intent, Select, Session};
use crate::rules::Cell;
use crate::ui::components::board::{Edit, Gesture};
use crate::ui::components::menu::Menu;
use crate::ui::platform::render::{listen, target_is};
use crate::ui::platform::shortcuts::intent_of;

/// From here an arrow key enters the board. Further down the page it scrolls.
const AROUND_BOARD: &str = "body, h1, header a, #menu, .bar button, .pad button, .coach button";

pub fn listen_for_keys(store: GameStore) {
    let menu = Menu::get();
    listen(&window(), "keydown", move |event| {
        let elsewhere = untrack(|| menu.is_open())
            || target_is(event, "textarea, select, input:not(.cell), #settings[open] *");
        if !elsewhere
            && let Some(key) = event.dyn_ref()
            && untrack(|| press(store, key))
        {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

/// Returns whether the key was one of the game's.
fn press(store: GameStore, event: &KeyboardEvent) -> bool {
    let on_board = target_is(event, ".cell");
    match intent_of(event, store.shape) {
        Some(intent @ Intent::Select(_)) if on_board => {
            store.send(intent);
            if let Some(cell) = cursor(store) {
                store.handle.focus(cell);
            }
        }
        Some(Intent::Select(_)) => {
            if event.shift_key() || !target_is(event, AROUND_BOARD) {
                return false;
            }
            enter_board(store);
        }
        Some(intent) => store.send(intent),
        None => {
            let name = event.key();
            // Held down on a button, Enter would press it again and again.
            if event.repeat() {
                return name == "Enter";
            }
            let is_tap = on_board && matches!(name.as_str(), " " | "Enter");
            match cursor(store) {
                Some(cell) if is_tap => store.send(Intent::Tap(cell)),
                _ => return false,
            }
        }
    }
    true
}

fn cursor(store: GameStore) -> Option<Cell> {
    store.read(Session::selection)?.cursor()
}

pub fn enter_board(store: GameStore) {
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
