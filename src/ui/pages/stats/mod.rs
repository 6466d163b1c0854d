//! The statistics page.

mod backup;
mod techniques;

use leptos::prelude::*;

use crate::app::daily::Finish;
use crate::app::difficulty::Difficulty;
use crate::rules::Kind;
use crate::storage::SavedData;
use crate::ui::components::controls::span;
use crate::ui::components::dates::{self, date};
use crate::ui::platform::browser;
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::{Settings, say};
use crate::words::{Arg, Text, common, history as words, kinds, play, storage, training};
use backup::Backup;

const CHART_DAYS: usize = 14;

#[component]
pub fn StatsPage() -> impl IntoView {
    let saves = Saves::get();
    let settings = Settings::get();
    let figures = move || {
        let log = saves.watch(|data| data.results());
        let played = saves.with(|data| last_played(data, &log));
        let learner = saves.with(SavedData::learner);
        let mut cards = vec![
            best_times(saves, played, &log),
            card("techniques", training::techniques(), techniques::record(&learner)),
            chart(settings, &log),
        ];
        // `None` stands for rules that belong to no kind.
        for kind in Kind::ALL.map(Some).into_iter().chain([None]) {
            let has_results = log.iter().any(|finish| finish.kind == kind);
            if kind != played && (has_results || kind.is_some_and(Kind::is_main)) {
                cards.push(card(table_id(kind), kinds::name(kind), table(saves, kind, &log)));
            }
        }
        cards
    };
    view! {
        <main class="page stats">
            <h1 tabindex="-1">{say(words::statistics())}</h1>
            {dynamic(figures)}
            {card("backup", storage::backup(), view! { <Backup /> }.into_any())}
        </main>
    }
}

/// The kind of the last game or else of the last result, where `None` is rules of no kind.
fn last_played(data: &mut SavedData, log: &[Finish]) -> Option<Kind> {
    let last_game = data.touched_games().first().map(|game| game.kind);
    let last_result = log.iter().max_by_key(|finish| finish.at).map(|finish| finish.kind);
    last_game.or(last_result).unwrap_or(Some(Kind::Classic))
}

fn best_times(saves: Saves, kind: Option<Kind>, log: &[Finish]) -> AnyView {
    view! {
        <details id="best" class="card drawer" open>
            <summary>{say(play::best_times())}</summary>
            <div id=table_id(kind) class="side"><h2>{say(kinds::name(kind))}</h2>{table(saves, kind, log)}</div>
        </details>
    }
    .into_any()
}

fn table_id(kind: Option<Kind>) -> &'static str {
    kind.map_or("other-rules", Kind::name)
}

fn head(text: Text) -> AnyView {
    view! { <th>{say(text)}</th> }.into_any()
}

fn cell(text: Text) -> AnyView {
    view! { <td>{say(text)}</td> }.into_any()
}

fn row(cells: Vec<AnyView>) -> AnyView {
    view! { <tr>{cells}</tr> }.into_any()
}

fn table(saves: Saves, kind: Option<Kind>, log: &[Finish]) -> AnyView {
    let time = |milliseconds| common::number(Arg::Numerals(play::clock(milliseconds)));
    let heads = [words::level(), words::solved(), words::best(), words::median()];
    let mut rows = vec![row(heads.map(head).into())];
    let mut levels = kind.map(Difficulty::offered_for).unwrap_or_default();
    levels.extend(log.iter().filter(|finish| finish.kind == kind).map(Finish::difficulty));
    levels.sort_unstable();
    levels.dedup();
    for level in levels {
        let none = common::number(Arg::Numerals("–".into()));
        let mut solved = 0;
        let mut best = none.clone();
        let mut median = none;
        if let Some(results) = saves.with(|data| data.level_results(log, kind, level)) {
            solved = results.solved;
            best = time(results.best.milliseconds);
            if results.best.hints != 0 {
                best = common::clauses(best, words::hints(results.best.hints as usize));
            }
            median = time(results.median);
        }
        rows.push(row(vec![
            head(play::level_name(level)),
            cell(common::number(solved)),
            cell(best),
            cell(median),
        ]));
    }
    view! { <table>{rows}</table> }.into_any()
}

/// A list that the style sheet draws as columns.
fn chart(settings: Settings, log: &[Finish]) -> AnyView {
    let today = dates::today();
    let mut counts = [0; CHART_DAYS];
    for finish in log {
        let ago = today.0.saturating_sub(browser::local_day(finish.at).0);
        if let Some(count) = counts.get_mut(ago as usize) {
            *count += 1;
        }
    }
    let most = counts.into_iter().max().unwrap_or(0).max(1);
    let mut columns = Vec::new();
    for (ago, &count) in counts.iter().enumerate().rev() {
        let day = today.back(ago as u32);
        let column = view! {
            <li style=format!("--share:{}", 100 * count / most)>
                {span("unseen", date(settings, day, dates::FULL))}
                {span(if count == 0 { "count none" } else { "count" }, common::number(count))}
                <span aria-hidden="true">{say(date(settings, day, dates::WEEKDAY))}</span>
            </li>
        };
        columns.push(column.into_any());
    }
    card("chart", words::fortnight(), view! { <ol>{columns}</ol> }.into_any())
}

fn card(id: &'static str, title: Text, content: AnyView) -> AnyView {
    view! { <div id=id class="card side"><h2>{say(title)}</h2>{content}</div> }.into_any()
}
