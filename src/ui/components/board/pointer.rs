//! Turns presses and drags on a board into gestures.

use std::cell::Cell as Shared;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::{Gesture, target_cell};
use crate::rules::{Cell, Shape};
use crate::scene::{Geometry, point};
use crate::ui::platform::double_tap::is_finger;
use crate::ui::platform::render::{listen, set_attribute, target_is};

pub fn attach(board: &Element, shape: Shape, emit: Callback<(Cell, Gesture)>) {
    // The cell that the pointer was last on, while it is down.
    let held: Rc<Shared<Option<Cell>>> = Rc::default();
    // The press was taken at `pointerdown`, so its `mousedown` is not another.
    let taken: Rc<Shared<bool>> = Rc::default();
    for name in ["pointerdown", "mousedown", "pointermove", "pointerup", "pointercancel"] {
        let (held, taken, area) = (Rc::clone(&held), Rc::clone(&taken), board.clone());
        listen(board, name, move |event| {
            let Some(event) = event.dyn_ref::<MouseEvent>() else { return };
            let press = || {
                let adding = event.shift_key() || event.ctrl_key() || event.meta_key();
                target_cell(event, shape)
                    .inspect(|&cell| emit.run((cell, Gesture::Press { adding })))
            };
            match name {
                // A finger may be starting a scroll. If it only taps, `mousedown` follows as it lifts.
                "pointerdown" => {
                    taken.set(is_finger(event) && target_is(event, "[data-gathering] *"));
                    held.set(taken.get().then(press).flatten());
                }
                "mousedown" if taken.take() || event.button() != 0 => {}
                "mousedown" => held.set(press()),
                // A finger's events keep their first target, so the cell comes from the place.
                "pointermove" if event.buttons() == 1 && held.get().is_some() => {
                    if let Some(cell) = cell_under(event, &area, shape)
                        .filter(|&it| held.replace(Some(it)) != Some(it))
                    {
                        emit.run((cell, Gesture::Drag));
                    }
                }
                _ => held.set(None),
            }
        });
    }
    // A text input counts as `:focus-visible` even after a tap, so the style sheet needs this.
    for (name, pointed) in [("pointerdown", Some("")), ("keydown", None)] {
        let board = board.clone();
        listen(&window(), name, move |_| set_attribute(&board, "data-pointed", pointed));
    }
    // Even where nothing may scroll, Chrome ends a quick drag with a fling, which swallows the next tap.
    listen(board, "touchmove", |event| {
        if event.cancelable() && target_is(event, "[data-gathering] *") {
            event.prevent_default();
        }
    });
}

fn cell_under(event: &MouseEvent, board: &Element, shape: Shape) -> Option<Cell> {
    let (area, geometry) = (board.get_bounding_client_rect(), Geometry::of(shape));
    let scale = f64::from(geometry.size().x) / area.width();
    let along =
        |at: i32, start: f64| ((f64::from(at) - start) * scale).clamp(-2000.0, 2000.0) as i32;
    geometry
        .cell_at(point(along(event.client_x(), area.left()), along(event.client_y(), area.top())))
}
