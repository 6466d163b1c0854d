//! `#report`: the verdict, and the violations or the input error behind it.

use leptos::prelude::*;
use web_sys::{Element, FocusEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::store::ValidatorStore;
use crate::formats::text::{BYTE_ORDER_MARK, is_not_text};
use crate::formats::validate::InputError;
use crate::rules::{Repeat, Shape};
use crate::ui::components::controls::Icon;
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::handler;
use crate::ui::settings::{say, say_with};
use crate::words::{Text, bidi, common, import, validator as words};

const TICK: &str = "M12 3a9 9 0 1 0 .01 0zM8 12.5l3 3 5-6";
const CROSS: &str = "M12 3a9 9 0 1 0 .01 0zM9 9l6 6M15 9l-6 6";
const WARNING: &str = "M12 4l9 16H3zM12 10v4M12 17v.1";

/// How many characters an excerpt shows on each side of the fault.
const CONTEXT: usize = 16;

#[component]
pub fn ReportView(store: ValidatorStore, children: Children) -> impl IntoView {
    let result = Memo::new(move |_| match &*store.outcome.read() {
        _ if store.is_refused() => "error",
        Ok(report) if report.is_valid() => "valid",
        Ok(_) => "invalid",
        Err(_) => "error",
    });
    let icon = move || {
        let path = match result.get() {
            "valid" => TICK,
            "invalid" => CROSS,
            _ => WARNING,
        };
        view! { <Icon path /> }
    };
    let violations = move || {
        store.repeats.get().into_iter().map(|repeat| violation(store, repeat)).collect_view()
    };
    let is_empty =
        Signal::derive(move || !store.is_refused() && store.text.read().text().is_empty());
    // How many puzzles the importer finds in text that is not nine lines.
    let readable = Memo::new(move |_| {
        let is_text = !store.is_refused() && store.outcome.read().is_err();
        if is_text { store.text.read().puzzles().len() } else { 0 }
    });
    let headline = move || match &*store.outcome.read() {
        _ if store.is_refused() => words::not_opened(),
        Ok(report) if report.is_valid() => words::valid(),
        Ok(report) => words::invalid(report.violations().len()),
        Err(_) if is_empty.get() => words::waiting(),
        Err(_) => match readable.get() {
            0 => words::malformed(),
            1 => words::other_form(),
            count => words::several(count),
        },
    };
    let detail = move || match &*store.outcome.read() {
        _ if store.is_refused() => None,
        _ if readable.get() > 1 => Some(about_chosen(store)),
        Ok(report) => report.is_valid().then(words::no_promise),
        Err(error) => (!is_empty.get()).then(|| explain(store, error)),
    };
    let place = move || {
        let (line, column) = match (store.import_error(), &*store.outcome.read()) {
            _ if store.is_refused() || readable.get() > 1 => return None,
            (Some(error), _) => (error.line, error.kind.column()),
            (None, Err(error)) => (error.line(), error.column()),
            (None, Ok(_)) => return None,
        };
        excerpt(store.text.read().text(), line?, column)
    };
    view! {
        <section id="report" class="card" tabindex="-1" data-result=Signal::derive(move || Some(result.get())) data-empty=is_empty data-readable=Signal::derive(move || readable.get() != 0)>
            <div role="status">
                <h2>
                    {dynamic(icon)}
                    {say_with(move || Some(headline()))}
                </h2>
                <p>{say_with(detail)}</p>
            </div>
            {dynamic(place)}
            <ol hidden=Signal::derive(move || store.is_refused())>{dynamic(violations)}</ol>
            {children()}
        </section>
    }
}

/// What there is to say about one of several puzzles.
fn about_chosen(store: ValidatorStore) -> Text {
    let number = store.source.collection.read().chosen() + 1;
    match store.repeats.read().len() {
        _ if store.board.read().is_none() => words::chosen_is_other(number),
        0 => words::chosen_is_legal(number),
        _ => words::chosen_is_illegal(number),
    }
}

fn explain(store: ValidatorStore, error: &InputError) -> Text {
    let cause = store.import_error().map_or_else(|| words::input_error(error), import::error);
    match store.offer.get().map(|board| board.shape()) {
        Some(Shape::Classic) => common::sentences(cause, words::importable()),
        Some(Shape::Honeycomb) => common::sentences(cause, words::honeycomb_found()),
        _ => cause,
    }
}

fn violation(store: ValidatorStore, repeat: Repeat) -> impl IntoView {
    // Removing a focused item blurs it, which can come after the page itself has gone.
    let point = move |repeat| store.pointed.set(repeat);
    let pick = move |repeat| store.picked.set(repeat);
    let show = move || {
        point(None);
        pick(Some(repeat));
        reveal_board();
    };
    // A pointer waits for its click, or the page would scroll while it is still down.
    let focused =
        move |event: &FocusEvent| match event_target::<Element>(event).matches(":focus-visible") {
            Ok(true) => show(),
            _ => pick(Some(repeat)),
        };
    view! {
        <li>
            <button
                type="button"
                on:mouseenter=handler(move |_| point(Some(repeat)))
                on:mouseleave=handler(move |_| point(None))
                on:click=handler(move |_| show())
                on:focus=handler(focused)
                on:blur=handler(move |_| pick(None))
            >
                {say(words::repeat(&repeat))}
            </button>
        </li>
    }
}

/// On a narrow screen the board lies below the report, where lit cells would go unseen.
fn reveal_board() {
    if let Some(board) = document().get_element_by_id("preview") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        board.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// The line at fault, with the character at fault marked.
fn excerpt(text: &str, line: usize, column: Option<usize>) -> Option<AnyView> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(line.checked_sub(1)?)?;
    let part = |from: usize, length: usize| -> String {
        let shown = |symbol| {
            if symbol != '\t' && is_not_text(symbol) { char::REPLACEMENT_CHARACTER } else { symbol }
        };
        line.chars().skip(from).take(length).map(shown).collect()
    };
    let (before, marked, after) = match column {
        Some(column) => {
            let start = column.saturating_sub(CONTEXT + 1);
            (part(start, column - 1 - start), part(column - 1, 1), part(column, CONTEXT))
        }
        None => (String::new(), part(0, 2 * CONTEXT), String::new()),
    };
    let is_words = bidi::is_words(line);
    Some(view! { <p class="excerpt" dir="ltr" data-words=is_words>{before}<mark>{marked}</mark>{after}</p> }.into_any())
}
