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
    let studied = Vec::from_iter(
        saves.with(|data| data.recent()).into_iter().flat_map(|game| game.summary.studied),
    );
    let next = next_for(&|name| saves.with(|data| data.successes(name)), &studied);
    let first = |is_main| {
        Vec::from_iter(
            Kind::ALL.into_iter().filter(|it| it.is_main() == is_main).map(Lesson::First),
        )
    };
    let techniques = |belongs: &dyn Fn(Technique) -> bool| {
        Vec::from_iter(path().into_iter().filter(|&it| belongs(it)).map(Lesson::of))
    };
    let level = |level| {
        let own = techniques(&|it| !it.needs_rule() && Level::of_technique(it) == level);
        section(play::level_name(level), "lessons", own)
    };
    view! {
        <main class="page learn">
            <h1 tabindex="-1">{say(words::title())}</h1>
            <Note id="problem" text=say_with(move || unknown.then(words::unknown)) />
            {next.map(|it| section(words::next_for_you(), "lessons next", vec![it]))}
            {section(words::first_lessons(), "lessons first", first(true))}
            <p class="quiet">{say(words::introduction())}</p>
            {Level::ALL.into_iter().map(level).collect_view()}
            {section(words::with_rules(), "lessons", techniques(&Technique::needs_rule))}
            {section(crate::words::kinds::heading(), "lessons", first(false))}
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

fn entry(lesson: Lesson) -> Option<impl IntoView> {
    let successes = |name| Saves::get().with(|data| data.successes(name));
    let (name, picture, is_done, detail) = match lesson {
        Lesson::First(kind) => (
            primer::title(kind),
            picture_of(kind),
            successes(kind.name()) > 0,
            Some(primer::two_minutes()),
        ),
        Lesson::Technique { technique, .. } => {
            let (count, picture) = (successes(technique.name()), Drawing::of_technique(technique));
            let detail = (count > 0).then(|| words::drills_done(count, DRILLS_TO_LEARN));
            (
                techniques::name(technique),
                still(Shape::Classic, "picture sketch", picture),
                count >= DRILLS_TO_LEARN,
                detail,
            )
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
