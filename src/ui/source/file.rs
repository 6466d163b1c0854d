//! Files, chosen or dropped.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, File, HtmlInputElement};

use super::SourceStore;
use crate::formats::text::decode;
use crate::play::collection::{Action, MAX_BYTES, MAX_MIB};
use crate::ui::render::{handler, listen};
use crate::ui::settings::say;
use crate::words::import as words;

fn read(source: SourceStore, file: File) {
    if file.size() > MAX_BYTES as f64 {
        return source.note.set(Some(words::too_large_for_page(MAX_MIB)));
    }
    leptos::task::spawn_local(async move {
        match file.array_buffer().await {
            Ok(bytes) => {
                source.apply(Action::Open(decode(&js_sys::Uint8Array::new(&bytes).to_vec())));
            }
            Err(_) => source.note.set(Some(words::unreadable_file())),
        }
    });
}

/// Takes files dropped anywhere on the page, which would otherwise replace it.
pub fn accept_drops(source: SourceStore) {
    for name in ["dragover", "drop"] {
        listen(&window(), name, move |event| {
            let data = event.dyn_ref().and_then(DragEvent::data_transfer);
            if let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                if let Some(file) = data.files().and_then(|files| files.get(0)) {
                    read(source, file);
                }
            }
        });
    }
}

#[component]
pub fn OpenFile(source: SourceStore) -> impl IntoView {
    let open = move |event: &Event| {
        let input: HtmlInputElement = event_target(event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read(source, file);
        }
        // So that choosing the same file again reads it again.
        input.set_value("");
    };
    view! {
        <label class="button">
            <input id="file" class="unseen" type="file" on:change=handler(open) />
            {say(words::open_file())}
        </label>
    }
}
