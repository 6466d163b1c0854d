//! One cell: an input, the rim around it, and what is drawn over it.

use leptos::prelude::*;

use super::typing::{self, Entry};
use super::{BoardHandle, CellLook, Flag, Mode};
use crate::words::Locale;
use crate::rules::{Cell, Digit, Verdict};
use crate::ui::render::{effect, handler};
use crate::ui::settings::{Settings, derive, say_with};

#[component]
pub fn CellView(
    handle: BoardHandle,
    cell: Cell,
    mode: Mode,
    look: Callback<Cell, CellLook>,
    on_entry: Option<Callback<(Cell, Entry)>>,
) -> impl IntoView {
    let (shape, node, settings) = (handle.shape, handle.node(cell), Settings::get());
    let look = Memo::new(move |_| look.run(cell));
    let digit = Memo::new(move |_| look.read().digit);
    let redraw = Trigger::new();

    // Not `prop:value`: a rejected key changes the input but not the digit.
    effect(move || {
        handle.redraw.track();
        redraw.track();
        let text: String = digit.get().map(Digit::to_char).into_iter().collect();
        if let Some(input) = node.get().filter(|input| input.value() != text) {
            input.set_value(&text);
        }
    });
    node.on_load(move |input| {
        typing::attach(&input, handle, cell, move |entry| {
            if let Some((on_entry, entry)) = on_entry.zip(entry) {
                on_entry.run((cell, entry));
            }
            redraw.notify();
        });
    });

    let spot = shape.spot(cell);
    let is_tab_stop = move || mode == Mode::Form || handle.tab_stop() == cell;
    let invalid = move || look.with(|look| look.has(Flag::Repeat) || look.has(Flag::Wrong));
    view! {
        <div class="slot" style=format!("--x:{};--y:{}", spot.x, spot.y)>
            <input
                class="cell"
                id=format!("cell_{}", cell.number())
                type="text"
                inputmode=if mode == Mode::Form { "numeric" } else { "none" }
                autocomplete="off"
                node_ref=node
                tabindex=derive(move || (!is_tab_stop()).then_some("-1"))
                readonly=derive(move || on_entry.is_none() || look.read().has(Flag::Clue))
                disabled=derive(move || look.read().verdict.is_some())
                aria-label=say_with(move || Some(look.read().label(shape, cell)))
                aria-invalid=derive(move || invalid().then_some("true"))
                data-state=derive(move || look.read().state())
                data-verdict=derive(move || look.read().verdict.map(Verdict::name))
                on:focus=handler(move |_| handle.cursor.set(Some(cell)))
                // A script's `click()` moves no focus by itself.
                on:click=handler(move |_| handle.focus(cell))
                on:blur=handler(move |_| {
                    if mode == Mode::Form {
                        handle.cursor.try_set(None);
                    }
                })
            />
            <span class="rim"></span>
            <span class="face" aria-hidden="true">
                {move || face(&look.read(), settings.locale())}
            </span>
        </div>
    }
}

/// The pencil marks, or the digit in local numerals: an input's own value stays ASCII.
fn face(look: &CellLook, locale: Locale) -> Vec<impl IntoView + use<>> {
    let glyph = |digit: Digit, class: &'static str| {
        let place = format!("grid-area:{}/{}", digit.index() / 3 + 1, digit.index() % 3 + 1);
        view! {
            <span class=class data-role=look.mark_role(digit) style=place>
                {locale.numeral(digit.to_char()).to_string()}
            </span>
        }
    };
    match look.digit {
        Some(digit) if locale.numeral('0') != '0' => vec![glyph(digit, "numeral")],
        Some(_) => Vec::new(),
        None => look.marks.iter().map(|digit| glyph(digit, "mark")).collect(),
    }
}
