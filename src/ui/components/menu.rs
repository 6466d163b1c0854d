//! The menu of a narrow screen. It holds the ways to other pages, and a game's rare actions.
//!
//! Its content stays where a wide screen shows it, and the style sheet hides it until the header
//! has `data-menu`. So a script can press any of it at any time.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::controls::Icon;
use super::icons;
use crate::ui::platform::browser;
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::{dynamic, handler, listen};
use crate::ui::settings::say;
use crate::words::common;

/// These close the menu, because it would hide their effect on the page, or the keys that they need.
const CLOSERS: &str = "a, [data-closes-menu] button, .play .board";

#[derive(Clone, Copy)]
pub struct Menu(RwSignal<bool>);

impl Menu {
    pub fn provide() {
        provide_context(Self(RwSignal::new(false)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_open(self) -> bool {
        self.0.get_lasting()
    }

    /// Returns whether it was open. Its content is about to go, so the focus moves to its button.
    pub fn close(self) -> bool {
        let was_open = self.0.get_untracked();
        if was_open {
            self.0.set(false);
            browser::focus("#menu");
        }
        was_open
    }
}

#[component]
pub fn MenuButton() -> impl IntoView {
    let menu = Menu::get();
    let node = NodeRef::<leptos::html::Button>::new();
    listen(&window(), "hashchange", move |_| {
        menu.close();
    });
    listen(&window(), "click", move |event| {
        if let Some(target) = event.target()
            && let Some(element) = target.dyn_ref::<Element>()
            && let Ok(Some(_)) = element.closest(CLOSERS)
        {
            menu.close();
        }
    });
    listen(&window(), "keydown", move |event| {
        let is_escape = event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.key() == "Escape");
        if !is_escape || browser::has_focus("#settings[open] *") {
            return;
        }
        let was_open = menu.close();
        if was_open {
            event.stop_immediate_propagation();
        }
    });
    // A phone turned on its side may be too wide to have a menu.
    listen(&window(), "resize", move |_| {
        if node.get_untracked().is_some_and(|button| button.offset_width() == 0) {
            menu.close();
        }
    });
    let icon =
        move || view! { <Icon path=if menu.is_open() { icons::CLOSE } else { icons::MENU } /> };
    view! {
        <button
            type="button"
            id="menu"
            aria-label=say(common::menu())
            aria-expanded=Signal::derive(move || Some(if menu.is_open() { "true" } else { "false" }))
            node_ref=node
            on:click=handler(move |_| menu.0.update(|open| *open = !*open))
        >
            {dynamic(icon)}
        </button>
    }
}
