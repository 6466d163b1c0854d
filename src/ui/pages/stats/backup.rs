//! Saving everything to a file, and loading one.

use leptos::prelude::*;

use crate::storage::MAX_BACKUP_MIB;
use crate::ui::components::controls::{Button, Note};
use crate::ui::components::source::{FileButton, read_text};
use crate::ui::components::storage_notice::save_backup;
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::storage as words;

#[component]
pub fn Backup() -> impl IntoView {
    let (saves, note) = (Saves::get(), RwSignal::new(None));
    let load = move |text: String| {
        saves.when_all_at_hand(move || {
            note.set(Some(words::loaded(saves.change(|data| data.import(&text, browser::now())))));
        });
    };
    let choose = Box::new(move |file| read_text(file, MAX_BACKUP_MIB, note, Box::new(load)));
    view! {
        <p class="quiet">{say(words::backup_how(MAX_BACKUP_MIB))}</p>
        <div class="actions">
            <Button id="save-games" label=words::save_file() on_press=move || save_backup(saves) />
            <FileButton id="load-games" label=words::load_file() on_file=choose />
        </div>
        <Note id="backup-note" text=say_with(move || note.get()) />
    }
}
