//! The ways from a game to the lessons.

use leptos::prelude::*;

use super::store::Store;
use crate::app::game::Hint;
use crate::app::route::lesson::Lesson;
use crate::app::session::Session;
use crate::engine::logic::Technique;
use crate::rules::Shape;
use crate::ui::components::rules_card::rules_shown;
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::say;
use crate::words::learn::{self as words, primer};
use crate::words::techniques;

fn lesson(technique: Technique, shape: Shape, drill: bool) -> String {
    Lesson::Technique { technique, board: Some(shape), drill }.hash()
}

#[component]
pub fn HintLesson(store: Store) -> impl IntoView {
    let shown = |session: &Session| match (session.previewed(), session.hint().map(|it| &it.hint)) {
        (Some(explanation), _) => Some(explanation.step.technique),
        (_, Some(Hint::Step(step))) => Some(step.technique),
        _ => None,
    };
    let technique = Memo::new(move |_| store.read(shown)?);
    let link = move |it| view! { <a id="hint-lesson" href=lesson(it, store.shape, false)>{say(words::to_lesson())}</a> };
    dynamic(move || technique.get().map(link))
}

/// For a player who has neither finished a game on this board nor its first lesson, until they move.
#[component]
pub fn FirstLesson(store: Store) -> impl IntoView {
    let is_new = untrack(|| rules_shown(store.shape).get())
        && Saves::get().with(|data| data.successes(store.shape.name())) == 0;
    let offered = Memo::new(move |_| {
        is_new
            && store
                .is(|it| !it.game().can_undo() && it.hint().is_none() && it.explanation().is_none())
    });
    let link = move || view! { <a id="first-lesson" href=Lesson::First(store.shape).hash()>{say(primer::offer())}</a> };
    dynamic(move || offered.get().then(link))
}

#[component]
pub fn Studied(store: Store) -> impl IntoView {
    let studied = Memo::new(move |_| {
        let taken = |technique: &Technique| {
            store.is(|it| it.game().is_solved() && it.game().studied.contains(technique))
        };
        Vec::from_iter(Technique::ALL.into_iter().rev().filter(taken))
    });
    let link = move |it: Technique| view! { <a href=lesson(it, store.shape, true)>{say(techniques::name(it))}</a> };
    dynamic(move || {
        let links = studied.get().into_iter().map(link).collect_view();
        (!studied.read().is_empty()).then(|| view! { <div id="studied" class="studied"><p>{say(words::took_hints())}</p>{links}</div> })
    })
}
