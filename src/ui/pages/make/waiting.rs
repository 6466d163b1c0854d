//! The buttons for a search that takes long: one stops it, and one tries again with more effort.

use leptos::prelude::*;

use super::store::EditorStore;
use crate::ui::components::controls::{Button, When};
use crate::ui::platform::browser;
use crate::words::{editor as words, play};

#[component]
pub fn SearchButtons(store: EditorStore) -> impl IntoView {
    let is_partial = Signal::derive(move || !store.is_slow() && store.advice.read().is_partial());
    // Each button hides when it is pressed, so the focus must move on.
    let cancel = move || {
        store.cancel();
        browser::focus("#make-unique");
    };
    let search_longer = move || {
        store.search_longer();
        browser::focus("#make-unique");
    };
    view! {
        <When when=Signal::derive(move || store.is_slow())>
            <Button id="cancel" label=play::cancel() on_press=cancel />
        </When>
        <When when=is_partial>
            <Button id="search-longer" label=words::search_longer() on_press=search_longer />
        </When>
    }
}
