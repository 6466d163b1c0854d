//! Saving all games and results to a file, and loading one.

use leptos::prelude::*;

use super::card;
use crate::storage::MAX_BACKUP_MIB;
use crate::ui::components::controls::{Button, Note};
use crate::ui::components::dates;
use crate::ui::components::source::{FileButton, read_text};
use crate::ui::games::Games;
use crate::ui::platform::browser;
use crate::ui::settings::{say, say_with};
use crate::words::history as words;

#[component]
pub fn Backup() -> impl IntoView {
    let (games, note) = (Games::get(), RwSignal::new(None));
    let save = move || {
        let name = format!("sudoku-games-{}.json", dates::today());
        browser::download(&name, &games.with(|games| games.export()));
    };
    let load = move |text: String| {
        note.set(Some(words::loaded(games.with(|games| games.import(&text, browser::now())))));
        games.notify();
    };
    let choose = Box::new(move |file| read_text(file, MAX_BACKUP_MIB, note, Box::new(load)));
    let content = view! {
        <p class="quiet">{say(words::backup_how(MAX_BACKUP_MIB))}</p>
        <div class="actions">
            <Button id="save-games" label=words::save_file() on_press=save />
            <FileButton id="load-games" label=words::load_file() on_file=choose />
        </div>
        <Note id="backup-note" text=say_with(move || note.get()) />
    };
    card("backup", words::backup(), content.into_any())
}
