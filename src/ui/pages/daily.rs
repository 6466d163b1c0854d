//! The daily page: a day's three puzzles, the streak and the calendar.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::app::daily::{self, DateError, FIRST_DAY, Finish};
use crate::app::day::Day;
use crate::app::route::{Route, daily_hash};
use crate::rules::Kind;
use crate::ui::components::controls::{Button, Note, span};
use crate::ui::components::dates::{self, date};
use crate::ui::components::icons;
use crate::ui::components::thumbnail::{picture_of, thumbnail};
use crate::ui::platform::browser;
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::{handler, keep};
use crate::ui::saves::Saves;
use crate::ui::settings::{Settings, say, say_with};
use crate::words::{blank, common, history as words, kinds, play};

#[component]
pub fn DailyPage(route: RwSignal<Route>) -> impl IntoView {
    let saves = Saves::get();
    let settings = Settings::get();
    // A page left open moves on at midnight.
    let clock = RwSignal::new(dates::today());
    keep(Interval::new(1000, move || clock.set(dates::today())));
    let today = Memo::new(move |_| clock.get().max(FIRST_DAY));
    let picked = RwSignal::new(None);
    let chosen = Memo::new(move |_| picked.get().unwrap_or(today.get()));
    let log = Memo::new(move |_| saves.watch(|data| data.results()));

    let streak = move || match daily::streak(&log.read(), today.get()) {
        0 => Some(words::no_streak()),
        days => Some(words::streak(days)),
    };
    let cards = move || {
        let card = |kind| puzzle(saves, kind, chosen.get(), &log.read());
        daily::kinds(chosen.get()).into_iter().map(card).collect_view()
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
                {dynamic(cards)}
            </div>
            <Calendar today chosen picked log />
        </main>
    }
}

fn result(log: &[Finish], kind: Kind, day: Day) -> Option<&Finish> {
    log.iter().find(|finish| finish.kind == Some(kind) && finish.daily == Some(day))
}

fn puzzle(saves: Saves, kind: Kind, day: Day, log: &[Finish]) -> AnyView {
    let (id, game) = saves.watch(|data| data.daily(kind, day)).unzip();
    let picture = if !kind.is_main() {
        picture_of(kind)
    } else if let (Some(id), Some(game)) = (&id, &game) {
        thumbnail(&id.clues, &game.board)
    } else {
        thumbnail(&kind.blank(), kind.blank().board())
    };
    let level = play::level_name(daily::level(kind, day));
    // The card describes the game that it opens. The day's score is that of its first finish.
    let solved = |score| (play::score(score), "button done", words::done());
    let (detail, class, action) = match (game.filter(|game| game.started), result(log, kind, day)) {
        (Some(game), Some(finish)) if game.solved => solved(finish.score),
        (Some(game), None) if game.solved => solved(game.score),
        (Some(game), _) => (play::progress(&game), "button primary", blank::resume()),
        (None, Some(finish)) => solved(finish.score),
        (None, None) => (level, "button primary", blank::play()),
    };
    view! {
        <a id=kind.name() class="card" href=daily_hash(kind, day)>
            {picture}
            {span("board-name", kinds::name(kind))}
            {span("quiet", detail)}
            {span(class, action)}
        </a>
    }
    .into_any()
}

fn start_of_next_month(settings: Settings, day: Day) -> Day {
    let [_, next] = dates::month(settings, day);
    next
}

#[component]
fn Calendar(
    today: Memo<Day>,
    chosen: Memo<Day>,
    picked: RwSignal<Option<Day>>,
    log: Memo<Vec<Finish>>,
) -> impl IntoView {
    let settings = Settings::get();
    let month_start = Memo::new(move |_| {
        let [first, _] = dates::month(settings, chosen.get());
        first
    });
    let next_month_start = move || start_of_next_month(settings, month_start.get());
    // Today is stored as no choice, so that the page still moves on at midnight.
    let pick = move |day: Day| {
        let day = day.max(FIRST_DAY);
        picked.set(if day < today.get() { Some(day) } else { None });
    };
    let day = move |day: Day, number: u32| {
        let mut name = date(settings, day, dates::SHORT);
        let mut class = String::from("day");
        for (kind, mark) in daily::kinds(day).into_iter().zip([" honeycomb", " classic", " third"])
        {
            if result(&log.read(), kind, day).is_some() {
                name = common::items(name, common::labelled(kinds::name(kind), play::finished()));
                class += mark;
            }
        }
        let choose = move |_: &web_sys::MouseEvent| {
            pick(day);
            browser::reveal(".pair");
        };
        view! {
            <button
                type="button"
                class=class
                disabled=!(FIRST_DAY..=today.get()).contains(&day)
                aria-label=say(name)
                aria-current=Signal::derive(move || (chosen.get() == day).then_some("date"))
                on:click=handler(choose)
            >
                {say(common::number(number as usize))}
            </button>
        }
        .into_any()
    };
    let days = move || {
        let first = month_start.get();
        let next = next_month_start();
        // Weeks start on Saturday where Persian and Arabic are read.
        let days_before_monday = if settings.locale().language.is_right_to_left() { 2 } else { 0 };
        let start = first.back((first.weekday() + days_before_monday) % 7).0;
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
                    idle=Signal::derive(move || month_start.get() <= FIRST_DAY)
                    on_press=move || pick(month_start.get().back(1))
                />
                <Note id="month" text=say_with(move || Some(date(settings, month_start.get(), dates::MONTH))) />
                <Button
                    id="later-month"
                    class="button bare"
                    icon=icons::FORWARD
                    label=words::later_month()
                    idle=Signal::derive(move || next_month_start().gt(&today.get()))
                    on_press=move || pick(start_of_next_month(settings, next_month_start()).back(1))
                />
            </div>
            <div class="days">{dynamic(days)}</div>
            <p class="quiet">{say(words::make_up())}</p>
        </div>
    }
}
