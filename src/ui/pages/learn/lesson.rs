//! A technique's lesson: its idea, a worked example, and drills.

use leptos::prelude::*;

use super::Origin;
use super::drill::{DrillStore, DrillView, ExplanationPanel};
use crate::app::explanation::Explanation;
use crate::app::learn::{DRILLS_TO_LEARN, Drill, DrillDeal, examples, path, puzzle_needing};
use crate::app::route::lesson::Lesson;
use crate::app::route::{Page, puzzle_hash};
use crate::engine::logic::Technique;
use crate::rules::{Board, Kind};
use crate::scene::Scene;
use crate::ui::components::board::{BoardHandle, BoardView, Mode};
use crate::ui::components::controls::{Button, Icon};
use crate::ui::components::icons;
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::{say, say_with};
use crate::words::learn as words;
use crate::words::{Text, kinds, techniques};

#[component]
pub fn LessonPage(
    technique: Technique,
    board: Option<Kind>,
    drill: bool,
    origin: Origin,
) -> impl IntoView {
    let boards = examples::kinds(technique);
    let kind = board
        .filter(|kind| boards.contains(kind))
        .or(boards.first().copied())
        .unwrap_or(Kind::Classic);
    let to = move |kind, drill| Lesson::Technique { technique, board: Some(kind), drill }.hash();
    let tab = |id: &'static str, href: String, is_current: bool, label: Text| {
        view! { <a id=id href=href aria-current=Signal::derive(move || is_current.then_some("page"))>{say(label)}</a> }
    };
    let other_board = next_kind(&boards, kind).map(|other| {
        if !other.is_main() {
            return tab("other-board", to(other, drill), false, kinds::name(other)).into_any();
        }
        view! {
            <a id="other-board" href=to(other, drill) aria-label=say(kinds::name(other))>
                <Icon path=icons::of_board(other.shape()) />
            </a>
        }
        .into_any()
    });
    let (idea, spot) = words::lesson(technique);
    let other_form = other_form_of(technique).map(|other| {
        let label =
            if other.parent() == other { words::plain_form() } else { words::grouped_form() };
        let href = Lesson::Technique { technique: other, board, drill }.hash();
        tab("other-form", href, false, label)
    });
    let next = next_technique(technique).map(|next| {
        let label = words::next_lesson(techniques::name(next));
        tab("next-lesson", Lesson::of(next).hash(), false, label)
    });
    let whole_puzzle = puzzle_needing(technique, kind).map(|puzzle| {
        let play = move || browser::go_to(&puzzle_hash(&puzzle));
        view! { <Button id="whole-puzzle" label=words::whole_puzzle() on_press=play /> }
    });
    view! {
        <main class="page study lesson" data-technique=technique.name() data-drill=Signal::derive(move || drill)>
            <div class="bar">
                <h1 tabindex="-1">{say(techniques::name(technique))}</h1>
                <div class="tabs">
                    {tab("example", to(kind, false), !drill, words::example())}
                    {tab("drill", to(kind, true), drill, words::practise())}
                    {other_board}
                </div>
            </div>
            <div class="idea">
                <p id="idea">{say(idea)}</p>
                <h2>{say(words::how_to_spot())}</h2>
                <p id="spot">{say(spot)}</p>
            </div>
            {if drill { view! { <Practice technique kind /> }.into_any() } else { view! { <WorkedExample technique kind /> }.into_any() }}
            <div class="onward">
                {whole_puzzle}
                {origin.link()}
                {other_form}
                {tab("all-lessons", Page::Learn.hash(), false, words::all_lessons())}
                {next}
            </div>
        </main>
    }
}

/// The kind after `kind` in the list, where the first follows the last. It is never `kind` itself.
fn next_kind(kinds: &[Kind], kind: Kind) -> Option<Kind> {
    let index = kinds.iter().position(|&listed| listed == kind)?;
    let next = kinds[(index + 1) % kinds.len()];
    (next != kind).then_some(next)
}

/// The grouped form of a plain technique, or the plain form of a grouped one.
fn other_form_of(technique: Technique) -> Option<Technique> {
    Technique::ALL
        .into_iter()
        .find(|&other| other != technique && other.parent() == technique.parent())
}

/// The technique whose lesson comes after this one's.
fn next_technique(technique: Technique) -> Option<Technique> {
    path().into_iter().skip_while(|&earlier| earlier != technique.parent()).nth(1)
}

#[component]
fn WorkedExample(technique: Technique, kind: Kind) -> impl IntoView {
    let shape = kind.shape();
    let drill = examples::first(technique, kind).and_then(|example| Drill::new(technique, example));
    let explanation = RwSignal::new(
        drill.map(|drill| Explanation::new(drill.step().clone(), drill.grid().clone())),
    );
    let scene = move || {
        explanation
            .read()
            .as_ref()
            .map_or_else(|| Scene::of(Board::empty(shape)), Scene::of_explanation)
    };
    let on_move = Callback::new(move |lines| {
        explanation.update(|explanation| {
            if let Some(explanation) = explanation {
                explanation.go(lines);
            }
        });
    });
    view! {
        <BoardView handle=BoardHandle::new(shape) mode=Mode::ReadOnly scene=Memo::new(move |_| scene()) />
        <div class="side">
            <ExplanationPanel shape explanation=Memo::new(move |_| explanation.get()) said=say_with(|| None) on_move />
        </div>
    }
}

#[component]
fn Practice(technique: Technique, kind: Kind) -> impl IntoView {
    let store = DrillStore::new();
    let deal = move || {
        store.deal(technique, DrillDeal { technique, kind, chance: browser::entropy() >> 8 });
    };
    deal();
    let saves = Saves::get();
    let count = RwSignal::new(saves.with(|data| data.successes(technique.name())));
    let on_answer = Callback::new(move |(cell, digit)| {
        store.change(&|drill| {
            if drill.answer(cell, digit) {
                saves.with(|data| data.count_success(technique.name()));
                count.set(count.get_untracked() + 1);
            }
        });
    });
    let score = move || match count.get() {
        0 => None,
        count if count < DRILLS_TO_LEARN => Some(words::drills_done(count, DRILLS_TO_LEARN)),
        _ => Some(words::done()),
    };
    view! {
        <DrillView store shape=kind.shape() said=say_with(move || store.read(words::drill_status)?) on_answer>
            <span id="progress" class="quiet">{say_with(score)}</span>
            <Button id="another" label=words::another() on_press=deal />
        </DrillView>
    }
}
