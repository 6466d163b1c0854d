//! The puzzle's rating, and every step of the way through it.

use leptos::prelude::*;

use super::store::Store;
use crate::app::path_search::PathSearch;
use crate::engine::logic::{SolvePath, Step};
use crate::ui::components::controls::{Button, Drawer, When};
use crate::ui::platform::background::work_on;
use crate::ui::platform::browser;
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::{effect, handler};
use crate::ui::settings::{say, say_with};
use crate::words::{common, learn as words, techniques};

#[component]
pub fn SolvePathDrawer(store: Store) -> impl IntoView {
    let (search, asked, open) =
        (RwSignal::new(None::<PathSearch>), RwSignal::new(false), RwSignal::new(false));
    let game = Memo::new(move |_| store.id().zip(store.read(|it| it.game().puzzle().clone())));
    effect(move || {
        search.set(game.get().map(|(_, puzzle)| PathSearch::new(puzzle)));
        asked.set(false);
    });
    work_on(
        search,
        |it| it.as_ref().is_none_or(|search| search.path().is_some()),
        |it| it.as_mut().is_some_and(PathSearch::extend),
    );

    let title = move || {
        let rating = search.read().as_ref().and_then(PathSearch::path).and_then(SolvePath::rating);
        Some(rating.map_or_else(words::way, |it| {
            common::clauses(words::way(), words::rated(words::rating(it)))
        }))
    };
    let listed = Memo::new(move |_| asked.get() || store.is(|it| it.game().is_solved()));
    let ask = move || {
        store.act(&|session| session.count_help());
        asked.set(true);
        browser::focus("#way summary");
    };
    let steps = move || {
        let found = search.read();
        let path = found.as_ref()?.path().filter(|_| open.get() && listed.get())?;
        // Only the first, or most steps of an easy puzzle would be marked.
        let most = path.steps.iter().map(|step| step.rating).max();
        let hardest = path.steps.iter().position(|step| Some(step.rating) == most);
        let item = |(index, step): (usize, &Step)| {
            item(store, search, index, step, Some(index) == hardest)
        };
        Some(view! {
            <ol class="steps">{path.steps.iter().enumerate().map(item).collect_view()}</ol>
            {(!path.solved).then(|| view! { <p class="quiet">{say(words::way_stalls())}</p> })}
        })
    };
    view! {
        <Drawer id="way" title=say_with(title) open>
            <When when=Signal::derive(move || !listed.get())>
                <p class="quiet">{say(words::way_is_help())}</p>
                <Button id="show-way" label=words::show_way() on_press=ask />
            </When>
            {dynamic(steps)}
        </Drawer>
    }
}

fn item(
    store: Store,
    search: RwSignal<Option<PathSearch>>,
    index: usize,
    step: &Step,
    is_hardest: bool,
) -> impl IntoView + use<> {
    let show = move |_: &web_sys::MouseEvent| {
        if let Some(explanation) =
            untrack(|| search.read()).as_ref().and_then(|search| search.explanation(index))
        {
            store.act(&|session| session.preview(explanation.clone()));
            // The list lies far down the page, and the board is at its top.
            browser::focus("h1");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    let rating = common::number(words::rating(step.rating));
    view! {
        <li data-hardest=Signal::derive(move || is_hardest)>
            <button type="button" on:click=handler(show)>
                {say(techniques::name(step.technique))}
                <span class="quiet">{say(if is_hardest { common::clauses(words::hardest(), rating) } else { rating })}</span>
            </button>
        </li>
    }
}
