//! What lies below the controls: sharing, recent games, one's own puzzles, and settings.

use leptos::prelude::*;

use super::store::Store;
use crate::words::{Arg, Language, Text, common, play as words};
use crate::engine::logic::Level;
use crate::formats::route::puzzle_hash;
use crate::rules::Board;
use crate::play::save::{KEPT_GAMES, Summary};
use crate::ui::browser;
use crate::ui::controls::{Button, When, copy};
use crate::ui::own::OwnPuzzle;
use crate::ui::settings::{Settings, Switch, derive, say, say_with};

#[component]
pub fn PuzzleActions(store: Store) -> impl IntoView {
    let share = move |write: fn(&Board) -> String| {
        if let Some(game) = store.game.read_untracked().as_ref() {
            store.hint.set(None);
            copy(write(game.puzzle().clues()), store.message);
        }
    };
    view! {
        <div class="actions">
            <Button id="restart" label=words::restart() on_press=move || store.restart() />
            <Button id="copy-link" label=words::copy_link() on_press=move || share(|clues| browser::link(&puzzle_hash(clues))) />
            <Button id="copy-text" label=words::copy_text() on_press=move || share(Board::to_string) />
            <Button id="print" label=words::print() on_press=|| _ = window().print() />
        </div>
    }
}

#[component]
pub fn Drawers(store: Store) -> impl IntoView {
    let settings = Settings::get();
    let recent = move || store.recent.read().iter().map(recent_game).collect_view();
    let best = move |level| best_time(store, level);
    view! {
        <Drawer id="recent" title=words::recent_games()>
            <ul class="games">{recent}</ul>
            <p class="quiet">{say(words::kept_games(KEPT_GAMES))}</p>
        </Drawer>
        <Drawer id="best" title=words::best_times()>{Level::ALL.into_iter().map(best).collect_view()}</Drawer>
        <Drawer id="own" title=words::own_puzzle()><OwnPuzzle /></Drawer>
        <Drawer id="settings" title=words::settings()>
            <div class="actions">
                {toggle("mark-repeats", words::mark_repeats(), store.mark_repeats)}
                <When when=derive(move || settings.locale().language != Language::English)>
                    {toggle("local-numerals", words::local_numerals(), settings.local_numerals)}
                </When>
            </div>
            <p class="quiet">{say(words::keys())}</p>
        </Drawer>
    }
}

#[component]
fn Drawer(id: &'static str, title: Text, children: Children) -> impl IntoView {
    view! {
        <details id=id class="card">
            <summary>{say(title)}</summary>
            <div class="side">{children()}</div>
        </details>
    }
}

fn toggle(id: &'static str, label: Text, switch: Switch) -> impl IntoView {
    view! { <Button id label class="button switch" pressed=derive(move || switch.get()) on_press=move || switch.toggle() /> }
}

fn recent_game(game: &Summary) -> impl IntoView + use<> {
    let name =
        words::game_name(words::board_name(game.clues.shape()), words::level_name(game.level));
    let progress = if game.left == 0 { words::finished() } else { words::cells_left(game.left) };
    let detail = common::clauses(progress, Arg::Numerals(words::clock(game.milliseconds)));
    view! {
        <li>
            <a href=puzzle_hash(&game.clues)>{say(name)} <span class="quiet">{say(detail)}</span></a>
        </li>
    }
}

fn best_time(store: Store, level: Level) -> impl IntoView {
    let line = move || {
        store.game.track();
        let best = store.games.with(|games| games.best(store.shape, level));
        Some(common::labelled(
            words::level_name(level),
            best.map_or_else(words::none_yet, words::score),
        ))
    };
    view! { <p>{say_with(line)}</p> }
}
