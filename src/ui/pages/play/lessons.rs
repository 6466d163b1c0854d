//! The ways from a game to the lessons.

use leptos::prelude::*;

use super::store::Store;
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

fn lesson(store: Store, technique: Technique, drill: bool) -> String {
    Lesson::Technique { technique, board: untrack(|| store.kind()), drill }.hash()
}

#[component]
pub fn HintLesson(store: Store) -> impl IntoView {
    let shown = |session: &Session| match (session.previewed(), session.hint().map(|it| &it.hint)) {
        (Some(explanation), _) => Some(explanation.step.technique),
        (_, Some(Hint::Step(step))) => Some(step.technique),
        _ => None,
    };
    let technique = Memo::new(move |_| store.read(shown)?);
    let link = move |it| view! { <a id="hint-lesson" href=lesson(store, it, false)>{say(words::to_lesson())}</a> };
    dynamic(move || technique.get().map(link))
}

/// For a player who has finished neither a game of this kind nor its first lesson, until they move.
#[component]
pub fn FirstLesson(store: Store) -> impl IntoView {
    let (saves, usual_rules, kind) =
        (Saves::get(), rules_shown(store.shape), Memo::new(move |_| store.kind()));
    let new_kind = Memo::new(move |_| {
        let has_played = |kind: Kind| match kind.is_main() {
            true => !untrack(|| usual_rules.get()),
            false => saves.with(|data| data.results()).iter().any(|it| it.kind == Some(kind)),
        };
        kind.get().filter(|&kind| {
            !has_played(kind) && saves.with(|data| data.successes(kind.name())) == 0
        })
    });
    let offered = Memo::new(move |_| new_kind.get().filter(|_| store.is(Session::is_untouched)));
    let link = move |kind| view! { <a id="first-lesson" href=Lesson::First(kind).hash()>{say(primer::offer())}</a> };
    dynamic(move || offered.get().map(link))
}

#[component]
pub fn Studied(store: Store) -> impl IntoView {
    let studied = Memo::new(move |_| {
        let taken = |technique: &Technique| {
            store.is(|it| it.game().is_solved() && it.game().studied.contains(technique))
        };
        Vec::from_iter(Technique::ALL.into_iter().rev().filter(taken))
    });
    let link = move |it: Technique| view! { <a href=lesson(store, it, true)>{say(techniques::name(it))}</a> };
    dynamic(move || {
        let links = studied.get().into_iter().map(link).collect_view();
        (!studied.read().is_empty()).then(|| view! { <div id="studied" class="studied"><p>{say(words::took_hints())}</p>{links}</div> })
    })
}
