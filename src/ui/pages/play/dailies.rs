//! Finds out that a puzzle which came by its plain link is one of the last week's dailies.

use leptos::prelude::*;

use super::store::GameStore;
use crate::app::daily::DailySearch;
use crate::app::route::GameId;
use crate::ui::components::dates;
use crate::ui::platform::background::work_on;
use crate::ui::platform::render::effect;

/// `dealt` is the game that was dealt last. It did not come from a link, so it is not looked up.
pub fn recognise_dailies(store: GameStore, dealt: StoredValue<Option<GameId>>) {
    let search = RwSignal::new(None::<DailySearch>);
    let open_id = Memo::new(move |_| store.id());
    effect(move || {
        if open_id.get() == dealt.get_value() {
            search.set(None);
            return;
        }
        let today = dates::today();
        let begun = untrack(|| store.read(|session| DailySearch::new(session.game(), today)));
        search.set(begun.flatten());
    });
    work_on(
        search,
        |search| search.as_ref().is_none_or(DailySearch::is_done),
        |search| search.as_mut().is_some_and(DailySearch::advance),
    );
    effect(move || {
        if let Some((clues, day)) = search.read().as_ref().and_then(DailySearch::found) {
            store.note_down(&|session| session.mark_daily(clues, day));
        }
    });
}
