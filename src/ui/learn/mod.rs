//! The lessons: their list, the first one on each board, and one for each technique.

mod index;
mod lesson;
mod primer;

use leptos::prelude::*;

use super::signals::{Var, computed, dynamic};
use crate::formats::lesson::Lesson;
use crate::formats::route::Route;

#[component]
pub fn LearnPage(route: Var<Route>) -> impl IntoView {
    let lesson = computed(move || route.get_lasting().lesson());
    dynamic(move || match lesson.get() {
        Some(Lesson::First(shape)) => view! { <primer::PrimerPage shape /> }.into_any(),
        Some(Lesson::Technique { technique, board, drill }) => {
            view! { <lesson::LessonPage technique board drill /> }.into_any()
        }
        listed => view! { <index::Index unknown=listed.is_none() /> }.into_any(),
    })
}
