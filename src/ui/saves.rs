//! The one store, for every page. It outlives each of them, since it holds what storage refused.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::BeforeUnloadEvent;

use super::platform::lasting::Lasting;
use super::platform::render::{keep, listen};
use super::platform::storage::{DurableStorage, WebStorage};
use super::platform::{browser, long_texts};
use crate::storage::{Now, SaveWarning, SavedData};

/// What storage has refused is offered again this often, in milliseconds.
const RETRY_EVERY: u32 = 5000;

/// How the writing of long texts stands.
#[derive(Clone, Copy, Default)]
struct Writer {
    is_busy: bool,
    has_failed: bool,
}

#[derive(Clone, Copy)]
pub struct Saves {
    data: StoredValue<SavedData, LocalStorage>,
    writer: StoredValue<Writer>,
    changed: RwSignal<()>,
    warning: RwSignal<Option<SaveWarning>>,
}

impl Saves {
    pub fn provide() {
        let saves = Self {
            data: StoredValue::new_local(SavedData::new(DurableStorage)),
            writer: StoredValue::default(),
            changed: RwSignal::new(()),
            warning: RwSignal::new(None),
        };
        saves.with(|data| data.migrate_collections(&mut WebStorage::Session));
        listen(&window(), "storage", move |_| saves.notify());
        listen(&window(), "beforeunload", move |event| {
            if saves.would_lose_work() {
                event.prevent_default();
                // Chrome before 119 asks only if this is set.
                event.dyn_ref::<BeforeUnloadEvent>().inspect(|event| event.set_return_value("?"));
            }
        });
        keep(Interval::new(RETRY_EVERY, move || {
            saves.with(SavedData::flush);
            saves.write_long_texts();
        }));
        provide_context(saves);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn with<T>(self, task: impl FnOnce(&mut SavedData) -> T) -> T {
        let result = task(&mut self.data.write_value());
        self.follow_up();
        result
    }

    /// As [`Self::with`], and runs the caller again when any tab changes what is stored.
    pub fn watch<T>(self, task: impl FnOnce(&mut SavedData) -> T) -> T {
        self.changed.track_lasting();
        self.with(task)
    }

    /// As [`Self::with`], and tells those who watch.
    pub fn change<T>(self, task: impl FnOnce(&mut SavedData) -> T) -> T {
        let result = self.with(task);
        self.notify();
        result
    }

    /// Runs `task` once the long texts have been read, which is at once if there are none.
    pub fn when_all_at_hand(self, task: impl FnOnce() + 'static) {
        if !self.with(SavedData::lacks_texts) {
            return task();
        }
        leptos::task::spawn_local(async move {
            // A text that cannot be read stays in its list, for a later try.
            _ = long_texts::load().await;
            task();
        });
    }

    pub fn notify(self) {
        self.changed.set(());
    }

    pub fn warning(self) -> Option<SaveWarning> {
        self.warning.get_lasting()
    }

    fn would_lose_work(self) -> bool {
        self.with(SavedData::flush);
        long_texts::has_unwritten() || self.warning.get_untracked() == Some(SaveWarning::NotSaving)
    }

    fn follow_up(self) {
        let warning = if self.writer.get_value().has_failed {
            Some(SaveWarning::NotSaving)
        } else {
            self.write_long_texts();
            self.data.read_value().warning()
        };
        self.warning.maybe_update(|shown| std::mem::replace(shown, warning) != warning);
    }

    fn write_long_texts(self) {
        if long_texts::has_unwritten()
            && !std::mem::replace(&mut self.writer.write_value().is_busy, true)
        {
            leptos::task::spawn_local(async move {
                let has_failed = !long_texts::write().await.unwrap_or(false);
                self.writer.set_value(Writer { is_busy: false, has_failed });
                self.follow_up();
            });
        }
    }
}

pub fn now() -> Now {
    Now { date: browser::now(), stopwatch: browser::stopwatch() as u64 }
}
