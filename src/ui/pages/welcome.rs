//! The ways to a game that surround the blank honeycomb. The gallery shows Continue too.

use leptos::prelude::*;

use crate::app::route::{Page, kind_hash};
use crate::rules::Kind;
use crate::storage::SavedData;
use crate::ui::components::controls::{in_whole_app, span};
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::say;
use crate::words::{Text, blank as words, common, play};

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <div class="welcome">
            <h1 tabindex="-1">{say(common::app_name())}</h1>
            {in_whole_app(continue_link)}
            <p class="quiet">{say(words::tagline())}</p>
            {link("start-classic", kind_hash(Kind::Classic), common::nav_classic())}
            {link("start", kind_hash(Kind::Honeycomb), common::nav_honeycomb())}
            {link("more-kinds", Page::Kinds.hash(), words::more_kinds())}
        </div>
    }
}

pub fn today_link() -> AnyView {
    link("today", Page::Daily.hash(), words::today())
}

/// The first screen has a weight budget, so its links share this code, and CSS draws their pictures.
fn link(id: &'static str, hash: String, label: Text) -> AnyView {
    view! { <a id=id class="button" href=hash>{say(label)}</a> }.into_any()
}

/// Names the unfinished game and leads to it, if there is one.
pub fn continue_link() -> AnyView {
    let saves = Saves::get();
    let unfinished = Memo::new(move |_| saves.watch(SavedData::unfinished));
    dynamic(move || {
        let game = unfinished.get()?;
        let id = game.id()?;
        let title = play::saved_title(&id.clues, &game.summary);
        Some(view! {
            <a id="continue" class="button primary" href=id.hash()>
                {span("action", words::resume())}
                {span("detail", common::items(title, play::progress(&game.summary)))}
            </a>
        })
    })
}
