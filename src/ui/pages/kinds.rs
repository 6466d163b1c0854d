//! `#/kinds`: each kind as a small picture and a sentence.

use leptos::prelude::*;

use crate::app::route::kind_hash;
use crate::app::route::lesson::Lesson;
use crate::rules::{Kind, Shape};
use crate::ui::components::controls::{Drawer, span};
use crate::ui::components::own_puzzle::OwnPuzzle;
use crate::ui::components::paste::PasteOffer;
use crate::ui::components::thumbnail::picture_of;
use crate::ui::settings::say;
use crate::words::{common, kinds as words, play};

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
            <h1 tabindex="-1">{say(words::heading())}</h1>
            <ul class="gallery">{Kind::ALL.into_iter().map(card).collect_view()}</ul>
            <Drawer id="own" title=play::own_puzzle()><OwnPuzzle shape=Shape::Classic /></Drawer>
            <PasteOffer instead=true />
        </main>
    }
}
