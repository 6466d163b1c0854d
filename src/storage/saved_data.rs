//! All that a user makes, over a storage that may fail and that other tabs share.

use super::buffer::{Buffer, ChangeId, Storage};
use super::collections::Place;
use super::games::Listing;
use super::read_cache::ReadCache;
use super::tiers::Tiers;
use super::transfers::Transfers;
use crate::app::daily::Finish;
use crate::app::route::GameId;

pub(super) const ASIDE_PREFIX: &str = "aside:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveWarning {
    NotSaving,
    /// The archive cannot be read.
    Incomplete,
    SetAside,
    /// Two tabs took one game different ways, and it is now two games.
    Parted,
}

pub struct SavedData {
    pub(super) buffer: Buffer,
    pub(super) transfers: Transfers,
    /// A function, so that a first screen can be linked without the code that merges every kind of value.
    pub(super) settle_conflicts: fn(&mut Self),
    pub(super) warning: Option<SaveWarning>,
    /// Where this tab's side of a parted game went, until its player has followed it.
    pub(super) moved: Vec<(GameId, GameId)>,
    /// The latest time on any game, which may be ahead of a clock that was set back.
    pub(super) last_played: u64,
    pub(super) carried_over: bool,
    /// A backup's writes, until it is known whether they were stored.
    pub(super) loading: Option<ChangeId>,
    pub(super) listings: ReadCache<Listing>,
    pub(super) finishes: ReadCache<Option<Finish>>,
}

impl SavedData {
    /// Uses local storage alone.
    pub fn new(local: impl Storage + 'static) -> Self {
        Self { settle_conflicts: Self::merge_conflicts, ..Self::for_first_screen(local) }
    }

    /// For a storage that is known to have room. No write waits there, so none can be overtaken.
    pub fn for_first_screen(local: impl Storage + 'static) -> Self {
        Self {
            buffer: Buffer::new(Tiers::new(Box::new(local))),
            transfers: Transfers::default(),
            settle_conflicts: |_| (),
            warning: None,
            moved: Vec::new(),
            last_played: 0,
            carried_over: false,
            loading: None,
            listings: ReadCache::default(),
            finishes: ReadCache::default(),
        }
    }

    /// Uses the archive too. The caller must then carry out each [`Self::next_transfer`].
    pub fn with_archive(mut self) -> Self {
        self.transfers.is_served = true;
        // Lists of version 2 kept their long texts in the archive, and wrote no marker.
        for place in Place::ALL {
            let list = self.buffer.get(place.key()).unwrap_or_default();
            if list.contains("\"original\":\"text:") {
                self.buffer.tiers.must_read = true;
            }
        }
        self
    }

    pub fn warning(&self) -> Option<SaveWarning> {
        if self.is_stuck() { Some(SaveWarning::NotSaving) } else { self.warning }
    }

    /// Whether there is work that neither local storage nor the archive takes.
    pub(super) fn is_stuck(&self) -> bool {
        self.is_holding_work() && !self.transfers.can_take_writes()
    }

    /// Ends a warning about something that is past.
    pub fn dismiss_warning(&mut self) {
        self.warning = None;
    }

    /// Ends a change, and stores the held changes that local storage has room for.
    pub fn flush(&mut self) {
        self.reconcile();
        self.buffer.flush();
        if self.is_stuck() {
            self.hold_trash();
            self.buffer.flush();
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

    /// Frees an unreadable value's key. In the same change, the text gets another key.
    pub(super) fn set_aside(&mut self, key: &str, text: &str) {
        self.hold_aside(key, text);
        self.buffer.remove(key);
    }

    pub(super) fn hold_aside(&mut self, key: &str, text: &str) {
        self.warning = Some(SaveWarning::SetAside);
        for number in 1_usize.. {
            let aside_key = format!("{ASIDE_PREFIX}{number}:{key}");
            if self.buffer.get(&aside_key).is_none_or(|there| there == text) {
                self.buffer.hold(&aside_key, text.into());
                return;
            }
        }
    }
}
