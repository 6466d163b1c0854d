//! Finds out that a puzzle which came by its plain link is one of the last week's dailies.

use leptos::prelude::*;

use super::store::GameStore;
use crate::app::daily::DailySearch;
use crate::app::route::GameId;
use crate::ui::components::dates;
use crate::ui::platform::render::effect;
use crate::ui::platform::task::Task;

/// `dealt` is the game that was dealt last. It did not come from a link, so it is not looked up.
pub fn recognise_dailies(store: GameStore, dealt: StoredValue<Option<GameId>>) {
    let task = Task::new();
    let open_id = Memo::new(move |_| store.id());
    effect(move || {
        task.cancel();
        let Some(id) = open_id.get() else { return };
        if dealt.get_value().as_ref() == Some(&id) {
            return;
        }
        let today = dates::today();
        let search = untrack(|| store.read(|session| DailySearch::new(session.game(), today)));
        let Some(search) = search.flatten() else { return };
        task.start_in_worker(search, move |found| {
            if let Some(day) = found {
                store.note_down(&|session| session.mark_daily(&id.clues, day));
            }
        });
    });
}
