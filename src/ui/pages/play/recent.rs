//! The other saved games.

use leptos::prelude::*;

use super::store::GameStore;
use crate::app::route::{GameId, Page};
use crate::storage::Summary;
use crate::ui::components::controls::{Button, Drawer, Icon, Link, Note, When, span};
use crate::ui::components::dates::{self, date};
use crate::ui::components::icons;
use crate::ui::components::thumbnail::thumbnail;
use crate::ui::platform::browser;
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::handler;
use crate::ui::saves::Saves;
use crate::ui::settings::{Settings, say, say_with};
use crate::words::{Arg, common, history, play as words, storage};

/// Rows are drawn this many at a time, so that a long list opens at once.
const BATCH: usize = 20;

#[component]
pub fn RecentGames(store: GameStore) -> impl IntoView {
    let open = RwSignal::new(false);
    let saves = Saves::get();
    let current = Memo::new(move |_| store.id());
    let settings = Settings::get();
    let shown = RwSignal::new(BATCH);
    let listed = Memo::new(move |_| {
        let mut listed = if open.get() { saves.watch(|data| data.recent()) } else { Vec::new() };
        if let Some(current) = current.get()
            && let Some(index) = listed.iter().position(|game| game.has_id(&current))
        {
            listed.remove(index);
        }
        listed
    });
    let rows = move || {
        listed
            .read()
            .iter()
            .take(shown.get())
            .filter_map(|game| Some(row(saves, settings, game.id()?, &game.summary)))
            .collect_view()
    };
    // Both buttons may go once pressed, so the focus moves to the game that they bring.
    let more = move || {
        browser::focus_soon(format!(".games li:nth-child({}) a", shown.get() + 1));
        shown.set(shown.get() + BATCH);
    };
    let undo = move || {
        if let Some(id) = saves.with(|data| data.undelete()) {
            saves.notify();
            browser::focus("#recent summary");
            browser::focus_soon(format!(".games [href='{}']", id.hash()));
        }
    };
    let deleted = move || saves.watch(|data| data.deleted());
    let deleted_note = move || match deleted() {
        0 => None,
        count => Some(history::deleted(count)),
    };
    let newer_note = move || {
        let count = if open.get() { saves.watch(|data| data.newer_games()) } else { 0 };
        (count > 0).then(|| storage::newer_games(count))
    };
    view! {
        <Drawer id="recent" title=words::recent_games() open>
            <ul class="games">{dynamic(rows)}</ul>
            <When when=Signal::derive(move || shown.get().lt(&listed.read().len()))>
                <Button id="more-games" label=words::more() on_press=more />
            </When>
            <div class="deleted">
                <Note id="deleted" text=say_with(deleted_note) />
                <When when=Signal::derive(move || deleted() != 0)>
                    <Button id="undelete" icon=icons::UNDO label=words::undo() on_press=undo />
                </When>
            </div>
            <Note id="newer-games" text=say_with(newer_note) />
            <p class="quiet">{say(words::kept_games())}</p>
            <Link to=Page::Stats label=storage::backup() />
        </Drawer>
    }
}

fn row(saves: Saves, settings: Settings, id: GameId, game: &Summary) -> AnyView {
    let name = words::saved_title(&id.clues, game);
    let hash = id.hash();
    let picture = thumbnail(&id.clues, &game.board);
    let detail = common::clauses(
        words::progress(game),
        Arg::Numerals(words::clock(game.score.milliseconds)),
    );
    // A game's stamp may be ahead of a clock that was set back.
    let played =
        date(settings, browser::local_day(game.played.min(browser::now())), dates::WITH_YEAR);
    let label = history::delete(common::items(name.clone(), detail.clone()));
    let delete = move |_: &web_sys::MouseEvent| {
        saves.with(|data| data.delete(&id));
        saves.notify();
        browser::focus_soon("#undelete".into());
    };
    view! {
        <li>
            <a href=hash>
                {picture}
                {span("board-name", name)}
                {span("quiet", detail)}
                {span("quiet", played)}
            </a>
            <button type="button" class="button bare" aria-label=say(label) on:click=handler(delete)>
                <Icon path=icons::BIN />
            </button>
        </li>
    }
    .into_any()
}
