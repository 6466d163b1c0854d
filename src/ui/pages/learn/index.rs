//! `#/learn`: every lesson, easiest first.

use leptos::prelude::*;

use crate::app::learn::DRILLS_TO_LEARN;
use crate::app::route::lesson::Lesson;
use crate::engine::logic::{Level, Technique};
use crate::rules::Shape;
use crate::ui::components::controls::{Icon, Note};
use crate::ui::components::icons;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::learn::{self as words, primer};
use crate::words::{Text, play, techniques};

#[component]
pub fn Index(unknown: bool) -> impl IntoView {
    let first = |shape: Shape| {
        let is_done = Saves::get().with(|data| data.successes(shape.name())) > 0;
        let detail = if is_done { words::done() } else { primer::two_minutes() };
        entry(Lesson::First(shape), primer::title(shape), Some(detail), &[shape], is_done)
    };
    let technique = |technique: Technique| {
        let count = Saves::get().with(|data| data.successes(technique.name()));
        let is_done = count >= DRILLS_TO_LEARN;
        let detail =
            if is_done { words::done() } else { words::drills_done(count, DRILLS_TO_LEARN) };
        let shapes = Vec::from_iter(
            Shape::ALL.into_iter().filter(|&shape| technique.applies_to(shape.tables())),
        );
        entry(
            Lesson::of(technique),
            techniques::name(technique),
            Some(detail).filter(|_| count > 0),
            &shapes,
            is_done,
        )
    };
    let level = move |level: Level| {
        let own = Technique::ALL.into_iter().filter(|&it| Level::of_technique(it) == level);
        view! {
            <h2>{say(play::level_name(level))}</h2>
            <ul class="lessons">{own.map(technique).collect_view()}</ul>
        }
    };
    view! {
        <main class="page learn">
            <h1 tabindex="-1">{say(words::title())}</h1>
            <Note id="problem" text=say_with(move || unknown.then(words::unknown)) />
            <ul class="lessons first">{[Shape::Honeycomb, Shape::Classic].map(first).into_iter().collect_view()}</ul>
            <p class="quiet">{say(words::introduction())}</p>
            {Level::ALL.into_iter().map(level).collect_view()}
        </main>
    }
}

fn entry(
    lesson: Lesson,
    name: Text,
    detail: Option<Text>,
    shapes: &[Shape],
    is_done: bool,
) -> AnyView {
    let board = |&shape: &Shape| {
        view! {
            <Icon path=icons::of_board(shape) />
            <span class="unseen">{say(play::board_name(shape))}</span>
        }
    };
    view! {
        <li>
            <a class="card" href=lesson.hash() data-done=Signal::derive(move || is_done)>
                <span class="name">{say(name)} <span class="quiet">{say_with(move || detail.clone())}</span></span>
                {shapes.iter().map(board).collect_view()}
            </a>
        </li>
    }
    .into_any()
}
