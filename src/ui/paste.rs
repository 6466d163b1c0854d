//! Offers to open a whole puzzle that is pasted onto a board.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;

use super::controls::{Button, When};
use super::render::{listen, target_is};
use super::settings::say_with;
use super::signals::{Var, derive};
use crate::formats::import::import;
use crate::formats::route::imported_hash;
use crate::formats::validate::MAX_BYTES;
use crate::words::common;

/// With `instead`, the cell does not also take the puzzle's first digit.
#[component]
pub fn PasteOffer(instead: bool) -> impl IntoView {
    let offer = Var::new(None::<String>);
    listen(&window(), "paste", move |event| {
        let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        if text.len() <= MAX_BYTES && !target_is(event, "textarea, input:not(.cell)") {
            offer.set(import(&text).into_iter().flatten().next().as_ref().map(imported_hash));
            if instead && untrack(|| offer.read()).is_some() {
                event.prevent_default();
            }
        }
    });
    let close = move || {
        offer.set(None);
        super::browser::focus(".cell:not([tabindex])");
    };
    let open = move || {
        untrack(|| offer.get()).iter().for_each(|hash| super::browser::go_to(hash));
        close();
    };
    view! {
        <div class="toast" data-shown=derive(move || offer.read().is_some())>
            <p role="status">{say_with(move || offer.read().is_some().then(common::pasted_puzzle))}</p>
            <When when=derive(move || offer.read().is_some())>
                <Button id="open-pasted" class="button primary" label=common::open_it() on_press=open />
                <Button id="ignore-pasted" label=common::close() on_press=close />
            </When>
        </div>
    }
}
