//! Finds out that a puzzle which came by its plain link is a daily one.

use leptos::prelude::*;

use super::store::Store;
use crate::app::daily::DailySearch;
use crate::app::route::GameId;
use crate::ui::components::dates;
use crate::ui::platform::background::work_on;
use crate::ui::platform::render::effect;

/// Each day tried costs a deal. So only this many are tried during play, and the rest at the finish.
const RECENT_DAYS: u32 = 7;

/// The `dealt` game came from no link.
pub fn recognise_dailies(store: Store, dealt: StoredValue<Option<GameId>>) {
    let search = RwSignal::new(None::<DailySearch>);
    let stage = Memo::new(move |_| store.id().zip(store.read(|it| it.game().is_solved())));
    effect(move || {
        let today = dates::today();
        search.set(stage.get().filter(|(id, _)| Some(id) != dealt.read_value().as_ref()).and_then(
            |(_, solved)| {
                let since = today.back(if solved { u32::MAX } else { RECENT_DAYS });
                untrack(|| store.read(|it| DailySearch::new(it.game(), since, today)))?
            },
        ));
    });
    work_on(
        search,
        |it| it.as_ref().is_none_or(DailySearch::is_done),
        |it| it.as_mut().is_some_and(DailySearch::advance),
    );
    effect(move || {
        if let Some((clues, day)) = search.read().as_ref().and_then(DailySearch::found) {
            store.note_down(&|session| session.mark_daily(clues, day));
        }
    });
}
