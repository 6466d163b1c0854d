//! Reads key presses as intents.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::render::{listen, target_is};
use crate::app::session::{Intent, Key};
use crate::rules::Shape;

pub fn intent_of(event: &KeyboardEvent, shape: Shape) -> Option<Intent> {
    if event.alt_key() || event.is_composing() {
        return None;
    }
    let key = Key {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        num_lock: event.get_modifier_state("NumLock"),
        held: event.repeat(),
    };
    key.intent(shape)
}

/// Offers the keys pressed outside text boxes to `take`, which returns whether it took one.
pub fn on_shortcut(shape: Shape, take: impl Fn(Intent) -> bool + 'static) {
    listen(&window(), "keydown", move |event| {
        let key =
            event.dyn_ref().filter(|_| !target_is(event, "textarea, select, input:not(.cell)"));
        if key.and_then(|it| intent_of(it, shape)).is_some_and(&take) {
            event.prevent_default();
        }
    });
}
