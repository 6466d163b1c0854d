//! The choice of puzzles and of their layout.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::store::{Store, new_deal};
use crate::engine::logic::Level;
use crate::formats::sheet_link::{Deal, MAX_PUZZLES, MAX_TITLE, PER_PAGE, Puzzles};
use crate::rules::{Shape, ascii_numeral};
use crate::ui::browser::{push_url, replace_url};
use crate::ui::controls::{Button, Select, span};
use crate::ui::render::handler;
use crate::ui::settings::say;
use crate::ui::signals::{computed, derive, dynamic};
use crate::ui::source::{OpenFile, TextBox, accept_drops};
use crate::words::{Arg, Text, common, play, sheet as words};

pub fn form(store: Store) -> AnyView {
    let is_own = computed(move || store.deal().is_none());
    let answers = move || store.change(push_url, &|link| link.layout.answers ^= true);
    let title = input(
        "sheet-title",
        "text",
        words::heading(),
        derive(move || store.link.read().layout.title.clone()),
        Box::new(move |text| {
            store.change(replace_url, &|it| {
                it.layout.title = text.chars().take(MAX_TITLE).collect()
            });
        }),
    );
    let parts = vec![
        kind(store),
        dynamic(move || if is_own.get() { own(store) } else { vec![level(store), count(store)] }),
        per_page(store),
        title,
        view! {
            <Button
                id="sheet-answers"
                label=words::with_answers()
                pressed=derive(move || store.link.read().layout.answers)
                on_press=answers
            />
        }
        .into_any(),
    ];
    super::block("card order", parts)
}

fn kind(store: Store) -> AnyView {
    let options = vec![
        (Shape::Honeycomb.name(), say(common::nav_honeycomb())),
        (Shape::Classic.name(), say(common::nav_classic())),
        ("own", say(words::own())),
    ];
    let choose = move |name: String| {
        let puzzles = match Shape::ALL.into_iter().find(|shape| shape.name() == name) {
            Some(shape) => {
                Puzzles::Dealt(Deal { shape, ..store.deal().unwrap_or(new_deal(shape)) })
            }
            None => Puzzles::Own(store.own()),
        };
        store.change(push_url, &|link| link.puzzles = puzzles.clone());
    };
    let value = computed(move || store.deal().map_or("own", |deal| deal.shape.name()));
    let select = view! { <Select id="sheet-board" label=words::puzzles() options value on_choose=Callback::new(choose) /> };
    field(words::puzzles(), select.into_any())
}

fn level(store: Store) -> AnyView {
    let options = Level::ALL.map(|level| (level.name(), say(play::level_name(level)))).into();
    let choose = move |name: String| {
        store.change_deal(push_url, &|it| it.level = Level::from_name(&name).unwrap_or(it.level));
    };
    let value = computed(move || store.deal().map_or("", |deal| deal.level.name()));
    let select = view! { <Select id="sheet-level" label=words::level() options value on_choose=Callback::new(choose) /> };
    field(words::level(), select.into_any())
}

fn per_page(store: Store) -> AnyView {
    let options = PER_PAGE.map(|it| (it, say(common::number(Arg::Numerals(it.into()))))).into();
    let choose = move |count: String| {
        store.change(push_url, &|link| link.layout.per_page = count.parse().unwrap_or(1));
    };
    let value = computed(move || {
        let count = store.link.read().layout.per_page.to_string();
        PER_PAGE.into_iter().find(|it| *it == count).unwrap_or_default()
    });
    let select = view! { <Select id="sheet-per-page" label=words::per_page() options value on_choose=Callback::new(choose) /> };
    field(words::per_page(), select.into_any())
}

/// A text field, since a number field refuses Persian and Arabic digits.
fn count(store: Store) -> AnyView {
    let typed = move |text: String| {
        let digits: String = text.chars().map(ascii_numeral).collect();
        if let Ok(count @ 1..) = digits.trim().parse::<usize>() {
            store.change_deal(replace_url, &|deal| deal.count = count.min(MAX_PUZZLES));
        }
    };
    let value = derive(move || store.link.read().puzzles.count().to_string());
    input("sheet-count", "numeric", words::count(MAX_PUZZLES), value, Box::new(typed))
}

fn own(store: Store) -> Vec<AnyView> {
    let source = store.source;
    accept_drops(source);
    let parts = vec![
        span("quiet", play::paste_puzzle()),
        view! { <TextBox id="sheet-text" label=words::own() source /> }.into_any(),
        view! { <OpenFile source /> }.into_any(),
    ];
    vec![super::block("side", parts)]
}

fn input(
    id: &'static str,
    mode: &'static str,
    label: Text,
    value: Signal<String>,
    typed: Box<dyn Fn(String)>,
) -> AnyView {
    let tidy = move |event: &Event| event_target::<HtmlInputElement>(event).set_value(&value.get());
    let control = view! {
        <input
            id=id
            inputmode=mode
            autocomplete="off"
            prop:value=value
            on:input=handler(move |event: &Event| typed(event_target_value(event)))
            on:change=handler(tidy)
        />
    };
    field(label, control.into_any())
}

fn field(label: Text, control: AnyView) -> AnyView {
    view! { <label class="field">{span("quiet", label)}{control}</label> }.into_any()
}
