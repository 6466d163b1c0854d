//! The best result at each level.

use leptos::prelude::*;

use super::store::GameStore;
use crate::app::route::Page;
use crate::engine::logic::Level;
use crate::ui::components::controls::{Drawer, Link};
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::say_with;
use crate::words::{common, history, play as words};

#[component]
pub fn BestTimes(store: GameStore) -> impl IntoView {
    let saves = Saves::get();
    let solved = Memo::new(move |_| store.is(|session| session.game().is_solved()));
    let kind = Memo::new(move |_| store.kind());
    let line = move |&level: &Level| {
        let text = move || {
            solved.track();
            let best = saves.watch(|data| data.best(kind.get(), Some(level)));
            Some(common::labelled(
                words::level_name(level),
                best.map_or_else(words::none_yet, words::score),
            ))
        };
        view! { <p>{say_with(text)}</p> }
    };
    let lines = move || {
        let levels = kind.get().map_or(&Level::ALL[..], Level::reached_by);
        levels.iter().map(line).collect_view()
    };
    view! {
        <Drawer id="best" title=words::best_times()>
            {dynamic(lines)}
            <Link to=Page::Stats label=history::statistics() />
        </Drawer>
    }
}
