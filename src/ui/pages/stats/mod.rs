//! The statistics page.

mod backup;

use leptos::prelude::*;

use super::daily::BOARDS;
use super::stats::backup::Backup;
use crate::engine::logic::Level;
use crate::rules::Shape;
use crate::storage::Finish;
use crate::ui::components::controls::span;
use crate::ui::components::dates::{self, date};
use crate::ui::games::Games;
use crate::ui::platform::browser;
use crate::ui::platform::render::dynamic;
use crate::ui::settings::{Settings, say};
use crate::words::{Arg, Text, common, history as words, play};

const CHART_DAYS: usize = 14;

#[component]
pub fn StatsPage() -> impl IntoView {
    let (games, settings) = (Games::get(), Settings::get());
    let figures = move || {
        let log = games.watch(|games| games.results());
        vec![chart(settings, &log), table(games, BOARDS[0], &log), table(games, BOARDS[1], &log)]
    };
    view! {
        <main class="page stats">
            <h1 tabindex="-1">{say(words::statistics())}</h1>
            {dynamic(figures)}
            <Backup />
        </main>
    }
}

fn table(games: Games, shape: Shape, log: &[Finish]) -> AnyView {
    let head = |text: Text| view! { <th>{say(text)}</th> }.into_any();
    let cell = |text: Text| view! { <td>{say(text)}</td> }.into_any();
    let row = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let time = |milliseconds| common::number(Arg::Numerals(play::clock(milliseconds)));
    let heads = [words::level, words::solved, words::best, words::median];
    let mut rows = vec![row(heads.iter().map(|text| head(text())).collect())];
    for level in Level::ALL {
        let none = common::number(Arg::Numerals("–".into()));
        let (solved, best, median) = match games.with(|games| games.tally(log, shape, level)) {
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
    card(shape.name(), play::board_name(shape), view! { <table>{rows}</table> }.into_any())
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

pub fn card(id: &'static str, title: Text, content: AnyView) -> AnyView {
    view! { <div id=id class="card side"><h2>{say(title)}</h2>{content}</div> }.into_any()
}
