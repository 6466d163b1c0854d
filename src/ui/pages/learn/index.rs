//! `#/learn`: the next lesson, and then every lesson, easiest first.

use leptos::prelude::*;

use crate::app::learn::{DRILLS_TO_LEARN, next_for, path};
use crate::app::route::lesson::Lesson;
use crate::engine::logic::{Level, Technique};
use crate::rules::{Kind, Shape};
use crate::scene::Drawing;
use crate::ui::components::board::still;
use crate::ui::components::controls::Note;
use crate::ui::components::thumbnail::picture_of;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::learn::{self as words, primer};
use crate::words::{Text, play, techniques};

#[component]
pub fn Index(unknown: bool) -> impl IntoView {
    let saves = Saves::get();
    let games = saves.with(|data| data.recent());
    let studied: Vec<Technique> = games.into_iter().flat_map(|game| game.summary.studied).collect();
    let next = next_for(&|name| saves.with(|data| data.successes(name)), &studied);
    let (main_kinds, other_kinds): (Vec<Kind>, Vec<Kind>) =
        Kind::ALL.into_iter().partition(|kind| kind.is_main());
    let first_lessons = |kinds: Vec<Kind>| kinds.into_iter().map(Lesson::First).collect();
    let techniques = |belongs: &dyn Fn(Technique) -> bool| -> Vec<Lesson> {
        path().into_iter().filter(|&technique| belongs(technique)).map(Lesson::of).collect()
    };
    let level = |level| {
        let own = techniques(&|technique| {
            !technique.needs_rule() && Level::of_technique(technique) == level
        });
        section(play::level_name(level), "lessons", own)
    };
    view! {
        <main class="page learn">
            <h1 tabindex="-1">{say(words::title())}</h1>
            <Note id="problem" text=say_with(move || unknown.then(words::unknown)) />
            {next.map(|lesson| section(words::next_for_you(), "lessons next", vec![lesson]))}
            {section(words::first_lessons(), "lessons first", first_lessons(main_kinds))}
            <p class="quiet">{say(words::introduction())}</p>
            {Level::ALL.into_iter().map(level).collect_view()}
            {section(words::with_rules(), "lessons", techniques(&Technique::needs_rule))}
            {section(crate::words::kinds::heading(), "lessons", first_lessons(other_kinds))}
        </main>
    }
}

fn section(title: Text, class: &'static str, lessons: Vec<Lesson>) -> AnyView {
    view! {
        <h2>{say(title)}</h2>
        <ul class=class>{lessons.into_iter().map(entry).collect_view()}</ul>
    }
    .into_any()
}

/// What a lesson's card in the list shows.
struct LessonCard {
    name: Text,
    picture: AnyView,
    is_done: bool,
    detail: Option<Text>,
}

fn entry(lesson: Lesson) -> Option<impl IntoView> {
    let successes = |name| Saves::get().with(|data| data.successes(name));
    let LessonCard { name, picture, is_done, detail } = match lesson {
        Lesson::First(kind) => LessonCard {
            name: primer::title(kind),
            picture: picture_of(kind),
            is_done: successes(kind.name()) > 0,
            detail: Some(primer::two_minutes()),
        },
        Lesson::Technique { technique, .. } => {
            let count = successes(technique.name());
            LessonCard {
                name: techniques::name(technique),
                picture: still(Shape::Classic, "picture sketch", Drawing::of_technique(technique)),
                is_done: count >= DRILLS_TO_LEARN,
                detail: (count > 0).then(|| words::drills_done(count, DRILLS_TO_LEARN)),
            }
        }
        Lesson::List => return None,
    };
    let detail = if is_done { Some(words::done()) } else { detail };
    Some(view! {
        <li>
            <a class="card" href=lesson.hash() data-done=Signal::derive(move || is_done)>
                {picture}
                <span class="name">{say(name)} <span class="quiet">{say_with(move || detail.clone())}</span></span>
            </a>
        </li>
    })
}
