//! `#notice`: trouble with storage, on every page.

use leptos::prelude::*;

use super::controls::{Button, When};
use super::dates;
use crate::storage::{SaveWarning, SavedData};
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::say_with;
use crate::words::{common, storage as words};

/// Offers all that is kept, and all that is only held, as a file to save.
pub fn save_backup(saves: Saves) {
    saves.when_all_at_hand(move || {
        let name = format!("sudoku-games-{}.json", dates::today());
        browser::download(&name, &saves.with(SavedData::export));
    });
}

#[component]
pub fn StorageNotice() -> impl IntoView {
    let saves = Saves::get();
    let is_unsaved = move || saves.warning() == Some(SaveWarning::NotSaving);
    let dismiss = move || {
        saves.with(SavedData::dismiss_warning);
        browser::focus("h1");
    };
    view! {
        <div class="storage-notice" data-shown=Signal::derive(move || saves.warning().is_some())>
            <p id="notice" role="status">{say_with(move || saves.warning().map(words::warning))}</p>
            <When when=Signal::derive(is_unsaved)>
                <Button id="rescue" label=words::save_file() on_press=move || save_backup(saves) />
            </When>
            <When when=Signal::derive(move || saves.warning().is_some() && !is_unsaved())>
                <Button id="dismiss-notice" label=common::close() on_press=dismiss />
            </When>
        </div>
    }
}
