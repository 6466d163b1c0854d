//! The other saved games.

use leptos::prelude::*;

use super::store::Store;
use crate::formats::route::GameId;
use crate::play::save::{KEPT_GAMES, Summary};
use crate::ui::controls::Drawer;
use crate::ui::games::Games;
use crate::ui::settings::say;
use crate::ui::signals::{Var, computed, dynamic};
use crate::words::{Arg, common, play as words};

#[component]
pub fn RecentGames(store: Store) -> impl IntoView {
    let (games, open, current) = (Games::get(), Var::new(false), computed(move || store.id()));
    let listed = computed(move || {
        let mut listed = if open.get() { games.watch(|games| games.recent()) } else { Vec::new() };
        listed.retain(|(id, _)| Some(*id) != current.get());
        listed
    });
    view! {
        <Drawer id="recent" title=words::recent_games() open>
            <ul class="games">{dynamic(move || listed.get().into_iter().map(game).collect_view())}</ul>
            <p class="quiet">{say(words::kept_games(KEPT_GAMES))}</p>
        </Drawer>
    }
}

fn game((id, game): (GameId, Summary)) -> impl IntoView {
    let name =
        words::game_name(words::board_name(game.clues.shape()), words::level_name(game.level));
    let detail =
        common::clauses(words::progress(&game), Arg::Numerals(words::clock(game.milliseconds)));
    view! {
        <li>
            <a href=id.hash()>{say(name)} <span class="quiet">{say(detail)}</span></a>
        </li>
    }
}
