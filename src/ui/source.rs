//! Bringing puzzles in: a text box that takes files too, and a choice among the puzzles found.

use leptos::prelude::*;
use web_sys::{DragEvent, Event, File, HtmlInputElement};

use super::controls::{Button, When};
use super::render::{effect, handler};
use super::settings::{derive, say, say_with};
use crate::i18n::{Text, import as words};
use crate::import::{ImportError, import};
use crate::rules::Board;
use crate::text::decode;

/// More than this makes a text box sluggish. The command has no such limit.
const MAX_MIB: usize = 4;
const MAX_BYTES: usize = MAX_MIB << 20;

/// What the importer made of a text.
#[derive(Clone, Default, PartialEq)]
pub struct Found {
    pub boards: Vec<Board>,
    errors: Vec<ImportError>,
    too_large: bool,
}

impl Found {
    pub fn in_text(text: &str) -> Self {
        let mut found = Self { too_large: text.len() > MAX_BYTES, ..Self::default() };
        if !found.too_large && !text.trim().is_empty() {
            for entry in import(text) {
                match entry {
                    Ok(board) => found.boards.push(board),
                    Err(error) => found.errors.push(error),
                }
            }
        }
        found
    }

    /// The board with this index, or the last if there are fewer.
    pub fn board(&self, index: usize) -> Option<Board> {
        self.boards.get(index).or(self.boards.last()).copied()
    }

    pub fn trouble(&self) -> Option<Text> {
        if self.too_large {
            return Some(words::too_large_for_page(MAX_MIB));
        }
        let first = words::error(*self.errors.first()?);
        Some(if self.boards.is_empty() { first } else { words::skipped(self.errors.len(), first) })
    }
}

/// Where a file's text goes, or the reason that there is none.
#[derive(Clone, Copy)]
pub struct FileTarget {
    pub on_text: Callback<String>,
    pub note: RwSignal<Option<Text>>,
}

impl FileTarget {
    fn read(self, file: File) {
        if file.size() > MAX_BYTES as f64 {
            return self.note.set(Some(words::too_large_for_page(MAX_MIB)));
        }
        leptos::task::spawn_local(async move {
            let buffer = file.array_buffer().await.ok();
            self.note.try_set(buffer.is_none().then(words::unreadable_file));
            if let Some(buffer) = buffer {
                self.on_text.try_run(decode(&js_sys::Uint8Array::new(&buffer).to_vec()));
            }
        });
    }

    /// Takes files dropped anywhere on the page, which would otherwise replace it.
    pub fn accept_drops(self) {
        use wasm_bindgen::JsCast;
        for name in ["dragover", "drop"] {
            super::render::listen(&window(), name, move |event| {
                let data = event.dyn_ref().and_then(DragEvent::data_transfer);
                if let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) {
                    event.prevent_default();
                    if let Some(file) = data.files().and_then(|files| files.get(0)) {
                        self.read(file);
                    }
                }
            });
        }
    }
}

#[component]
pub fn TextBox(id: &'static str, label: Text, text: RwSignal<String>) -> impl IntoView {
    let node = NodeRef::<leptos::html::Textarea>::new();
    effect(move || {
        let text = text.read();
        if let Some(area) = node.get().filter(|area| area.value() != *text) {
            area.set_value(&text);
        }
    });
    view! {
        <textarea
            id=id
            dir="ltr"
            rows="9"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            aria-label=say(label)
            node_ref=node
            on:input=handler(move |event: &Event| text.set(event_target_value(event)))
        ></textarea>
    }
}

#[component]
pub fn OpenFile(target: FileTarget) -> impl IntoView {
    let open = move |event: &Event| {
        let input: HtmlInputElement = event_target(event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            target.read(file);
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

/// Picks one of several puzzles. `chosen` counts from 0.
#[component]
pub fn PuzzlePicker(
    found: Memo<Found>,
    chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let count = move || found.read().boards.len();
    let shown = move || (chosen.get() + 1).min(count());
    let choose = move |number: usize| on_choose.run(number.min(count()).saturating_sub(1));
    let typed = move |event: &Event| event_target_value(event).parse().map_or((), choose);
    view! {
        <When when=derive(move || count() > 1)>
            <div class="picker">
                <Button id="previous-puzzle" label=words::previous() on_press=move || choose(shown().saturating_sub(1)) />
                <label>
                    {say(words::puzzle_number())}
                    <input
                        id="puzzle-number"
                        type="number"
                        min="1"
                        prop:value=derive(move || shown().to_string())
                        on:input=handler(typed)
                    />
                    {say_with(move || Some(words::out_of(count())))}
                </label>
                <Button id="next-puzzle" label=words::next() on_press=move || choose(shown() + 1) />
            </div>
        </When>
    }
}
