//! The statistics page.

mod backup;

use leptos::prelude::*;

use crate::app::daily::Finish;
use crate::engine::logic::Level;
use crate::rules::Kind;
use crate::ui::components::controls::span;
use crate::ui::components::dates::{self, date};
use crate::ui::platform::browser;
use crate::ui::platform::render::dynamic;
use crate::ui::saves::Saves;
use crate::ui::settings::{Settings, say};
use crate::words::{Arg, Text, common, history as words, kinds, play, storage};
use backup::Backup;

const CHART_DAYS: usize = 14;

#[component]
pub fn StatsPage() -> impl IntoView {
    let (saves, settings) = (Saves::get(), Settings::get());
    let figures = move || {
        let log = saves.watch(|data| data.results());
        let main = [Some(Kind::Honeycomb), Some(Kind::Classic)];
        let others = Kind::ALL.map(Some).into_iter().chain([None]);
        let played =
            others.filter(|kind| !main.contains(kind) && log.iter().any(|it| it.kind == *kind));
        let tables = main.into_iter().chain(played).map(|kind| table(saves, kind, &log));
        Vec::from_iter([chart(settings, &log)].into_iter().chain(tables))
    };
    view! {
        <main class="page stats">
            <h1 tabindex="-1">{say(words::statistics())}</h1>
            {dynamic(figures)}
            {card("backup", storage::backup(), view! { <Backup /> }.into_any())}
        </main>
    }
}

fn table(saves: Saves, kind: Option<Kind>, log: &[Finish]) -> AnyView {
    let head = |text: Text| view! { <th>{say(text)}</th> }.into_any();
    let cell = |text: Text| view! { <td>{say(text)}</td> }.into_any();
    let row = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let time = |milliseconds| common::number(Arg::Numerals(play::clock(milliseconds)));
    let heads = [words::level, words::solved, words::best, words::median];
    let mut rows = vec![row(heads.iter().map(|text| head(text())).collect())];
    let is_listed = |&level: &Option<Level>| {
        kind.zip(level).is_some_and(|(kind, level)| level.within(kind) == level)
            || log.iter().any(|it| (it.kind, it.level) == (kind, level))
    };
    for level in Level::ALL.map(Some).into_iter().chain([None]).filter(is_listed) {
        let none = common::number(Arg::Numerals("–".into()));
        let (solved, best, median) = match saves.with(|data| data.level_results(log, kind, level)) {
            Some(it) if it.best.hints == 0 => {
                (it.solved, time(it.best.milliseconds), time(it.median))
            }
            Some(it) => {
                let hints = words::hints(it.best.hints as usize);
                (it.solved, common::clauses(time(it.best.milliseconds), hints), time(it.median))
            }
            None => (0, none.clone(), none),
        };
        rows.push(row(vec![
            head(play::level_name(level)),
            cell(common::number(solved)),
            cell(best),
            cell(median),
        ]));
    }
    card(
        kind.map_or("other-rules", |it| it.name()),
        kinds::name(kind),
        view! { <table>{rows}</table> }.into_any(),
    )
}

/// A list that the style sheet draws as columns.
fn chart(settings: Settings, log: &[Finish]) -> AnyView {
    let (today, mut counts) = (dates::today(), [0; CHART_DAYS]);
    for finish in log {
        let ago = today.0.saturating_sub(browser::local_day(finish.at).0);
        counts.get_mut(ago as usize).into_iter().for_each(|count| *count += 1);
    }
    let (most, mut columns) = (counts.iter().fold(1, |most, &it| it.max(most)), Vec::new());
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
