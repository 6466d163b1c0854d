//! Takes finished games into the record of techniques, whichever page is open.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::platform::render::{effect, keep};
use super::platform::task::Task;
use super::saves::Saves;
use crate::app::route::GameId;
use crate::storage::SavedData;

/// The look for such a game waits this many milliseconds, so that drawing the page goes first.
const DELAY: u32 = 200;

pub fn record_finished_games(saves: Saves) {
    let waiting = RwSignal::new(None::<GameId>);
    effect(move || {
        saves.track();
        // The effect drops this timer when it runs again.
        keep(Timeout::new(DELAY, move || waiting.set(saves.with(SavedData::game_to_record))));
    });

    let task = Task::new();
    let game = Memo::new(move |_| waiting.get());
    effect(move || {
        task.cancel();
        if let Some(id) = game.get()
            && let Some(job) = saves.with(|data| data.report_job(&id))
        {
            task.start_in_worker(job, move |report| {
                saves.change(|data| data.record_game(&id, &report));
            });
        }
    });
}
