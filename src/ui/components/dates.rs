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

/// The text changes with the language only if this is called in a reactive closure, as in `say_with`.
pub fn date(settings: Settings, day: Day, parts: &str) -> Text {
    common::number(Arg::Numerals(browser::write_day(day, settings.locale().language.tag(), parts)))
}

/// The full date. Persian readers keep the Solar Hijri calendar, so they get that date too.
pub fn heading(settings: Settings, day: Day) -> Text {
    let gregorian = date(settings, day, FULL);
    if settings.locale().language != Language::Persian {
        return gregorian;
    }
    let solar = r#""calendar":"persian","day":"numeric","month":"long""#;
    common::clauses(gregorian, date(settings, day, solar))
}
