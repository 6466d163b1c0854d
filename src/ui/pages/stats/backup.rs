//! Saving everything to a file, and loading one.

use leptos::prelude::*;

use crate::storage::{MAX_BACKUP_MIB, SavedData};
use crate::ui::components::controls::{Button, Note};
use crate::ui::components::source::{FileButton, read_text};
use crate::ui::components::storage_notice::save_backup;
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::storage as words;

#[component]
pub fn Backup() -> impl IntoView {
    let saves = Saves::get();
    let note = RwSignal::new(None);
    let is_loading = RwSignal::new(false);
    let load = move |text: String| {
        note.set(None);
        is_loading.set(true);
        let gain = saves.with(|data| data.import(&text, browser::now()));
        saves.after_transfers(move || {
            let stored = saves.change(SavedData::confirm_import);
            is_loading.set(false);
            note.set(Some(words::loaded(stored.and(gain))));
        });
    };
    let choose = Box::new(move |file| read_text(file, MAX_BACKUP_MIB, note, Box::new(load)));
    view! {
        <p class="quiet">{say(words::backup_how(MAX_BACKUP_MIB))}</p>
        <div class="actions">
            <Button id="save-games" label=words::save_file() on_press=move || note.set(save_backup(saves)) />
            <FileButton id="load-games" label=words::load_file() on_file=choose />
        </div>
        <Note id="backup-progress" text=say_with(move || is_loading.get().then(words::loading)) />
        <Note id="backup-note" text=say_with(move || note.get()) />
    }
}
