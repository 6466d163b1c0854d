//! The saved games, for every page. They outlive each one, since they hold what storage refused.

use leptos::prelude::*;

use super::browser::{self, LocalStorage};
use super::render::listen;
use super::signals::Var;
use crate::play::save::{Library, Now, Sitting};

#[derive(Clone, Copy)]
pub struct Games {
    library: StoredValue<Library<LocalStorage>>,
    changed: Var<()>,
    /// The game that was left for another page, so that Back finds its hint still up.
    pub left: Var<Option<Sitting>>,
}

impl Games {
    pub fn provide() {
        let games = Self {
            library: StoredValue::new(Library::new(LocalStorage)),
            changed: Var::new(()),
            left: Var::new(None),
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
