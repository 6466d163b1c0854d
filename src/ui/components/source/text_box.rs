//! The box that shows a collection's text.

use leptos::prelude::*;
use web_sys::{Event, InputEvent};

use super::store::SourceStore;
use crate::app::collection::{Action, MAX_BOX_BYTES};
use crate::ui::components::grid_text::GridText;
use crate::ui::platform::render::{effect, handler};
use crate::ui::settings::say;
use crate::words::Text;

#[component]
pub fn TextBox(id: &'static str, label: Text, source: SourceStore) -> impl IntoView {
    let node = NodeRef::<leptos::html::Textarea>::new();
    effect(move || {
        // An action may leave the text as it was, though the box has been typed in.
        source.own(|_| ());
        let shown = source.shown.get();
        if let Some(area) = node.get().filter(|area| area.value() != shown.for_box()) {
            area.set_value(shown.for_box());
        }
    });
    // A long paste opens like a file, before the browser freezes over laying it out.
    let divert = move |event: &InputEvent| {
        if let Some(text) = event.data().filter(|text| text.len() > MAX_BOX_BYTES) {
            event.prevent_default();
            source.apply(Action::Open(text));
        }
    };
    let typed = move |event: &Event| source.apply(Action::Type(event_target_value(event)));
    view! {
        <GridText area=node text=Signal::derive(move || source.shown.read().for_box().to_owned())>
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
                on:beforeinput=handler(divert)
                on:input=handler(typed)
            ></textarea>
        </GridText>
    }
}
