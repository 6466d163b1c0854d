//! `#/learn`: the next lesson and training, and then every lesson, easiest first.

use leptos::prelude::*;

use crate::app::learn::{DRILLS_TO_LEARN, path};
use crate::app::route::Page;
use crate::app::route::lesson::Lesson;
use crate::app::training::NextLesson;
use crate::engine::logic::{Level, Technique};
use crate::rules::{Kind, Shape};
use crate::scene::Drawing;
use crate::ui::components::board::still;
use crate::ui::components::controls::{Icon, Note};
use crate::ui::components::thumbnail::picture_of;
use crate::ui::components::{dates, icons};
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::learn::{self as words, primer};
use crate::words::{Text, play, techniques, training};

#[component]
pub fn Index(unknown: bool) -> impl IntoView {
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
            {next_for_you()}
            {section(words::first_lessons(), "lessons first", first_lessons(main_kinds))}
            <p class="quiet">{say(words::introduction())}</p>
            {Level::ALL.into_iter().map(level).collect_view()}
            {section(words::with_rules(), "lessons", techniques(&Technique::needs_rule))}
            {section(crate::words::kinds::heading(), "lessons", first_lessons(other_kinds))}
        </main>
    }
}

/// It follows the record, which takes in a game a moment after its finish.
fn next_for_you() -> AnyView {
    let saves = Saves::get();
    let next = Memo::new(move |_| saves.watch(|data| data.learner().next_lesson()));
    let lesson = move || {
        let NextLesson { lesson, reason } = next.get()?;
        entry(lesson, Some(training::reason(reason)))
    };
    let about_training = move || match saves.watch(|data| data.due_positions(dates::today()).len())
    {
        0 => Some(training::about()),
        count => Some(training::waiting(count)),
    };
    view! {
        <h2>{say(words::next_for_you())}</h2>
        <ul class="lessons next">
            {dynamic(lesson)}
            <li>
                <a id="train" class="card" href=Page::Train.hash()>
                    <Icon path=icons::BULB />
                    <span class="name">{say(training::title())} <span class="quiet">{say_with(about_training)}</span></span>
                </a>
            </li>
        </ul>
    }
    .into_any()
}

fn section(title: Text, class: &'static str, lessons: Vec<Lesson>) -> AnyView {
    view! {
        <h2>{say(title)}</h2>
        <ul class=class>{lessons.into_iter().map(|lesson| entry(lesson, None)).collect_view()}</ul>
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

/// A card that has a `reason` gives that in place of its progress.
fn entry(lesson: Lesson, reason: Option<Text>) -> Option<impl IntoView> {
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
    let is_done = is_done && reason.is_none();
    let detail = if is_done { Some(words::done()) } else { reason.or(detail) };
    Some(view! {
        <li>
            <a class="card" href=lesson.hash() data-done=Signal::derive(move || is_done)>
                {picture}
                <span class="name">{say(name)} <span class="quiet">{say_with(move || detail.clone())}</span></span>
            </a>
        </li>
    })
}
