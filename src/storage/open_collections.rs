//! A place's collections as one tab shows them, saved at every change.

use super::buffer::Storage;
use super::collections::Place;
use super::saved_data::SavedData;
use crate::app::collection::{Action, Collections};

pub struct OpenCollections {
    place: Place,
    collections: Collections,
    /// The list that this tab last read or wrote. While storage has it, there is nothing to read.
    seen: Option<String>,
    /// Whether the user has done anything here yet.
    is_touched: bool,
}

impl OpenCollections {
    /// A tab that is reloaded shows its own text again, and a new one the text last worked on.
    pub fn open(data: &mut SavedData, tab: &dyn Storage, place: Place) -> Self {
        let mut collections = data.collections(place);
        let own = tab.get(&place.shown_key()).filter(|_| place != Place::Sheet);
        if let Some(id) = own.and_then(|id| id.parse().ok()) {
            collections.show(id);
        }
        Self { place, collections, seen: data.buffer.get(place.key()), is_touched: false }
    }

    pub fn collections(&self) -> &Collections {
        &self.collections
    }

    /// Takes in what another tab or a file has added, and the long texts that have come to hand.
    /// Returns whether there was anything.
    pub fn refresh(&mut self, data: &mut SavedData, tab: &dyn Storage) -> bool {
        let is_stale = self.is_stale(data);
        if is_stale && !self.is_touched {
            *self = Self::open(data, tab, self.place);
        } else if is_stale {
            self.take_in(data);
        }
        is_stale
    }

    fn is_stale(&self, data: &SavedData) -> bool {
        data.buffer.get(self.place.key()) != self.seen || self.lacks_texts_at_hand(data)
    }

    fn take_in(&mut self, data: &mut SavedData) {
        let stored = data.collections(self.place);
        // There is one sheet, whichever tab adds to it.
        if self.place == Place::Sheet {
            self.collections = stored;
        } else {
            self.collections.take_in(stored);
        }
        self.seen = data.buffer.get(self.place.key());
    }

    pub fn apply(&mut self, data: &mut SavedData, tab: &mut dyn Storage, action: Action) {
        data.reconcile();
        if self.is_stale(data) {
            self.take_in(data);
        }
        let (shown_key, before) = (self.place.shown_key(), self.collections.current().clone());
        let is_own = self.is_touched
            || self.place == Place::Sheet
            || tab.get(&shown_key) == Some(before.original().id().to_string());
        self.collections.apply(action);
        if !is_own && before.original() != self.collections.current().original() {
            // The tab that wrote it may still be showing it.
            self.collections.take_in(Collections::from_iter([before]));
        }
        self.is_touched = true;
        tab.set(&shown_key, &self.collections.current().original().id().to_string());
        data.hold_collections(self.place, &self.collections);
        data.flush();
        self.seen = data.buffer.get(self.place.key());
    }

    /// Whether a long text has come to hand since the collections were read.
    fn lacks_texts_at_hand(&self, data: &SavedData) -> bool {
        let is_shown = |key: &String| {
            self.collections.iter().any(|it| *key == self.place.text_key(it.original()))
        };
        !data.buffer.keys(&self.place.text_prefix()).iter().all(is_shown)
    }
}
