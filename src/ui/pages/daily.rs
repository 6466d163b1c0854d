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
    let (saves, settings) = (Saves::get(), Settings::get());
    // A page left open moves on at midnight.
    let clock = RwSignal::new(dates::today());
    keep(Interval::new(1000, move || clock.set(dates::today())));
    let (today, picked) = (Memo::new(move |_| clock.get().max(FIRST_DAY)), RwSignal::new(None));
    let chosen = Memo::new(move |_| picked.get().unwrap_or(today.get()));
    let log = Memo::new(move |_| saves.watch(|data| data.results()));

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
                {dynamic(move || daily::kinds(chosen.get()).into_iter().map(|kind| puzzle(saves, kind, chosen.get(), &log.read())).collect_view())}
            </div>
            <Calendar today chosen picked log />
        </main>
    }
}

fn result(log: &[Finish], kind: Kind, day: Day) -> Option<&Finish> {
    log.iter().find(|it| it.kind == Some(kind) && it.daily == Some(day))
}

fn puzzle(saves: Saves, kind: Kind, day: Day, log: &[Finish]) -> AnyView {
    let (id, game) = saves.watch(|data| data.daily(kind, day)).unzip();
    let picture = match id.zip(game.as_ref()) {
        _ if !kind.is_main() => picture_of(kind),
        Some((id, game)) => thumbnail(&id.clues, &game.board),
        None => thumbnail(&kind.blank(), kind.blank().board()),
    };
    let level = play::level_name(daily::level(kind, day));
    // The card describes the game that it opens. The day's score is that of its first finish.
    let solved = |score| (play::score(score), "button done", words::done());
    let (detail, class, action) = match (game.filter(|it| it.started), result(log, kind, day)) {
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

#[component]
fn Calendar(
    today: Memo<Day>,
    chosen: Memo<Day>,
    picked: RwSignal<Option<Day>>,
    log: Memo<Vec<Finish>>,
) -> impl IntoView {
    let settings = Settings::get();
    let month = Memo::new(move |_| chosen.get().month());
    let pick =
        move |day: Day| picked.set(Some(day.max(FIRST_DAY)).filter(|&day| day < today.get()));
    let day = move |day: Day, number: u32| {
        let (mut name, mut class) = (date(settings, day, dates::SHORT), String::from("day"));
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
                disabled=day.gt(&today.get())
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
                    idle=Signal::derive(move || month.get()[0] <= FIRST_DAY)
                    on_press=move || pick(month.get()[0].back(1))
                />
                <Note id="month" text=say_with(move || Some(date(settings, month.get()[0], dates::MONTH))) />
                <Button
                    id="later-month"
                    class="button bare"
                    icon=icons::FORWARD
                    label=words::later_month()
                    idle=Signal::derive(move || month.get()[1].gt(&today.get()))
                    on_press=move || pick(month.get()[1].month()[1].back(1))
                />
            </div>
            <div class="days">{dynamic(days)}</div>
            <p class="quiet">{say(words::make_up())}</p>
        </div>
    }
}
