//! The ways from a game to the lessons.

use leptos::prelude::*;

use super::store::GameStore;
use crate::app::game::Hint;
use crate::app::route::lesson::Lesson;
use crate::app::session::Session;
use crate::engine::logic::Technique;
use crate::rules::Kind;
use crate::ui::components::rules_card::rules_shown;
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::say;
use crate::words::learn::{self as words, primer};
use crate::words::techniques;

fn lesson(store: GameStore, technique: Technique, drill: bool) -> String {
    Lesson::Technique { technique, board: untrack(|| store.kind()), drill }.hash()
}

#[component]
pub fn HintLesson(store: GameStore) -> impl IntoView {
    let shown =
        |session: &Session| match (session.previewed(), session.hint().map(|shown| &shown.hint)) {
            (Some(explanation), _) => Some(explanation.step.technique),
            (_, Some(Hint::Step(step))) => Some(step.technique),
            _ => None,
        };
    let technique = Memo::new(move |_| store.read(shown)?);
    let link = move |technique| view! { <a id="hint-lesson" href=lesson(store, technique, false)>{say(words::to_lesson())}</a> };
    dynamic(move || technique.get().map(link))
}

/// Offers the kind's first lesson until the first move, unless the player has finished that lesson
/// or a game of this kind.
#[component]
pub fn FirstLesson(store: GameStore) -> impl IntoView {
    let saves = Saves::get();
    let usual_rules = rules_shown(store.shape);
    let kind = Memo::new(move |_| store.kind());
    let new_kind = Memo::new(move |_| {
        let has_played = |kind: Kind| {
            if kind.is_main() {
                // A board's usual rules fold after its first game.
                !untrack(|| usual_rules.get())
            } else {
                saves.with(|data| data.results()).iter().any(|finish| finish.kind == Some(kind))
            }
        };
        kind.get().filter(|&kind| {
            !has_played(kind) && saves.with(|data| data.successes(kind.name())) == 0
        })
    });
    let offered = Memo::new(move |_| {
        let kind = new_kind.get()?;
        store.is(Session::is_untouched).then_some(kind)
    });
    let link = move |kind| view! { <a id="first-lesson" href=Lesson::First(kind).hash()>{say(primer::offer())}</a> };
    dynamic(move || offered.get().map(link))
}

/// Links a solved game to the drills of the techniques that its hints showed.
#[component]
pub fn Studied(store: GameStore) -> impl IntoView {
    let studied = Memo::new(move |_| {
        let taken = |technique: &Technique| {
            store.is(|session| {
                session.game().is_solved() && session.game().studied.contains(technique)
            })
        };
        Technique::ALL.into_iter().rev().filter(taken).collect::<Vec<_>>()
    });
    let link = move |technique: Technique| view! { <a href=lesson(store, technique, true)>{say(techniques::name(technique))}</a> };
    dynamic(move || {
        let links = studied.get().into_iter().map(link).collect_view();
        (!studied.read().is_empty()).then(|| view! { <div id="studied" class="studied"><p>{say(words::took_hints())}</p>{links}</div> })
    })
}
