//! The lessons: their list, the first one on each board, and one for each technique.

mod index;
mod lesson;
mod primer;

use leptos::prelude::*;

use crate::app::route::Route;
use crate::app::route::lesson::Lesson;
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::dynamic;

#[component]
pub fn LearnPage(route: RwSignal<Route>) -> impl IntoView {
    let lesson = Memo::new(move |_| route.get_lasting().lesson());
    dynamic(move || match lesson.get() {
        Some(Lesson::First(shape)) => view! { <primer::PrimerPage shape /> }.into_any(),
        Some(Lesson::Technique { technique, board, drill }) => {
            view! { <lesson::LessonPage technique board drill /> }.into_any()
        }
        listed => view! { <index::Index unknown=listed.is_none() /> }.into_any(),
    })
}
