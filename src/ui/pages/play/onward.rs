//! Where a solved game leads: to the next level, and to today's puzzle.

use leptos::prelude::*;

use super::dealer::Dealer;
use super::input::enter_board;
use super::store::GameStore;
use crate::app::daily;
use crate::app::difficulty::{Difficulty, step_up};
use crate::app::route::{GameId, daily_hash};
use crate::ui::components::controls::Button;
use crate::ui::components::dates;
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::say;
use crate::words::play as words;

/// It shows once the game's own level has become easy.
#[component]
pub fn NextLevel(store: GameStore, dealer: Dealer) -> impl IntoView {
    let saves = Saves::get();
    let solved = solved_game(store);
    let offered = Memo::new(move |_| {
        solved.read().as_ref()?;
        let log = saves.with(|data| data.results());
        untrack(|| store.read(|session| step_up(session.game(), &log)))?
    });
    let button = move |level: Difficulty| {
        let deal = move || {
            dealer.level.set(level);
            dealer.deal_chosen();
            enter_board(store);
        };
        view! { <Button id="next-level" label=words::try_level(words::level_name(level)) on_press=deal /> }
    };
    dynamic(move || offered.get().map(button))
}

/// It shows until today's puzzle is solved. A daily's own finish leads to the calendar instead.
#[component]
pub fn TodaysPuzzle(store: GameStore) -> impl IntoView {
    let saves = Saves::get();
    let solved = solved_game(store);
    let hash = Memo::new(move |_| {
        let played = solved.read().as_ref()?.kind();
        if store.daily().is_some() {
            return None;
        }
        let today = dates::today();
        let kind = daily::to_offer(played, today, &saves.with(|data| data.results()))?;
        Some(daily_hash(kind, today))
    });
    let link = |hash: String| view! { <a id="todays-puzzle" class="button" href=hash>{say(words::todays_puzzle())}</a> };
    dynamic(move || hash.get().map(link))
}

fn solved_game(store: GameStore) -> Memo<Option<GameId>> {
    Memo::new(
        move |_| if store.is(|session| session.game().is_solved()) { store.id() } else { None },
    )
}
