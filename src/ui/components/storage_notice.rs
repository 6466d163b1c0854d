//! `#notice`: trouble with storage, on every page.

use leptos::prelude::*;

use super::controls::{Button, When};
use super::dates;
use crate::storage::{MAX_BACKUP_MIB, SaveWarning, SavedData};
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::say_with;
use crate::words::{Text, common, storage as words};

/// Downloads a backup, which includes what storage has refused. Returns a remark on it, if any.
pub fn save_backup(saves: Saves) -> Option<Text> {
    let files = saves.with(|data| data.export(MAX_BACKUP_MIB << 20));
    let is_complete = saves.with(|data| data.is_complete());
    for (number, text) in (1..).zip(&files) {
        let part = if files.len() > 1 { format!("-part-{number}") } else { String::new() };
        let flaw = if is_complete { "" } else { "-incomplete" };
        browser::download(&format!("sudoku-games-{}{part}{flaw}.json", dates::today()), text);
    }
    if !is_complete {
        return Some(words::incomplete());
    }
    (files.len() > 1).then(|| words::in_parts(files.len()))
}

#[component]
pub fn StorageNotice() -> impl IntoView {
    let saves = Saves::get();
    let is_unsaved = move || saves.warning() == Some(SaveWarning::NotSaving);
    // The remark is dropped, since the notice and the file's name already say the same.
    let rescue = move || drop(save_backup(saves));
    let dismiss = move || {
        saves.with(SavedData::dismiss_warning);
        browser::focus("h1");
    };
    view! {
        <div class="storage-notice" data-shown=Signal::derive(move || saves.warning().is_some())>
            <p id="notice" role="status">{say_with(move || saves.warning().map(words::warning))}</p>
            <When when=Signal::derive(is_unsaved)>
                <Button id="rescue" label=words::save_file() on_press=rescue />
            </When>
            <When when=Signal::derive(move || saves.warning().is_some() && !is_unsaved())>
                <Button id="dismiss-notice" label=common::close() on_press=dismiss />
            </When>
        </div>
    }
}
