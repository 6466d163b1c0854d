//! `#/kinds`: Play, which has the unfinished game, and each kind as a small picture and a sentence.

use leptos::prelude::*;

use super::welcome::continue_link;
use crate::app::route::kind_hash;
use crate::app::route::lesson::Lesson;
use crate::rules::Kind;
use crate::ui::components::controls::span;
use crate::ui::components::paste::PasteOffer;
use crate::ui::components::thumbnail::picture_of;
use crate::ui::settings::say;
use crate::words::{blank, common, kinds as words};

#[component]
pub fn KindsPage() -> impl IntoView {
    let card = |kind: Kind| {
        let (name, sentence) = words::describe(kind);
        let lesson = common::labelled(words::how_to_play(), name.clone());
        view! {
            <li class="card" data-kind=kind.name()>
                <a href=kind_hash(kind)>{picture_of(kind)} {span("board-name", name)} {span("quiet", sentence)}</a>
                <a class="how-to" href=Lesson::First(kind).hash() aria-label=say(lesson)>{say(words::how_to_play())}</a>
            </li>
        }
    };
    view! {
        <main class="page kinds">
            <h1 tabindex="-1">{say(blank::play())}</h1>
            {continue_link()}
            <ul class="gallery">{Kind::ALL.into_iter().map(card).collect_view()}</ul>
            <PasteOffer instead=true />
        </main>
    }
}
