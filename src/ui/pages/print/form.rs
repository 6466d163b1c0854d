//! The choice of puzzles and of their layout.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::store::SheetStore;
use crate::app::route::sheet_link::{
    Deal, MAX_FIRST, MAX_PUZZLES, MAX_TITLE, PER_PAGE, Plan, Puzzles, SheetLayout, SheetLink,
};
use crate::engine::logic::Level;
use crate::formats::text::clean;
use crate::rules::{Kind, ascii_numeral};
use crate::ui::components::controls::{Button, Select, block, span};
use crate::ui::components::source::{Earlier, OpenFile, SaveFile, TextBox, UndoText, accept_drops};
use crate::ui::platform::browser::{is_hosted, push_url, replace_url};
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::handler;
use crate::ui::settings::{say, say_with};
use crate::words::{Arg, Text, common, kinds, play, sheet as words};

/// A part of the link as a control's text. Plain functions let the controls share their code.
struct LinkField {
    id: &'static str,
    read: fn(&SheetLink) -> String,
    write: fn(SheetStore, &mut SheetLink, &str),
}

const BOARD: LinkField = LinkField {
    id: "sheet-board",
    read: |link| link.deal().map_or("own", |deal| deal.kind.name()).into(),
    write: |store, link, name| match Kind::named(name) {
        Some(kind) => {
            let deal = store.last_deal.get_value();
            let plan = Plan::named(deal.plan.name(), kind).unwrap_or(Plan::Level(Level::Easy));
            link.puzzles = Puzzles::Dealt(Deal { kind, plan, ..deal });
        }
        None => *link = untrack(|| store.own()),
    },
};

const LEVEL: LinkField = LinkField {
    id: "sheet-level",
    read: |link| link.deal().map_or("", |deal| deal.plan.name()).into(),
    write: |_, link, name| {
        if let Puzzles::Dealt(deal) = &mut link.puzzles {
            deal.plan = Plan::named(name, deal.kind).unwrap_or(deal.plan);
        }
    },
};

/// It is a text field, since a number field refuses Persian and Arabic digits.
const COUNT: LinkField = LinkField {
    id: "sheet-count",
    read: |link| link.puzzles.count().to_string(),
    write: |_, link, text| {
        if let Puzzles::Dealt(deal) = &mut link.puzzles
            && let Some(count) = positive_number(text)
        {
            deal.count = MAX_PUZZLES.min(count);
        }
    },
};

const PAGE_SIZE: LinkField = LinkField {
    id: "sheet-per-page",
    read: |link| link.layout.per_page.to_string(),
    write: |_, link, count| link.layout.per_page = count.parse().unwrap_or(1),
};

const FIRST: LinkField = LinkField {
    id: "sheet-first",
    read: |link| (link.layout.skipped + 1).to_string(),
    write: |_, link, text| {
        if let Some(first) = positive_number(text) {
            link.layout.skipped = MAX_FIRST.min(first) - 1;
        }
    },
};

const TITLE: LinkField = LinkField {
    id: "sheet-title",
    read: |link| link.layout.title.clone(),
    write: |_, link, text| link.layout.title = clean(text).chars().take(MAX_TITLE).collect(),
};

/// A part of the layout that is on or off.
struct LayoutOption {
    id: &'static str,
    is_on: fn(&SheetLayout) -> bool,
    toggle: fn(&mut SheetLayout),
}

const ANSWERS: LayoutOption = LayoutOption {
    id: "sheet-answers",
    is_on: |layout| layout.answers,
    toggle: |layout| layout.answers = !layout.answers,
};

const CAPTIONS: LayoutOption = LayoutOption {
    id: "sheet-captions",
    is_on: |layout| !layout.uncaptioned,
    toggle: |layout| layout.uncaptioned = !layout.uncaptioned,
};

const NAME_LINE: LayoutOption = LayoutOption {
    id: "sheet-name",
    is_on: |layout| layout.name_line,
    toggle: |layout| layout.name_line = !layout.name_line,
};

const CODES: LayoutOption = LayoutOption {
    id: "sheet-codes",
    is_on: |layout| layout.codes,
    toggle: |layout| layout.codes = !layout.codes,
};

/// Reads a number above zero, in ASCII, Persian or Arabic digits.
fn positive_number(text: &str) -> Option<usize> {
    let digits: String = text.chars().map(ascii_numeral).collect();
    digits.trim().parse().ok().filter(|&number| number > 0)
}

