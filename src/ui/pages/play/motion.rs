//! Marks the digit just placed and the groups that it completes, for the style sheet to animate.

use leptos::prelude::*;
use web_sys::Element;

use super::store::GameStore;
use crate::app::placement::Placement;
use crate::rules::Cell;
use crate::ui::platform::render::{effect, set_attribute};

pub fn mark_placements(store: GameStore) {
    let position =
        Memo::new(move |_| store.id().zip(store.read(|session| session.game().state().board)));
    let mut previous = None;
    effect(move || {
        let Some((id, board)) = position.get() else { return };
        let Some((earlier_id, before)) = previous.replace((id.clone(), board)) else { return };
        if earlier_id != id {
            return;
        }
        let Some(placement) = Placement::between(&before, &board, id.clues.tables()) else {
            return;
        };
        mark(placement.cell, "data-placed");
        for cell in placement.completed {
            mark(cell, "data-completed");
        }
    });
}

/// The attribute stays until the effect runs again.
fn mark(cell: Cell, attribute: &'static str) {
    set_on_slot(cell, attribute, Some(""));
    on_cleanup(move || set_on_slot(cell, attribute, None));
}

fn set_on_slot(cell: Cell, attribute: &str, value: Option<&str>) {
    if let Some(slot) = slot_of(cell) {
        set_attribute(&slot, attribute, value);
    }
}

fn slot_of(cell: Cell) -> Option<Element> {
    document().get_element_by_id(&format!("cell_{}", cell.number()))?.parent_element()
}
