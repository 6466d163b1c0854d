//! Dates in the reader's language. The browser knows the names, so the page carries none.

use crate::app::day::Day;
use crate::ui::platform::browser;
use crate::ui::settings::Settings;
use crate::words::{Arg, Language, Text, common};

pub const FULL: &str = r#""weekday":"long","day":"numeric","month":"long""#;
pub const SHORT: &str = r#""day":"numeric","month":"short""#;
pub const WITH_YEAR: &str = r#""day":"numeric","month":"short","year":"numeric""#;
pub const MONTH: &str = r#""month":"long","year":"numeric""#;
pub const WEEKDAY: &str = r#""weekday":"narrow""#;

pub fn today() -> Day {
    browser::local_day(browser::now())
}

/// The day in the reader's calendar. The text changes with the language only if this is called in a
/// reactive closure, as in `say_with`.
pub fn date(settings: Settings, day: Day, parts: &str) -> Text {
    if !has_solar_calendar(settings) {
        return gregorian(settings, day, parts);
    }
    // Browsers put a Persian year before its month, which is not how it is written.
    if parts == MONTH {
        let month = solar(day, r#""month":"long""#);
        let year = solar(day, r#""year":"numeric""#);
        return common::number(Arg::Numerals(format!("{month} {year}")));
    }
    common::number(Arg::Numerals(solar(day, parts)))
}

/// The full date. A daily's link has the Gregorian date, so Persian readers get that one too.
pub fn heading(settings: Settings, day: Day) -> Text {
    let full = date(settings, day, FULL);
    if has_solar_calendar(settings) {
        common::clauses(full, gregorian(settings, day, SHORT))
    } else {
        full
    }
}

/// The first day of the month in the reader's calendar, and that of the next.
pub fn month(settings: Settings, day: Day) -> [Day; 2] {
    if !has_solar_calendar(settings) {
        return day.month();
    }
    let first = start_of_solar_month(day);
    // No month is longer than 31 days.
    [first, start_of_solar_month(Day(first.0 + 31))]
}

/// Persian readers keep the Solar Hijri calendar.
fn has_solar_calendar(settings: Settings) -> bool {
    settings.locale().language == Language::Persian
}

fn gregorian(settings: Settings, day: Day, parts: &str) -> Text {
    common::number(Arg::Numerals(browser::write_day(day, settings.locale().language.tag(), parts)))
}

fn solar(day: Day, parts: &str) -> String {
    browser::write_day(day, Language::Persian.tag(), &[r#""calendar":"persian","#, parts].concat())
}

fn start_of_solar_month(day: Day) -> Day {
    let day_of_month: u32 = solar(day, r#""day":"numeric""#).parse().unwrap_or(1);
    day.back(day_of_month.saturating_sub(1))
}
