//! All that a user makes, over a storage that may fail and that other tabs share.

use super::buffer::{Buffer, Storage};
use crate::app::route::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveWarning {
    NotSaving,
    SetAside,
    /// Two tabs took one game different ways, and it is now two games.
    Parted,
}

pub struct SavedData {
    pub(super) buffer: Buffer,
    /// Keys that hold an unreadable value for which there was no room aside.
    pub(super) protected: Vec<String>,
    pub(super) warning: Option<SaveWarning>,
    /// Where this tab's side of a parted game went, until its player has followed it.
    pub(super) moved: Vec<(GameId, GameId)>,
    /// The latest time on any game, which may be ahead of a clock that was set back.
    pub(super) last_played: u64,
    pub(super) carried_over: bool,
}

impl SavedData {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            buffer: Buffer { storage: Box::new(storage), held: Vec::new() },
            protected: Vec::new(),
            warning: None,
            moved: Vec::new(),
            last_played: 0,
            carried_over: false,
        }
    }

    pub fn warning(&self) -> Option<SaveWarning> {
        if self.is_holding_work() { Some(SaveWarning::NotSaving) } else { self.warning }
    }

    /// Ends a warning about something that is past.
    pub fn dismiss_warning(&mut self) {
        self.warning = None;
    }

    /// Stores the held writes that there is room for.
    pub fn flush(&mut self) {
        self.reconcile();
        self.buffer.flush(&self.protected);
        if self.is_holding_work() {
            self.hold_trash();
            self.buffer.flush(&self.protected);
        }
    }

    pub(super) fn put(&mut self, key: &str, value: String) {
        self.buffer.hold(key, value);
        self.flush();
    }

    /// Reads a value. One that cannot be read is set aside, so that nothing is written over it.
    pub(super) fn read<T>(&mut self, key: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.buffer.get(key)?;
        let found = read(&text);
        if found.is_none() {
            self.set_aside(key, &text);
        }
        found
    }

    /// Frees an unreadable value's key, keeping the text under another.
    pub(super) fn set_aside(&mut self, key: &str, text: &str) {
        self.warning = Some(SaveWarning::SetAside);
        let storage = &mut self.buffer.storage;
        let mut copies = (1..).map(|number: usize| format!("aside:{number}:{key}"));
        let free = copies.find(|copy| storage.get(copy).is_none_or(|there| there == text));
        if free.is_some_and(|copy| storage.set(&copy, text)) {
            storage.remove(key);
        } else if !self.protected.iter().any(|known| known == key) {
            self.protected.push(key.into());
        }
    }
}
