//! Keeps the content of closed drawers from delaying the first screen.

use std::sync::Mutex;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::render::listen;
use crate::ui::platform::render::dynamic;

/// The first screen is painted, or a script has clicked without waiting for that.
#[derive(Clone, Copy)]
struct FirstScreenDone(RwSignal<bool>);

pub fn provide() {
    let is_done = RwSignal::new(false);
    let settle = move || {
        if is_done.try_get_untracked() == Some(false) {
            is_done.set(true);
        }
    };
    request_animation_frame(move || {
        Timeout::new(0, settle).forget();
    });
    listen(&window(), "click", move |_| settle());
    provide_context(FirstScreenDone(is_done));
}

/// Builds `children` once the first screen is painted, or at the first click.
pub fn later(children: Children) -> AnyView {
    let is_done = use_context::<FirstScreenDone>();
    let is_due = move || is_done.is_none_or(|FirstScreenDone(signal)| signal.get());
    let children = Mutex::new(Some(children));
    dynamic(move || {
        // The run that builds them reads no signal, so it is the last.
        if untrack(is_due) {
            let build = children.lock().ok()?.take()?;
            Some(untrack(build))
        } else {
            // Reading the signal makes this closure run again when it is set.
            is_due();
            None
        }
    })
}
