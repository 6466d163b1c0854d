//! The saved games, for every page. They outlive each one, since they hold what storage refused.

use leptos::prelude::*;

use super::platform::browser::{self, LocalStorage};
use super::platform::render::listen;
use crate::storage::{Library, Now, OpenGame};
use crate::ui::platform::lasting::Lasting;

#[derive(Clone, Copy)]
pub struct Games {
    library: StoredValue<Library<LocalStorage>>,
    changed: RwSignal<()>,
    /// The game that was left for another page, so that Back finds its hint still up.
    pub left: RwSignal<Option<OpenGame>>,
}

impl Games {
    pub fn provide() {
        let games = Self {
            library: StoredValue::new(Library::new(LocalStorage)),
            changed: RwSignal::new(()),
            left: RwSignal::new(None),
        };
        listen(&window(), "storage", move |_| games.notify());
        provide_context(games);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn with<T>(self, task: impl FnOnce(&mut Library<LocalStorage>) -> T) -> T {
        task(&mut self.library.write_value())
    }

    /// As [`Self::with`], and runs the caller again when any tab changes the list of games.
    pub fn watch<T>(self, task: impl FnOnce(&mut Library<LocalStorage>) -> T) -> T {
        self.changed.get_lasting();
        self.with(task)
    }

    pub fn notify(self) {
        self.changed.set(());
    }
}

pub fn now() -> Now {
    Now { date: browser::now(), stopwatch: browser::stopwatch() as u64 }
}
