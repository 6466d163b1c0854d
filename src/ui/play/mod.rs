//! The game page, for either board.

mod actions;
mod arrows;
mod dealer;
mod extras;
mod keys;
mod looks;
mod pad;
mod store;
mod timer;

use leptos::prelude::*;

pub use store::Games;

use super::board::{BoardView, Mode};
use super::controls::{Button, Note, Select, When};
use super::render::effect;
use super::rules_card::RulesCard;
use super::settings::{Settings, derive, say, say_with};
use crate::words::{common, play as words};
use crate::engine::logic::Level;
use crate::formats::route::{Page, Route};
use crate::rules::{Cell, Shape};
use dealer::Dealer;
use store::Store;

#[component]
pub fn PlayPage(shape: Shape, route: RwSignal<Route>, games: Games) -> impl IntoView {
    let store = Store::new(shape, games);
    let dealer = Dealer::new(store);
    keys::listen_for(store);
    effect(move || {
        // The route also changes on the way to another page.
        let route = route.get();
        if route.page == Page::Play(shape) {
            untrack(|| follow(store, dealer, &route));
        }
    });

    let state = move || match store.game.read().as_ref() {
        _ if dealer.is_busy() => "dealing",
        None => "none",
        Some(game) if game.is_solved() => "solved",
        Some(_) => "playing",
    };
    let another = move || {
        dealer.deal_chosen();
        // The button is about to go, and would take the focus with it.
        store.handle.focus(Cell::FIRST);
    };
    view! {
        <main
            class="page play"
            data-state=derive(move || Some(state()))
            data-hint=derive(move || store.hint.read().as_ref().map(store::ShownHint::stage))
        >
            <Bar store dealer />
            <BoardView
                handle=store.handle
                mode=Mode::Grid
                look=looks::looks(store)
                on_entry=Callback::new(move |(cell, entry)| store.enter(cell, entry))
            >
                {move || arrows::arrows(store)}
                <When when=derive(move || store.problem.read().is_some())>
                    <div class="card problem">
                        <p id="problem" role="alert">{say_with(move || store.problem.get())}</p>
                        <a class="button" href=Page::Play(shape).hash()>{say(words::resume())}</a>
                    </div>
                </When>
            </BoardView>
            <div class="side">
                <pad::Pad store />
                <div class="messages">
                    <Note id="status" text=say_with(move || Some(store.status())) />
                    // Not in the keypad's place, where a double tap on the last digit would press it.
                    <Button id="another" class="button primary" label=words::another() on_press=another />
                    <Note id="notice" text=say_with(move || store.trouble.get().map(words::trouble)) />
                </div>
                <extras::PuzzleActions store />
                <RulesCard shape />
                <extras::Drawers store />
            </div>
        </main>
    }
}

/// Opens the route's puzzle, or else the last game, or else an easy new one.
fn follow(store: Store, dealer: Dealer, route: &Route) {
    dealer.cancel();
    match route.puzzle() {
        Some(Ok(puzzle)) => store.open(puzzle),
        Some(Err(fault)) => store.refuse(words::bad_link(store.shape, fault)),
        None if store.resume() => {}
        None => dealer.deal_first(),
    }
}

/// The game's name and time, and the way to a new one.
#[component]
fn Bar(store: Store, dealer: Dealer) -> impl IntoView {
    let (board, settings) = (words::board_name(store.shape), Settings::get());
    let level = move || store.game.read().as_ref().map(|game| words::level_name(game.level()));
    let name =
        move || Some(level().map_or(board.clone(), |level| words::game_name(board.clone(), level)));
    let time = derive(move || settings.locale().numerals(&words::clock(store.timer.shown())));
    let levels = Level::ALL.map(|level| (level.name(), say(words::level_name(level))));
    let choose =
        move |name: String| Level::from_name(&name).map_or((), |level| store.next_level.set(level));
    view! {
        <div class="bar">
            <div>
                <h1>{say_with(name)}</h1>
                <span id="timer" role="timer" aria-label=say(words::time())>{time}</span>
            </div>
            <Select
                id="level"
                label=words::next_level()
                options=levels.into()
                value=derive(move || store.next_level.get().name())
                on_choose=Callback::new(choose)
            />
            <Button id="new" label=common::new() on_press=move || dealer.deal_chosen() />
        </div>
    }
}
