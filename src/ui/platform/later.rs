//! Keeps the content of closed drawers from delaying the first screen.

use std::sync::Mutex;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::render::listen;
use crate::ui::platform::render::dynamic;

/// The first screen is painted, or a script has clicked without waiting for that.
#[derive(Clone, Copy)]
struct Settled(RwSignal<bool>);

pub fn provide() {
    let settled = RwSignal::new(false);
    let settle = move || settled.maybe_update(|settled| !std::mem::replace(settled, true));
    request_animation_frame(move || _ = Timeout::new(0, settle).forget());
    listen(&window(), "click", move |_| settle());
    provide_context(Settled(settled));
}

/// Builds `children` once the first screen is painted, or at the first click.
pub fn later(children: Children) -> AnyView {
    let settled = use_context::<Settled>();
    let is_due = move || settled.is_none_or(|it| it.0.get());
    let children = Mutex::new(Some(children));
    dynamic(move || {
        // The run that builds them reads no signal, so it is the last.
        if untrack(is_due) {
            children.lock().ok()?.take().map(|build| untrack(build))
        } else {
            is_due();
            None
        }
    })
}
