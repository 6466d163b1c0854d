//! The way from a lesson back to the game that led to it.
//!
//! Each lesson's entry in the browser's history keeps its own game. So Back, Forward and a reload
//! bring back the link that the lesson had, whichever game was open in between.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;

use crate::app::route::{Page, Route};
use crate::ui::platform::browser;
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::{dynamic, listen};
use crate::ui::settings::say;
use crate::words::learn as words;

/// The address of the game from which the lessons were entered. It is empty if there was none.
#[derive(Clone, Copy)]
pub struct Origin(RwSignal<String>);

impl Origin {
    pub fn follow() -> Self {
        let origin = Self(RwSignal::new(String::new()));
        origin.arrive_from("");
        listen(&window(), "hashchange", move |event| {
            let left = event.dyn_ref().map(HashChangeEvent::old_url).unwrap_or_default();
            origin.arrive_from(left.find('#').map_or("", |at| &left[at..]));
        });
        origin
    }

    fn arrive_from(self, left_hash: &str) {
        if Route::parse(&browser::hash()).page != Page::Learn {
            return;
        }
        if let Some(noted) = browser::history_note() {
            self.0.set(noted);
            return;
        }
        let game = match Route::parse(left_hash).page {
            Page::Learn => self.0.get_untracked(),
            Page::Play(_) => left_hash.into(),
            _ => String::new(),
        };
        browser::set_history_note(&game);
        self.0.set(game);
    }

    pub(super) fn link(self) -> AnyView {
        dynamic(move || {
            let hash = self.0.get_lasting();
            if hash.is_empty() {
                return None;
            }
            Some(view! { <a id="go-back" href=hash>{say(words::go_back())}</a> })
        })
    }
}
