//! The game's name and time, and the way to a new one.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::dealer::Dealer;
use super::store::GameStore;
use crate::app::difficulty::Difficulty;
use crate::app::session::{Intent, Session};
use crate::ui::components::controls::{Button, Select, in_whole_app};
use crate::ui::components::{dates, icons};
use crate::ui::platform::render::{dynamic, keep};
use crate::ui::saves;
use crate::ui::settings::{Settings, say, say_with};
use crate::words::{common, history, kinds, play as words};

#[component]
pub fn Bar(store: GameStore, dealer: Dealer) -> impl IntoView {
    let settings = Settings::get();
    let kind = Memo::new(move |_| store.kind());
    let name = Memo::new(move |_| match store.daily() {
        Some(day) => common::clauses(history::daily(), dates::date(settings, day, dates::SHORT)),
        None => store.read(|session| words::title(session.game())).unwrap_or_else(|| {
            kind.get().map_or_else(|| kinds::of_shape(store.shape), kinds::name)
        }),
    });

    let tick = Trigger::new();
    keep(Interval::new(250, move || tick.notify()));
    let time = Memo::new(move |_| {
        tick.track();
        let played = store.read(|session| session.elapsed(saves::now().stopwatch));
        settings.locale().numerals(&words::clock(played.unwrap_or(0)))
    });

    let choose = move |name: String| {
        if let Some(level) = Difficulty::from_name(&name) {
            dealer.level.set(level);
        }
    };
    let levels = move || {
        let kind = kind.get()?;
        let option = |level: Difficulty| (level.name(), say(words::level_name(level)));
        Some(view! {
            <Select
                id="level"
                label=words::next_level()
                options=Difficulty::offered_for(kind).into_iter().map(option).collect()
                value=Memo::new(move |_| dealer.level.get().within(kind).name())
                on_choose=Callback::new(choose)
            />
        })
    };
    view! {
        <div class="bar">
            <div class="title">
                <h1 tabindex="-1">{say_with(move || Some(name.get()))}</h1>
                <span id="timer" role="timer" aria-label=say(words::time()) hidden=Signal::derive(move || settings.hide_timer.get())>
                    {Signal::derive(move || time.get())}
                </span>
                <Button
                    id="pause"
                    class="button bare"
                    icon=icons::PAUSE
                    label=words::pause()
                    pressed=Signal::derive(move || store.is(Session::is_paused))
                    on_press=move || store.send(Intent::Pause)
                />
            </div>
            <div class="deal" data-closes-menu="">
                {in_whole_app(|| dynamic(levels))}
                <Button id="new" label=common::new() on_press=move || dealer.deal_chosen() />
            </div>
        </div>
    }
}
