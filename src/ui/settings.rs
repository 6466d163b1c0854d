//! The reader's preferences, and the text that follows them.

use leptos::prelude::*;

use super::browser;
use crate::words::{Language, Locale, Text};

const LANGUAGE_KEY: &str = "lang";

#[derive(Clone, Copy)]
pub struct Settings {
    language: RwSignal<Language>,
    pub local_numerals: Switch,
    locale: Memo<Locale>,
}

impl Settings {
    /// Loads the settings and puts them in context. Local numerals apply only while
    /// `allow_local_numerals` holds.
    pub fn provide(allow_local_numerals: Signal<bool>) -> Self {
        let chosen = browser::query(LANGUAGE_KEY).into_iter().chain(browser::stored(LANGUAGE_KEY));
        let language = chosen.chain(browser::languages()).find_map(|tag| Language::from_tag(&tag));
        let language = RwSignal::new(language.unwrap_or(Language::English));
        let local_numerals = Switch::load("local-numerals", false);
        let locale = Memo::new(move |_| Locale {
            language: language.get(),
            local_numerals: local_numerals.get() && allow_local_numerals.get(),
        });
        let settings = Self { language, local_numerals, locale };
        provide_context(settings);
        settings
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn locale(self) -> Locale {
        self.locale.get()
    }

    pub fn choose_language(self, language: Language) {
        self.language.set(language);
        browser::store(LANGUAGE_KEY, language.tag());
        // The address outranks the saved choice, so a reload would otherwise undo this one.
        browser::update_query(LANGUAGE_KEY, language.tag());
    }
}

/// An on-or-off preference that is remembered where storage allows.
#[derive(Clone, Copy)]
pub struct Switch {
    key: &'static str,
    on: RwSignal<bool>,
}

impl Switch {
    pub fn load(key: &'static str, default: bool) -> Self {
        Self { key, on: RwSignal::new(browser::stored(key).map_or(default, |value| value == "on")) }
    }

    pub fn get(self) -> bool {
        self.on.get()
    }

    pub fn toggle(self) {
        let on = !self.on.get_untracked();
        self.on.set(on);
        browser::store(self.key, if on { "on" } else { "off" });
    }
}

/// A fixed message in the reader's language.
pub fn say(text: Text) -> Signal<String> {
    say_with(move || Some(text.clone()))
}

/// A message that depends on signals, or nothing.
pub fn say_with(text: impl Fn() -> Option<Text> + Send + Sync + 'static) -> Signal<String> {
    let settings = Settings::get();
    derive(move || text().map(|text| text.render(settings.locale())).unwrap_or_default())
}

/// `Signal::derive`, compiled once per value type instead of once per closure: the page is
/// measurably smaller when views bind to these rather than to closures.
pub fn derive<T: Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<T> {
    Signal::derive(Box::new(value) as Box<dyn Fn() -> T + Send + Sync>)
}
