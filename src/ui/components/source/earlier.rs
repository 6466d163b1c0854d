//! The ways back: to the text before a change, and to a text that was replaced.

use leptos::prelude::*;

use super::store::SourceStore;
use crate::app::collection::TextAction;
use crate::ui::components::controls::{Button, When};
use crate::ui::platform::browser;
use crate::words::{Text, import, play};

#[component]
pub fn UndoText(source: SourceStore, id: &'static str) -> impl IntoView {
    let idle = Signal::derive(move || !source.can_undo());
    view! { <Button id label=play::undo() idle on_press=move || source.apply(TextAction::Undo) /> }
}

/// When the button goes, the focus moves to `instead`.
#[component]
pub fn Earlier(
    source: SourceStore,
    instead: &'static str,
    #[prop(default = "earlier")] id: &'static str,
    #[prop(default = import::earlier())] label: Text,
) -> impl IntoView {
    let bring_back = move || {
        source.apply(TextAction::BringBack);
        if !source.has_earlier() {
            browser::focus(instead);
        }
    };
    view! {
        <When when=Signal::derive(move || source.has_earlier())>
            <Button id label on_press=bring_back />
        </When>
    }
}
