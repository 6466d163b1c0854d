//! A drill's board, keys and help, which lessons and training share.

use leptos::prelude::*;

use crate::app::explanation::Explanation;
use crate::app::jobs::Job;
use crate::app::learn::{Drill, Help};
use crate::app::session::Intent;
use crate::engine::logic::Technique;
use crate::rules::{Board, Cell, Digit, Kind, Shape};
use crate::scene::Scene;
use crate::ui::components::board::{BoardHandle, BoardView, Mode};
use crate::ui::components::controls::Button;
use crate::ui::components::explanation::{ExplanationButtons, ExplanationLines};
use crate::ui::components::icons;
use crate::ui::components::keypad::{BoardInput, Keypad, inputs};
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::platform::shortcuts::on_shortcut;
use crate::ui::platform::task::Task;
use crate::ui::saves::Saves;
use crate::ui::settings::say_with;
use crate::words::learn as words;

/// The drill on screen, or none while one is dealt. Its result goes into the record.
#[derive(Clone, Copy)]
pub struct DrillStore {
    drill: RwSignal<Option<Drill>>,
    task: Task,
}

impl DrillStore {
    pub fn new() -> Self {
        let store = Self { drill: RwSignal::new(None), task: Task::new() };
        let saves = Saves::get();
        let result = Memo::new(move |_| store.read(Drill::result)?);
        effect(move || {
            if let Some((technique, outcome)) = result.get() {
                let kind = untrack(|| store.read(|drill| Kind::of(drill.grid().variant()))?);
                saves.with(|data| data.record_drill(technique, kind, outcome, browser::now()));
            }
        });
        store
    }

    /// Only the positions of master techniques are slow to reach. The board is empty meanwhile.
    pub fn deal(self, technique: Technique, job: impl Job<Answer = Option<Drill>>) {
        self.drill.set(None);
        let show = move |dealt| self.drill.set(dealt);
        if technique.is_master() {
            self.task.start_in_worker(job, show);
        } else {
            self.task.start(job, show);
        }
    }

    pub fn read<T>(self, look: impl FnOnce(&Drill) -> T) -> Option<T> {
        self.drill.read().as_ref().map(look)
    }

    pub fn is(self, test: fn(&Drill) -> bool) -> bool {
        self.read(test).unwrap_or(false)
    }

    pub fn change(self, change: &dyn Fn(&mut Drill)) {
        self.drill.update(|drill| {
            if let Some(drill) = drill {
                change(drill);
            }
        });
    }
}

/// Its children are the controls that stand beside Help.
#[component]
pub fn DrillView(
    store: DrillStore,
    shape: Shape,
    said: Signal<String>,
    on_answer: Callback<(Option<Cell>, Digit)>,
    children: Children,
) -> impl IntoView {
    let handle = BoardHandle::new(shape);
    let on_input = Callback::new(move |input| {
        if let BoardInput::Digit(cell, Some(digit)) = input {
            on_answer.run((cell, digit));
        }
    });
    let scene = move || {
        let scene = store.read(|drill| Scene::of_drill(drill, handle.cursor.get()));
        scene.unwrap_or_else(|| Scene::of(Board::empty(shape)))
    };
    let result = move || {
        if store.is(Drill::is_solved) {
            Some("right")
        } else {
            store.is(|drill| drill.miss().is_some()).then_some("wrong")
        }
    };
    let on_move = Callback::new(move |lines| {
        store.change(&|drill| {
            if let Some(explanation) = &mut drill.explanation {
                explanation.go(lines);
            }
        });
    });
    let help_label = move || {
        let is_first = store.is(|drill| drill.help() == Help::None);
        Some(if is_first { words::help() } else { words::show_me() })
    };
    view! {
        <BoardView handle mode=Mode::Grid scene=Memo::new(move |_| scene()) on_gesture=inputs(handle, on_input) />
        <div
            id="practice"
            class="side"
            data-result=Signal::derive(result)
            aria-busy=Signal::derive(move || store.drill.read().is_none().then_some("true"))
        >
            <Keypad shape handle on_input />
            <div class="actions">
                <Button
                    id="hint"
                    icon=icons::BULB
                    label=say_with(help_label)
                    idle=Signal::derive(move || store.is(|drill| drill.explanation.is_some()))
                    on_press=move || store.change(&Drill::ask_for_help)
                />
                {children()}
            </div>
            <ExplanationPanel
                shape
                explanation=Memo::new(move |_| store.read(|drill| drill.explanation.clone())?)
                said
                on_move
            />
        </div>
    }
}

#[component]
pub fn ExplanationPanel(
    shape: Shape,
    explanation: Memo<Option<Explanation>>,
    said: Signal<String>,
    on_move: Callback<isize>,
) -> impl IntoView {
    on_shortcut(shape, move |intent| {
        let Intent::StepLines(lines) = intent else { return false };
        on_move.run(lines);
        true
    });
    view! {
        <div class="coach" data-walking=Signal::derive(move || explanation.read().is_some())>
            <div id="status" role="status">
                <p>{said}</p>
                <ExplanationLines explanation />
            </div>
            <ExplanationButtons explanation on_move />
        </div>
    }
}
