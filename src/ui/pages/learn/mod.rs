//! The lessons: their list, the first one of each kind, one for each technique, and training.

mod drill;
mod index;
mod lesson;
mod origin;
mod primer;
mod train;

pub use origin::Origin;
pub use train::TrainPage;

use leptos::prelude::*;

use crate::app::route::Route;
use crate::app::route::lesson::Lesson;
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::dynamic;

#[component]
pub fn LearnPage(route: RwSignal<Route>, origin: Origin) -> impl IntoView {
    let lesson = Memo::new(move |_| route.get_lasting().lesson());
    dynamic(move || match lesson.get() {
        Some(Lesson::First(kind)) => view! { <primer::PrimerPage kind /> }.into_any(),
        Some(Lesson::Technique { technique, board, drill }) => {
            view! { <lesson::LessonPage technique board drill origin /> }.into_any()
        }
        listed => view! { <index::Index unknown=listed.is_none() /> }.into_any(),
    })
}
