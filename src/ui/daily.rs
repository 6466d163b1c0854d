//! The daily page: a day's two puzzles, the streak and the calendar.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::controls::{Button, Note, span};
use super::dates::{self, date};
use super::games::Games;
use super::render::{handler, keep};
use super::settings::{Settings, say, say_with};
use super::signals::{Computed, Var, computed, derive, dynamic};
use super::thumbnail::thumbnail;
use super::{browser, icons};
use crate::formats::day::Day;
use crate::formats::route::{Route, daily_hash};
use crate::play::daily::{self, DateError, FIRST_DAY};
use crate::play::save::Finish;
use crate::rules::{Board, Shape};
use crate::words::{blank, common, history as words, play};

pub const BOARDS: [Shape; 2] = [Shape::Honeycomb, Shape::Classic];

#[component]
pub fn DailyPage(route: Var<Route>) -> impl IntoView {
    let (games, settings) = (Games::get(), Settings::get());
    // A page left open moves on at midnight.
    let clock = Var::new(dates::today());
    keep(Interval::new(1000, move || clock.set(dates::today())));
    let (today, picked) = (computed(move || clock.get().max(FIRST_DAY)), Var::new(None));
    let chosen = computed(move || picked.get().unwrap_or(today.get()));
    let log = computed(move || games.watch(|games| games.results()));

    let streak = move || match daily::streak(&log.read(), today.get()) {
        0 => Some(words::no_streak()),
        days => Some(words::streak(days)),
    };
    let problem =
        move || route.get_lasting().has_rest().then(|| words::date_error(DateError::Malformed));
    view! {
        <main class="page daily">
            <div class="heading">
                <div>
                    <h1 tabindex="-1">{say(words::daily_title())}</h1>
                    <Note id="date" text=say_with(move || Some(dates::heading(settings, chosen.get()))) />
                </div>
                <Note id="streak" text=say_with(streak) />
            </div>
            <Note id="problem" text=say_with(problem) />
            <div class="pair">
                {dynamic(move || BOARDS.iter().map(|&shape| puzzle(games, shape, chosen.get(), &log.read())).collect_view())}
            </div>
            <Calendar today chosen picked log />
        </main>
    }
}

fn result(log: &[Finish], shape: Shape, day: Day) -> Option<&Finish> {
    log.iter().find(|it| it.shape == shape && it.daily == Some(day))
}

fn puzzle(games: Games, shape: Shape, day: Day, log: &[Finish]) -> AnyView {
    let game = games.watch(|games| games.daily(shape, day)).map(|(_, game)| game);
    let (level, empty) = (play::level_name(daily::level(day)), Board::empty(shape));
    let (detail, class, action) = match (result(log, shape, day), game.filter(|it| it.started)) {
        (Some(finish), _) => (play::score(finish.score), "button done", words::done()),
        (None, Some(game)) => (play::progress(&game), "button primary", blank::resume()),
        (None, None) => (level, "button primary", blank::play()),
    };
    view! {
        <a id=shape.name() class="card" href=daily_hash(shape, day)>
            {thumbnail(game.map_or(empty, |it| it.clues), game.map_or(empty, |it| it.board))}
            {span("board-name", play::board_name(shape))}
            {span("quiet", detail)}
            {span(class, action)}
        </a>
    }
    .into_any()
}

#[component]
fn Calendar(
    today: Computed<Day>,
    chosen: Computed<Day>,
    picked: Var<Option<Day>>,
    log: Computed<Vec<Finish>>,
) -> impl IntoView {
    let settings = Settings::get();
    let month = computed(move || chosen.get().month());
    let pick =
        move |day: Day| picked.set(Some(day.max(FIRST_DAY)).filter(|&day| day < today.get()));
    let day = move |day: Day, number: u32| {
        let solved = BOARDS.map(|shape| result(&log.read(), shape, day).is_some());
        let mut name = date(settings, day, dates::SHORT);
        for (&shape, _) in BOARDS.iter().zip(solved).filter(|(_, solved)| *solved) {
            name = common::items(name, common::labelled(play::board_name(shape), play::finished()));
        }
        let class = ["day", "day honeycomb", "day classic", "day honeycomb classic"];
        let choose = move |_: &web_sys::MouseEvent| {
            pick(day);
            browser::reveal(".pair");
        };
        view! {
            <button
                type="button"
                class=class[usize::from(solved[0]) + 2 * usize::from(solved[1])]
                disabled=day.gt(&today.get())
                aria-label=say(name)
                aria-current=derive(move || (chosen.get() == day).then_some("date"))
                on:click=handler(choose)
            >
                {say(common::number(number as usize))}
            </button>
        }
        .into_any()
    };
    let days = move || {
        let [first, next] = month.get();
        // Weeks start on Saturday where Persian and Arabic are read.
        let from_monday = if settings.locale().language.is_right_to_left() { 2 } else { 0 };
        let start = first.back((first.weekday() + from_monday) % 7).0;
        let cell = |text| view! { <span aria-hidden="true">{text}</span> }.into_any();
        let mut cells = Vec::new();
        for at in start..start + 7 {
            cells.push(cell(say(date(settings, Day(at), dates::WEEKDAY))));
        }
        for at in start..next.0 {
            cells.push(match at.checked_sub(first.0) {
                Some(before) => day(Day(at), before + 1),
                None => cell(say_with(|| None)),
            });
        }
        cells
    };
    view! {
        <div class="card calendar">
            <div class="month">
                <Button
                    id="earlier-month"
                    class="button bare"
                    icon=icons::BACK
                    label=words::earlier_month()
                    idle=derive(move || month.get()[0] <= FIRST_DAY)
                    on_press=move || pick(month.get()[0].back(1))
                />
                <Note id="month" text=say_with(move || Some(date(settings, month.get()[0], dates::MONTH))) />
                <Button
                    id="later-month"
                    class="button bare"
                    icon=icons::FORWARD
                    label=words::later_month()
                    idle=derive(move || month.get()[1].gt(&today.get()))
                    on_press=move || pick(month.get()[1].month()[1].back(1))
                />
            </div>
            <div class="days">{dynamic(days)}</div>
            <p class="quiet">{say(words::make_up())}</p>
        </div>
    }
}
