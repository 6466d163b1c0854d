//! The saved data that all pages share. It outlives them, since it holds what storage refused.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::BeforeUnloadEvent;

use super::platform::lasting::Lasting;
use super::platform::render::{keep, listen};
use super::platform::storage::WebStorage;
use super::platform::{archive, browser};
use crate::storage::{Now, SaveWarning, SavedData, Transfer};

/// What storage has refused is offered again this often.
const RETRY_MILLISECONDS: u32 = 5000;

/// The room in local storage is measured soon after the start, and then this often.
const FIRST_ROOM_CHECK_MILLISECONDS: u32 = 3000;
const ROOM_CHECK_MILLISECONDS: u32 = 60_000;

/// IndexedDB can fail to answer at all. After so long, the page goes on and says what is wrong.
const READ_PATIENCE_MILLISECONDS: u32 = 5000;
const WRITE_PATIENCE_MILLISECONDS: u32 = 30_000;

/// A function that waits for the archive's transfers to end.
type AfterTransfers = Box<dyn FnOnce()>;

#[derive(Clone, Copy)]
pub struct Saves {
    data: StoredValue<SavedData, LocalStorage>,
    /// A function, so that a first screen can be linked without the archive's code.
    start_transfer: fn(Self),
    /// The functions to run when the transfers end. It is `None` while no transfer is under way.
    waiting: StoredValue<Option<Vec<AfterTransfers>>, LocalStorage>,
    is_ready: RwSignal<bool>,
    changed: RwSignal<()>,
    warning: RwSignal<Option<SaveWarning>>,
}

impl Saves {
    fn new(data: SavedData, start_transfer: fn(Self)) -> Self {
        Self {
            data: StoredValue::new_local(data),
            start_transfer,
            waiting: StoredValue::new_local(None),
            is_ready: RwSignal::new(false),
            changed: RwSignal::new(()),
            warning: RwSignal::new(None),
        }
    }

    /// For a browser that has room and nothing saved, which needs no archive and no migration.
    pub fn provide_for_first_screen() {
        let saves = Self::new(SavedData::for_first_screen(WebStorage::Local), |_| ());
        listen(&window(), "storage", move |_| saves.notify());
        provide_context(saves);
    }

    pub fn provide() {
        let data = SavedData::new(WebStorage::Local).with_archive();
        let saves = Self::new(data, Self::start_due_transfer);
        if saves.with(|data| data.is_complete()) {
            saves.become_ready();
        }
        listen(&window(), "storage", move |_| saves.hear_of_other_tab());
        // A page that comes back from the browser's cache has missed those events.
        listen(&window(), "pageshow", move |event| {
            if event.dyn_ref().is_some_and(web_sys::PageTransitionEvent::persisted) {
                saves.hear_of_other_tab();
            }
        });
        listen(&window(), "beforeunload", move |event| {
            if saves.would_lose_work() {
                event.prevent_default();
                // Chrome before 119 asks only if this is set.
                if let Some(event) = event.dyn_ref::<BeforeUnloadEvent>() {
                    event.set_return_value("?");
                }
            }
        });
        let check_room = move || saves.with(SavedData::check_room);
        keep(Timeout::new(FIRST_ROOM_CHECK_MILLISECONDS, check_room));
        keep(Interval::new(ROOM_CHECK_MILLISECONDS, check_room));
        keep(Interval::new(RETRY_MILLISECONDS, move || saves.with(SavedData::retry)));
        provide_context(saves);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whether pages can show what is saved. That is at once, unless there is an archive to read.
    pub fn is_ready(self) -> bool {
        self.is_ready.get_lasting()
    }

    pub fn with<T>(self, task: impl FnOnce(&mut SavedData) -> T) -> T {
        let result = task(&mut self.data.write_value());
        self.follow_up();
        result
    }

    /// As [`Self::with`], and runs the caller again when any tab changes what is stored.
    pub fn watch<T>(self, task: impl FnOnce(&mut SavedData) -> T) -> T {
        self.track();
        self.with(task)
    }

    /// Runs the caller again when any tab changes what is stored.
    pub fn track(self) {
        self.changed.track_lasting();
    }

    /// As [`Self::with`], and runs the callers of [`Self::watch`] again.
    pub fn change<T>(self, task: impl FnOnce(&mut SavedData) -> T) -> T {
        let result = self.with(task);
        self.notify();
        result
    }

    /// Runs `task` once the archive has taken or refused what is on its way there.
    pub fn after_transfers(self, task: impl FnOnce() + 'static) {
        if let Some(waiting) = self.waiting.write_value().as_mut() {
            waiting.push(Box::new(task));
            return;
        }
        task();
    }

    pub fn notify(self) {
        self.changed.set(());
    }

    pub fn warning(self) -> Option<SaveWarning> {
        self.warning.get_lasting()
    }

    fn become_ready(self) {
        if !self.is_ready.get_untracked() {
            self.with(|data| data.migrate_collections(&mut WebStorage::Session));
            self.is_ready.set(true);
        }
    }

    /// If the other tab has written to the archive, those who watch are told once it is read.
    fn hear_of_other_tab(self) {
        if !self.with(|data| data.is_catching_up()) {
            self.notify();
        }
    }

    fn would_lose_work(self) -> bool {
        self.with(|data| {
            data.flush();
            data.is_holding_work()
        })
    }

    /// Starts the transfer that is due, if any, and updates the storage warning.
    fn follow_up(self) {
        (self.start_transfer)(self);
        let warning = self.data.read_value().warning();
        if warning != self.warning.get_untracked() {
            self.warning.set(warning);
        }
    }

    fn start_due_transfer(self) {
        let transfer = self.data.write_value().next_transfer();
        if let Some(transfer) = transfer {
            self.waiting.write_value().get_or_insert_default();
            leptos::task::spawn_local(self.carry_out(transfer));
        }
    }

    async fn carry_out(self, transfer: Transfer) {
        match transfer {
            Transfer::Read(ticket) => {
                let _deadline = self.deadline(READ_PATIENCE_MILLISECONDS);
                let archive = archive::read().await;
                self.change(|data| data.finish_read(ticket, archive));
                self.become_ready();
            }
            Transfer::Write(batch) => {
                let _deadline = self.deadline(WRITE_PATIENCE_MILLISECONDS);
                let outcome = archive::write(&batch).await;
                self.with(|data| data.finish_write(batch, outcome));
            }
        }
        if !self.with(|data| data.is_transferring()) {
            let waiting = self.waiting.write_value().take();
            for task in waiting.unwrap_or_default() {
                task();
            }
        }
    }

    /// Goes on without the archive after this time. Dropping the timer cancels that.
    fn deadline(self, milliseconds: u32) -> Timeout {
        Timeout::new(milliseconds, move || {
            self.change(SavedData::stop_counting_on_archive);
            self.become_ready();
        })
    }
}

pub fn now() -> Now {
    Now { date: browser::now(), stopwatch: browser::stopwatch() as u64 }
}
