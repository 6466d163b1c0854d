//! Lets a page follow the address.

use leptos::prelude::*;

use super::render::effect;
use crate::app::route::{Page, Route};
use crate::ui::platform::lasting::Lasting;

/// Calls `follow` at once, so that the page is drawn only once, and then at each change of route
/// that stays on `page`.
pub fn on_route(route: RwSignal<Route>, page: Page, follow: Box<dyn Fn(&Route)>) {
    untrack(|| follow(&route.read()));
    let mut is_first = true;
    effect(move || {
        let route = route.get_lasting();
        if is_first {
            is_first = false;
        } else if route.page == page {
            untrack(|| follow(&route));
        }
    });
}