pub fn form(store: SheetStore) -> AnyView {
    let kind = Memo::new(move |_| store.link.read().deal().map(|deal| deal.kind));
    let mut boards = Vec::from(Kind::ALL.map(|kind| (kind.name(), say(kinds::name(kind)))));
    boards.push(("own", say(words::own())));
    let mut page_sizes = Vec::new();
    for count in &PER_PAGE {
        page_sizes.push((*count, say(common::number(Arg::Numerals((*count).into())))));
    }
    let mut parts = vec![
        select(store, &BOARD, words::puzzles(), boards),
        dynamic(move || kind.get().map_or_else(|| own(store), |kind| dealt(store, kind))),
        select(store, &PAGE_SIZE, words::per_page(), page_sizes),
        input(store, &FIRST, words::first_number(), "numeric"),
        input(store, &TITLE, words::heading(), "text"),
        switch(store, &ANSWERS, words::with_answers()),
        switch(store, &CAPTIONS, words::with_captions()),
        switch(store, &NAME_LINE, words::with_name_line()),
    ];
    if is_hosted() {
        parts.push(switch(store, &CODES, words::with_codes()));
    }
    block("card order", parts)
}

fn dealt(store: SheetStore, kind: Kind) -> AnyView {
    let levels =
        Plan::all(kind).into_iter().map(|plan| (plan.name(), say(words::plan(plan)))).collect();
    let level = select(store, &LEVEL, words::level(), levels);
    block("dealt", vec![level, input(store, &COUNT, words::count(MAX_PUZZLES), "numeric")])
}

fn own(store: SheetStore) -> AnyView {
    let source = store.source;
    accept_drops(source);
    let parts = vec![
        view! { <label for="sheet-text" class="quiet">{say(play::paste_puzzle())}</label> }.into_any(),
        view! { <TextBox id="sheet-text" label=words::own() source /> }.into_any(),
        view! { <div class="actions"><OpenFile source /><SaveFile source /><UndoText source id="sheet-undo" /><Earlier source instead="#sheet-text" /></div> }.into_any(),
    ];
    block("side", parts)
}

fn switch(store: SheetStore, option: &LayoutOption, label: Text) -> AnyView {
    let LayoutOption { id, is_on, toggle } = *option;
    let pressed = Signal::derive(move || is_on(&store.link.read().layout));
    let on_press = move || store.change(push_url, &|link| toggle(&mut link.layout));
    view! { <Button id class="button tick-box" label pressed on_press /> }.into_any()
}

fn select(
    store: SheetStore,
    field: &'static LinkField,
    label: Text,
    options: Vec<(&'static str, Signal<String>)>,
) -> AnyView {
    let names = options.clone();
    let value = Memo::new(move |_| {
        let text = (field.read)(&store.link.read());
        names.iter().find(|(name, _)| *name == text).map_or("", |(name, _)| name)
    });
    let choose =
        move |name: String| store.change(push_url, &|link| (field.write)(store, link, &name));
    let control = view! { <Select id=field.id label=label.clone() options value on_choose=Callback::new(choose) /> };
    labelled(label, control.into_any())
}

/// Typing replaces the address, or Back would undo it letter by letter.
fn input(store: SheetStore, field: &'static LinkField, label: Text, mode: &'static str) -> AnyView {
    // Only a new value rewrites the field. Or else the point of "2.5" would vanish, leaving 25.
    let text = Memo::new(move |_| (field.read)(&store.link.read()));
    let value = match mode {
        "numeric" => say_with(move || Some(common::number(Arg::Numerals(text.get())))),
        _ => text.into(),
    };
    let typed = move |event: &Event| {
        let text = event_target_value(event);
        // An empty number is ignored, since the user is about to type another.
        if !text.is_empty() || mode == "text" {
            store.change(replace_url, &|link| (field.write)(store, link, &text));
        }
    };
    let show_stored_value =
        move |event: &Event| event_target::<HtmlInputElement>(event).set_value(&value.get());
    let control = view! {
        <input
            id=field.id
            inputmode=mode
            autocomplete="off"
            prop:value=value
            on:input=handler(typed)
            on:change=handler(show_stored_value)
        />
    };
    labelled(label, control.into_any())
}

fn labelled(label: Text, control: AnyView) -> AnyView {
    view! { <label class="field">{span("quiet", label)}{control}</label> }.into_any()
}
