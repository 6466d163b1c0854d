//! `#/learn/KIND`: a kind's first lesson.

use leptos::prelude::*;

use crate::app::learn::{Primer, PrimerTask};
use crate::app::route::{Page, kind_hash};
use crate::app::session::Intent;
use crate::rules::Kind;
use crate::scene::Scene;
use crate::ui::components::board::{BoardHandle, BoardView, Mode};
use crate::ui::components::controls::{Button, When};
use crate::ui::components::keypad::{BoardInput, Keypad, inputs};
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::platform::shortcuts::on_shortcut;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::learn::{self, primer as words};
use crate::words::{blank, hints};

#[component]
pub fn PrimerPage(kind: Kind) -> impl IntoView {
    let saves = Saves::get();
    let shape = kind.shape();
    let key = ["primer-", kind.name()].concat();
    let done = saves.with(|data| data.setting(&key)).and_then(|text| text.parse().ok());
    let primer = RwSignal::new(Primer::new(kind, done.unwrap_or(0)));
    let handle = BoardHandle::new(shape);
    let next = move || {
        primer.update(Primer::next);
        let (tasks_done, _) = primer.read_untracked().progress();
        saves.with(|data| data.save_setting(&key, &tasks_done.to_string()));
    };
    // A task that asks for a digit needs no cell to be chosen first.
    on_shortcut(shape, move |intent| {
        let Intent::Key(digit) = intent else { return false };
        primer.update(|primer| primer.press(digit));
        true
    });
    let on_input = Callback::new(move |input| {
        primer.update(|primer| match input {
            BoardInput::Tap(cell) => primer.tap(cell),
            BoardInput::Digit(_, Some(digit)) => primer.press(digit),
            BoardInput::Digit(_, None) => {}
        });
    });
    let state = Memo::new(move |_| match primer.read().task() {
        None => "finished",
        _ if primer.read().is_task_done() => "right",
        Some(PrimerTask::Lacks(..) | PrimerTask::Obey(..)) => "press",
        Some(PrimerTask::Fill(step, _)) if step.groups.is_empty() => "press",
        Some(_) => "tap",
    });
    effect(move || {
        if state.get() == "finished" {
            saves.with(|data| data.count_success(kind.name()));
            browser::focus("#start");
        }
    });
    let place = move || {
        let (tasks_done, count) = primer.read().progress();
        (tasks_done < count).then(|| hints::line_number(tasks_done + 1, count))
    };
    view! {
        <main class="page study primer" data-state=Signal::derive(move || Some(state.get()))>
            <div class="bar">
                <h1 tabindex="-1">{say(words::title(kind))}</h1>
                <span id="progress" class="quiet">{say_with(place)}</span>
            </div>
            <BoardView
                handle
                mode=Mode::Grid
                scene=Memo::new(move |_| Scene::of_primer(&primer.read(), handle.cursor.get()))
                on_gesture=inputs(handle, on_input)
            />
            <div class="side">
                <div class="coach" role="status">
                    <p id="status">{say_with(move || Some(words::instruction(&primer.read())))}</p>
                    <p id="miss">{say_with(move || primer.read().miss().map(words::miss))}</p>
                </div>
                <Keypad shape handle on_input />
                <When when=Signal::derive(move || state.get() != "finished")>
                    <Button
                        id="next"
                        class="button primary"
                        label=hints::forward()
                        idle=Signal::derive(move || state.get() != "right")
                        on_press=next
                    />
                </When>
                <div class="actions ending">
                    <a id="start" class="button primary" href=kind_hash(kind)>{say(blank::play())}</a>
                    <a class="button" href=Page::Learn.hash()>{say(learn::all_lessons())}</a>
                </div>
            </div>
        </main>
    }
}
