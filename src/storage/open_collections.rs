//! A place's texts as one tab shows them. Each change is saved, and those of other tabs are followed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::buffer::Storage;
use super::collections::{Place, SavedText, parse_key};
use super::saved_data::SavedData;
use crate::app::collection::{Collection, Collections, EditError, TextAction};

pub struct OpenCollections {
    place: Place,
    collections: Collections,
    /// What this tab last read or wrote, by id.
    seen: BTreeMap<u64, SeenText>,
}

/// A stored value and its meaning. While storage has the same value, it is not imported again.
struct SeenText {
    value: String,
    saved: SavedText,
}

impl OpenCollections {
    /// A tab that is reloaded shows its own text again, and a new one the text last worked on.
    pub fn open(data: &mut SavedData, tab: &dyn Storage, place: Place) -> Self {
        data.migrate_list(place);
        let mut open = Self { place, collections: Collections::default(), seen: BTreeMap::new() };
        open.read_changes(data);
        let shown = tab.get(&place.shown_key()).and_then(|id| id.parse().ok());
        open.collections = open.stored(shown);
        open
    }

    pub fn collections(&self) -> &Collections {
        &self.collections
    }

    /// Takes in what another tab or a backup has changed. Returns whether there was anything.
    pub fn refresh(&mut self, data: &mut SavedData) -> bool {
        let shown = self.collections.current().id;
        let is_stored = self.seen.contains_key(&shown);
        let has_changed = self.read_changes(data);
        if has_changed {
            self.collections.follow(self.stored(is_stored.then_some(shown)));
        }
        has_changed
    }

    /// Takes in what other tabs have changed, applies the action, and saves the result.
    pub fn apply(
        &mut self,
        data: &mut SavedData,
        tab: &mut dyn Storage,
        action: TextAction,
    ) -> Result<(), EditError> {
        data.flush();
        self.refresh(data);
        let ids_before = self.ids();
        let outcome = self.collections.apply(action);
        self.hold_current(data);
        tab.set(&self.place.shown_key(), &self.collections.current().id.to_string());
        // Only an empty text or a duplicate is ever dropped.
        let ids_after = self.ids();
        for id in ids_before.into_iter().filter(|id| !ids_after.contains(id)) {
            data.buffer.remove(&self.place.collection_key(id));
            self.seen.remove(&id);
        }
        data.flush();
        outcome
    }

    fn ids(&self) -> Vec<u64> {
        self.collections.iter().map(|collection| collection.id).collect()
    }

    /// Returns whether storage differs from what was seen.
    fn read_changes(&mut self, data: &mut SavedData) -> bool {
        let mut before = std::mem::take(&mut self.seen);
        let mut has_new_value = false;
        for key in data.buffer.keys(&self.place.collection_prefix()) {
            let Some((_, id)) = parse_key(&key) else { continue };
            let seen = data.read(&key, |value| match before.remove(&id) {
                Some(seen) if seen.value == value => Some(seen),
                _ => {
                    has_new_value = true;
                    Some(SeenText { saved: SavedText::read(id, value)?, value: value.into() })
                }
            });
            if let Some(seen) = seen {
                self.seen.insert(id, seen);
            }
        }
        has_new_value || !before.is_empty()
    }

    /// The texts as storage has them, showing the one with this id if there is one.
    fn stored(&self, id: Option<u64>) -> Collections {
        let mut saved: Vec<&SavedText> = self.seen.values().map(|seen| &seen.saved).collect();
        saved.sort_by_key(|text| Reverse(text.order()));
        let stored: Vec<Collection> = saved.iter().map(|text| text.collection.clone()).collect();
        // There is one sheet, whichever tab adds to it.
        let shown = if self.place == Place::Sheet { None } else { id };
        Collections::new(stored, shown)
    }

    /// An action changes no text but the one that it leaves on show.
    fn hold_current(&mut self, data: &mut SavedData) {
        let collection = self.collections.current().clone();
        let id = collection.id;
        let others = self.seen.values().filter(|seen| seen.saved.collection.id != id);
        let highest = others.map(|seen| seen.saved.rank).max().unwrap_or(0);
        let saved = SavedText { collection, rank: highest.saturating_add(1), loaded: false };
        let value = saved.write();
        data.buffer.hold(&self.place.collection_key(id), value.clone());
        self.seen.insert(id, SeenText { value, saved });
    }
}
