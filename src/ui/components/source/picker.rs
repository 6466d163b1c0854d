//! Picks one of a collection's puzzles.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::store::SourceStore;
use crate::app::collection::TextAction;
use crate::rules::ascii_numeral;
use crate::ui::components::controls::{Button, When};
use crate::ui::platform::render::handler;
use crate::ui::settings::{say, say_with};
use crate::words::{common, import as words};

#[component]
pub fn PuzzlePicker(source: SourceStore) -> impl IntoView {
    let count = move || source.collection.read().count();
    let number = move || source.collection.read().chosen() + 1;
    let written = say_with(move || Some(common::number(number())));
    let choose = move |number: usize| {
        source.apply(TextAction::Choose(number.min(count()).saturating_sub(1)));
    };
    // The number is in a text field, since a number field refuses Persian and Arabic digits.
    let typed = move |event: &Event| {
        let digits: String = event_target_value(event).chars().map(ascii_numeral).collect();
        if let Ok(number) = digits.trim().parse() {
            choose(number);
        }
    };
    let show_chosen_number = move |event: &Event| {
        event_target::<HtmlInputElement>(event).set_value(&written.get());
    };
    let step = move |event: &KeyboardEvent| {
        match event.key().as_str() {
            "ArrowUp" => choose(number() + 1),
            "ArrowDown" => choose(number() - 1),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <When when=Signal::derive(move || count() > 1)>
            <div class="picker">
                <Button id="previous-puzzle" label=words::previous() on_press=move || choose(number() - 1) />
                <label>
                    {say(words::puzzle_number())}
                    <input
                        id="puzzle-number"
                        inputmode="numeric"
                        autocomplete="off"
                        prop:value=written
                        on:input=handler(typed)
                        on:change=handler(show_chosen_number)
                        on:keydown=handler(step)
                    />
                    {say_with(move || Some(words::out_of(count())))}
                </label>
                <Button id="next-puzzle" label=words::next() on_press=move || choose(number() + 1) />
            </div>
        </When>
    }
}
