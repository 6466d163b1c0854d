//! One cell: an input, and what is written over it.

use leptos::prelude::*;

use super::{BoardHandle, Gesture, Mode, typing};
use crate::rules::{Cell, Digit, Shape};
use crate::scene::{CellLook, Flag, Geometry, Glyph, Role, Scene, point};
use crate::ui::render::{effect, handler};
use crate::ui::settings::{Settings, say_with};
use crate::ui::signals::{Computed, computed, derive, dynamic};
use crate::words::{Locale, Text, common, names};

#[component]
pub fn CellView(
    handle: BoardHandle,
    cell: Cell,
    mode: Mode,
    scene: Computed<Scene>,
    tab_stop: Computed<Cell>,
    on_gesture: Callback<(Cell, Gesture)>,
) -> impl IntoView {
    let (shape, node, settings) = (handle.shape, handle.node(cell), Settings::get());
    let look = computed(move || scene.read().cell(cell).clone());
    let digit = computed(move || look.read().digit);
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
        typing::attach(&input, handle, cell, mode, move |edit| {
            edit.into_iter().for_each(|edit| on_gesture.run((cell, Gesture::Edit(edit))));
            redraw.notify();
        });
    });

    let centre = Geometry::of(shape).centre(cell);
    let is_tab_stop = move || mode == Mode::Form || tab_stop.get() == cell;
    let invalid = move || look.read().has(Flag::Repeat) || look.read().has(Flag::Wrong);
    let colour = move || look.read().colour.map(|colour| colour.name());
    view! {
        <div class="slot" style=format!("--x:{};--y:{}", centre.x, centre.y) data-colour=derive(colour)>
            <input
                class="cell"
                id=format!("cell_{}", cell.number())
                type="text"
                inputmode=if matches!(mode, Mode::Form | Mode::BareGrid) { "numeric" } else { "none" }
                autocomplete="off"
                node_ref=node
                tabindex=derive(move || (!is_tab_stop()).then_some("-1"))
                readonly=derive(move || mode == Mode::ReadOnly || look.read().has(Flag::Clue))
                disabled=derive(move || look.read().verdict.is_some())
                aria-label=say_with(move || Some(label(&look.read(), shape, cell)))
                aria-invalid=derive(move || invalid().then_some("true"))
                data-state=derive(move || look.read().state())
                data-verdict=derive(move || look.read().verdict_name())
                on:focus=handler(move |_| {
                    handle.cursor.set(Some(cell));
                    on_gesture.run((cell, Gesture::Focus));
                })
                // A script's `click()` moves no focus by itself.
                on:click=handler(move |_| {
                    handle.focus(cell);
                    on_gesture.run((cell, Gesture::Focus));
                    on_gesture.run((cell, Gesture::Tap));
                })
                on:blur=handler(move |_| {
                    if mode == Mode::Form {
                        handle.cursor.set(None);
                    }
                })
            />
            <span class="face" aria-hidden="true">
                {dynamic(move || face(&look.read(), shape, settings.locale()))}
            </span>
        </div>
    }
}

/// The small digits, or the cell's own in local numerals: an input's value stays ASCII.
fn face(look: &CellLook, shape: Shape, locale: Locale) -> Vec<impl IntoView + use<>> {
    let size = Geometry::of(shape).digit_size;
    let glyphs = match look.digit {
        Some(_) if !locale.has_own_numerals() => Vec::new(),
        Some(digit) => vec![Glyph { digit, at: point(0, 0), size, class: "numeral", role: None }],
        None => look.glyphs(shape),
    };
    let span = |Glyph { digit, at, size, class, role }| {
        view! {
            <span class=class data-role=role.map(Role::name) style=format!("--x:{};--y:{};--size:{size}", at.x, at.y)>
                {locale.numeral(digit.to_char()).to_string()}
            </span>
        }
    };
    glyphs.into_iter().map(span).collect()
}

/// The accessible name. A screen reader adds the digit, which is the input's value.
fn label(look: &CellLook, shape: Shape, cell: Cell) -> Text {
    let details = [
        look.has(Flag::Clue).then(names::clue),
        look.has(Flag::Repeat).then(names::repeated),
        look.has(Flag::Wrong).then(names::wrong),
        (look.has(Flag::Selected) && !look.has(Flag::Cursor)).then(names::selected),
        (!look.marks.is_empty()).then(|| names::marks(look.marks)),
        (!look.corner.is_empty()).then(|| names::corner_marks(look.corner)),
        look.colour.map(|colour| names::colour(colour.digit())),
    ];
    details.into_iter().flatten().fold(names::cell_name(shape, cell), common::clauses)
}
