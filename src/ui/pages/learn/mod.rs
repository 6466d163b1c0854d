//! The lessons: their list, the first one of each kind, and one for each technique.

mod index;
mod lesson;
mod primer;

use leptos::prelude::*;

use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;

use crate::app::route::lesson::Lesson;
use crate::app::route::{Page, Route};
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::{dynamic, listen};
use crate::ui::settings::say;
use crate::words::learn as words;

/// The address of the game from which the lessons were entered, if it was one.
#[derive(Clone, Copy)]
pub struct LastGame(RwSignal<Option<String>>);

impl LastGame {
    pub fn follow() -> Self {
        let last = RwSignal::new(None);
        listen(&window(), "hashchange", move |event| {
            let left = event.dyn_ref().map(HashChangeEvent::old_url).unwrap_or_default();
            let hash = left.find('#').map_or("", |at| &left[at..]);
            match Route::parse(hash).page {
                Page::Learn => {}
                Page::Play(_) => last.set(Some(hash.into())),
                _ => last.set(None),
            }
        });
        Self(last)
    }

    fn link(self) -> AnyView {
        let link = |hash| view! { <a id="go-back" href=hash>{say(words::go_back())}</a> };
        dynamic(move || self.0.get_lasting().map(link))
    }
}

#[component]
pub fn LearnPage(route: RwSignal<Route>, last_game: LastGame) -> impl IntoView {
    let lesson = Memo::new(move |_| route.get_lasting().lesson());
    dynamic(move || match lesson.get() {
        Some(Lesson::First(kind)) => view! { <primer::PrimerPage kind /> }.into_any(),
        Some(Lesson::Technique { technique, board, drill }) => {
            view! { <lesson::LessonPage technique board drill last_game /> }.into_any()
        }
        listed => view! { <index::Index unknown=listed.is_none() /> }.into_any(),
    })
}
