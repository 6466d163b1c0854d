//! `#/train`: a short round of positions that do not name their technique.

use leptos::prelude::*;

use super::drill::{DrillStore, DrillView};
use crate::app::learn::{AnswerKind, Drill};
use crate::app::review::Outcome;
use crate::app::route::Page;
use crate::app::route::lesson::Lesson;
use crate::app::session::{Intent, Tool};
use crate::app::training::{MissedPosition, Question};
use crate::engine::logic::Technique;
use crate::ui::components::controls::{Button, Link};
use crate::ui::components::{dates, icons};
use crate::ui::platform::browser;
use crate::ui::platform::render::{dynamic, effect};
use crate::ui::platform::shortcuts::on_shortcut;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::{hints, learn, techniques, training as words};

#[derive(Clone, Copy)]
struct RoundStore {
    questions: RwSignal<Vec<Question>>,
    /// The index of the question on screen. Past the last one, the round is over.
    at: RwSignal<usize>,
    /// How each question went that was not skipped.
    results: RwSignal<Vec<(Technique, Outcome)>>,
    saves: Saves,
}

impl RoundStore {
    fn new() -> Self {
        let round = Self {
            questions: RwSignal::new(Vec::new()),
            at: RwSignal::new(0),
            results: RwSignal::new(Vec::new()),
            saves: Saves::get(),
        };
        round.begin();
        round
    }

    fn begin(self) {
        let due = self.saves.with(|data| data.due_positions(dates::today()));
        let learner = self.saves.with(|data| data.learner());
        self.questions.set(learner.round(due, browser::entropy()));
        self.results.set(Vec::new());
        self.at.set(0);
    }

    fn question(self) -> Option<Question> {
        self.questions.read().get(self.at.get()).cloned()
    }

    fn go_on(self) {
        self.at.update(|at| *at += 1);
        // The button that was pressed is drawn anew.
        browser::focus_soon("#another".into());
    }

    fn settle(self, drill: &Drill) {
        let Some((technique, outcome)) = drill.result() else { return };
        self.results.update(|results| results.push((technique, outcome)));
        let position =
            MissedPosition { technique: drill.step().technique, example: drill.example().clone() };
        self.saves.with(|data| data.reschedule(&position, outcome, dates::today(), browser::now()));
    }
}

#[component]
pub fn TrainPage() -> impl IntoView {
    let round = RoundStore::new();
    let is_over = move || round.at.get() >= round.questions.read().len();
    let progress = move || {
        let count = round.questions.read().len();
        hints::line_number(count.min(round.at.get() + 1), count)
    };
    let content = move || match round.question() {
        Some(question) => untrack(|| exercise(round, question)),
        None => untrack(|| summary(round)),
    };
    view! {
        <main
            class="page study train"
            data-drill=""
            data-state=Signal::derive(move || Some(if is_over() { "finished" } else { "asking" }))
        >
            <div class="bar">
                <h1 tabindex="-1">{say(words::title())}</h1>
                <span id="progress" class="quiet">{say_with(move || Some(progress()))}</span>
            </div>
            {dynamic(content)}
        </main>
    }
}

fn exercise(round: RoundStore, question: Question) -> AnyView {
    let shape = question.shape();
    let is_repeat = matches!(question, Question::Again(_));
    let store = DrillStore::new();
    store.deal(question.technique(), question);

    let is_settled = Memo::new(move |_| store.is(|drill| drill.result().is_some()));
    effect(move || {
        if is_settled.get() {
            untrack(|| store.read(|drill| round.settle(drill)));
        }
    });
    // The keys start out doing what the position was chosen for, and a toggle switches them.
    let is_switched = RwSignal::new(false);
    let switch = move || is_switched.set(!is_switched.get_untracked());
    on_shortcut(shape, move |intent| {
        let is_pencil = matches!(intent, Intent::Tool(Tool::Candidate));
        if is_pencil {
            switch();
        }
        is_pencil
    });
    let asked = Memo::new(move |_| {
        if store.is(Drill::places) == is_switched.get() {
            AnswerKind::RuleOut
        } else {
            AnswerKind::Place
        }
    });
    let on_answer = Callback::new(move |(cell, digit)| {
        let kind = asked.get_untracked();
        store.change(&|drill| drill.answer_freely(kind, cell, digit));
    });
    let said = say_with(move || {
        let asked = asked.get();
        store.read(|drill| words::status(drill, asked, is_repeat))?
    });
    let onward = move || Some(if is_settled.get() { words::next() } else { words::skip() });
    view! {
        <DrillView store shape said on_answer>
            <Button
                id="notes"
                icon=icons::PENCIL
                label=words::rule_out()
                pressed=Signal::derive(move || asked.get() == AnswerKind::RuleOut)
                on_press=switch
            />
            <Button id="another" label=say_with(onward) on_press=move || round.go_on() />
        </DrillView>
    }
    .into_any()
}

fn summary(round: RoundStore) -> AnyView {
    let results = round.results.get();
    let found = results.iter().filter(|(_, outcome)| *outcome == Outcome::Found).count();
    let line = |(technique, outcome): (Technique, Outcome)| {
        let verdict = match outcome {
            Outcome::Found => words::found(),
            Outcome::Missed => words::missed(),
            Outcome::Hinted => words::hinted(),
        };
        view! {
            <li>
                <a href=Lesson::of(technique).hash()>{say(techniques::name(technique))}</a>
                <span class="quiet">{say(verdict)}</span>
            </li>
        }
    };
    let again = move || {
        round.begin();
        browser::focus_soon("#another".into());
    };
    view! {
        <div class="card side">
            <p id="status" role="status">{say(words::score(found, round.questions.read().len()))}</p>
            <ul class="standings">{results.into_iter().map(line).collect_view()}</ul>
            <div class="actions">
                <Button id="another" class="button primary" label=words::another_round() on_press=again />
                <Link to=Page::Learn label=learn::all_lessons() />
            </div>
        </div>
    }
    .into_any()
}
