//! Marks the digit just placed and the groups that it completes, for the style sheet to animate.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::store::GameStore;
use crate::app::placement::Placement;
use crate::rules::CellSet;
use crate::ui::platform::render::{effect, keep, set_attribute};

const PLACED: &str = "data-placed";
const COMPLETED: &str = "data-completed";
/// A group's glow starts this many milliseconds late, so that the digit is painted first.
const GLOW_DELAY: u32 = 40;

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
        let placed = CellSet::of(placement.cell);
        let completed = placement.completed;
        set_on_slots(placed, PLACED, Some(""));
        // The effect drops this timer and clears the marks when it runs again.
        keep(Timeout::new(GLOW_DELAY, move || set_on_slots(completed, COMPLETED, Some(""))));
        on_cleanup(move || {
            set_on_slots(placed, PLACED, None);
            set_on_slots(completed, COMPLETED, None);
        });
    });
}

fn set_on_slots(cells: CellSet, attribute: &str, value: Option<&str>) {
    for cell in cells {
        if let Some(input) = document().get_element_by_id(&format!("cell_{}", cell.number()))
            && let Some(slot) = input.parent_element()
        {
            set_attribute(&slot, attribute, value);
        }
    }
}
