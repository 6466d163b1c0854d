//! The puzzle's rating, and every step of the way through it.

use leptos::prelude::*;

use super::store::Store;
use crate::engine::logic::{Path, Step};
use crate::play::way::Way;
use crate::ui::background::work_on;
use crate::ui::browser;
use crate::ui::controls::{Button, Drawer, When};
use crate::ui::render::{effect, handler};
use crate::ui::settings::{say, say_with};
use crate::ui::signals::{Var, computed, derive, dynamic};
use crate::words::{common, learn as words, techniques};

#[component]
pub fn WayThrough(store: Store) -> impl IntoView {
    let (way, asked, open) = (Var::new(None::<Way>), Var::new(false), Var::new(false));
    let game = computed(move || store.id().zip(store.read(|it| *it.game().puzzle())));
    effect(move || {
        way.set(game.get().map(|(_, puzzle)| Way::new(puzzle)));
        asked.set(false);
    });
    work_on(
        way,
        |it| it.as_ref().is_none_or(|way| way.path().is_some()),
        |it| it.as_mut().is_some_and(Way::extend),
    );

    let title = move || {
        let rating = way.read().as_ref().and_then(Way::path).and_then(Path::rating);
        Some(rating.map_or_else(words::way, |it| {
            common::clauses(words::way(), words::rated(words::rating(it)))
        }))
    };
    let listed = computed(move || asked.get() || store.is(|it| it.game().is_solved()));
    let ask = move || {
        store.act(&|session| session.count_help());
        asked.set(true);
        browser::focus("#way summary");
    };
    let steps = move || {
        let found = way.read();
        let path = found.as_ref()?.path().filter(|_| open.get() && listed.get())?;
        // Only the first, or most steps of an easy puzzle would be marked.
        let most = path.steps.iter().map(|step| step.rating).max();
        let hardest = path.steps.iter().position(|step| Some(step.rating) == most);
        let item =
            |(index, step): (usize, &Step)| item(store, way, index, step, Some(index) == hardest);
        Some(view! {
            <ol class="steps">{path.steps.iter().enumerate().map(item).collect_view()}</ol>
            {(!path.solved).then(|| view! { <p class="quiet">{say(words::way_stalls())}</p> })}
        })
    };
    view! {
        <Drawer id="way" title=say_with(title) open>
            <When when=derive(move || !listed.get())>
                <p class="quiet">{say(words::way_is_help())}</p>
                <Button id="show-way" label=words::show_way() on_press=ask />
            </When>
            {dynamic(steps)}
        </Drawer>
    }
}

fn item(
    store: Store,
    way: Var<Option<Way>>,
    index: usize,
    step: &Step,
    is_hardest: bool,
) -> impl IntoView + use<> {
    let show = move |_: &web_sys::MouseEvent| {
        if let Some(walk) = untrack(|| way.read()).as_ref().and_then(|way| way.walk(index)) {
            store.act(&|session| session.preview(walk.clone()));
            // The list lies far down the page, and the board is at its top.
            browser::focus("h1");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    let rating = common::number(words::rating(step.rating));
    view! {
        <li data-hardest=derive(move || is_hardest)>
            <button type="button" on:click=handler(show)>
                {say(techniques::name(step.technique))}
                <span class="quiet">{say(if is_hardest { common::clauses(words::hardest(), rating) } else { rating })}</span>
            </button>
        </li>
    }
}
