//! A hint's route: where it is heading, and the list of its steps.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::controls::span;
use crate::app::game::HintRoute;
use crate::app::session::{RouteIntent, ShownRoute};
use crate::ui::platform::render::{dynamic, handler};
use crate::ui::settings::{say, say_with};
use crate::words::{hints, techniques};

/// Says which step is on screen and which cell it leads to, and opens the list.
#[component]
pub fn RouteButton(route: Memo<Option<ShownRoute>>, on_intent: Callback<RouteIntent>) -> AnyView {
    let is_expanded = move || {
        let is_listed = route.read().as_ref()?.is_listed;
        Some(if is_listed { "true" } else { "false" })
    };
    view! {
        <button
            type="button"
            id="route"
            class="button bare"
            hidden=Signal::derive(move || route.read().is_none())
            aria-expanded=Signal::derive(is_expanded)
            on:click=handler(move |_: &MouseEvent| on_intent.run(RouteIntent::List))
        >
            <span id="route-step">{say_with(move || route.read().as_ref().map(hints::route_step))}</span>
            " "
            <span id="route-goal">{say_with(move || route.read().as_ref().map(hints::route_goal))}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn RouteList(route: Memo<Option<ShownRoute>>, on_intent: Callback<RouteIntent>) -> AnyView {
    // The list is not built again when another step is chosen, so it keeps the focus.
    let listed = Memo::new(move |_| match &*route.read() {
        Some(shown) if shown.is_listed => Some(shown.route.clone()),
        _ => None,
    });
    let list = move || {
        let listed = listed.get()?;
        let items = (0..listed.steps().len()).map(|index| item(&listed, index, route, on_intent));
        Some(view! { <ol id="route-steps" class="steps">{items.collect_view()}</ol> })
    };
    dynamic(list).into_any()
}

fn item(
    listed: &HintRoute,
    index: usize,
    route: Memo<Option<ShownRoute>>,
    on_intent: Callback<RouteIntent>,
) -> AnyView {
    let step = &listed.steps()[index];
    let current = move || {
        let shown = route.read().as_ref()?.shown;
        if shown == index { Some("step") } else { None }
    };
    let is_done = move || route.read().as_ref().is_some_and(|shown| index < shown.next);
    view! {
        <li data-done=Signal::derive(is_done)>
            <button
                type="button"
                aria-current=Signal::derive(current)
                on:click=handler(move |_: &MouseEvent| on_intent.run(RouteIntent::Show(index)))
            >
                <span>{say(techniques::name(step.technique))}</span>
                " "
                {span("change", hints::listed_change(listed.start.shape(), step))}
            </button>
        </li>
    }
    .into_any()
}
