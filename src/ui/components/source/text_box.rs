//! The box that shows a collection's text.

use leptos::prelude::*;
use web_sys::{Event, HtmlTextAreaElement, InputEvent, KeyboardEvent};

use super::store::SourceStore;
use crate::app::collection::{MAX_BOX_BYTES, TextAction, caret_after_change};
use crate::app::session::Intent;
use crate::rules::Shape;
use crate::ui::components::grid_text::GridText;
use crate::ui::platform::browser;
use crate::ui::platform::render::{effect, handler};
use crate::ui::platform::shortcuts::intent_of;
use crate::ui::settings::say;
use crate::words::Text;

#[component]
pub fn TextBox(id: &'static str, label: Text, source: SourceStore) -> impl IntoView {
    let node = NodeRef::<leptos::html::Textarea>::new();
    let text = Memo::new(move |_| source.collection.read().box_text());
    effect(move || {
        // An action may leave the text as it was, though the box has been typed in.
        source.track_actions();
        let text = text.read();
        if let Some(area) = node.get() {
            show(&area, &text);
        }
    });
    // The browser's own undo knows nothing of the board's edits, so ours takes its place.
    let shortcut = move |event: &KeyboardEvent| {
        let has_command_key = event.ctrl_key() || event.meta_key();
        let action = match intent_of(event, Shape::Classic) {
            Some(Intent::Undo) if has_command_key => TextAction::Undo,
            Some(Intent::Redo) if has_command_key => TextAction::Redo,
            _ => return,
        };
        event.prevent_default();
        source.apply(action);
    };
    let divert = move |event: &InputEvent| {
        let action = match (event.input_type().as_str(), event.data()) {
            ("historyUndo", _) => TextAction::Undo,
            ("historyRedo", _) => TextAction::Redo,
            // A long paste opens like a file, before the browser freezes over laying it out.
            (_, Some(text)) if text.len() > MAX_BOX_BYTES => TextAction::Open(text),
            _ => return,
        };
        event.prevent_default();
        source.apply(action);
    };
    let typed = move |event: &Event| source.apply(TextAction::Type(event_target_value(event)));
    view! {
        <GridText area=node text=text.into()>
            <textarea
                id=id
                dir="ltr"
                rows="9"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                aria-label=say(label)
                node_ref=node
                on:keydown=handler(shortcut)
                on:beforeinput=handler(divert)
                on:input=handler(typed)
            ></textarea>
        </GridText>
    }
}

/// Puts the text in the box. If the user is in the box, the caret goes to what has changed.
fn show(area: &HtmlTextAreaElement, text: &str) {
    let before = area.value();
    if before == text {
        return;
    }
    area.set_value(text);
    if browser::has_focus(&format!("#{}", area.id())) {
        let caret = caret_after_change(&before, text) as u32;
        _ = area.set_selection_range(caret, caret);
    }
}
