//! The texts that a user has typed or opened, with the edits to them.
//!
//! Each place has one list, which all tabs share. A long text has a key of its own, so that an edit
//! does not write it again, and so that the page can keep it where there is more room.

use serde::{Deserialize, Serialize};

use super::buffer::Storage;
use super::saved_data::SavedData;
use crate::app::collection::{Action, Collection, Collections, Edits, Source};

pub const LONG_TEXT_PREFIX: &str = "text:";
const MAX_SHORT_BYTES: usize = 8 << 10;
const VERSION: u64 = 2;

/// Where on the page a text is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Validator,
    /// A game's and the editor's "own puzzle".
    Own,
    Sheet,
}

impl Place {
    const ALL: [Self; 3] = [Self::Validator, Self::Own, Self::Sheet];

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Validator => "validator",
            Self::Own => "own",
            Self::Sheet => "sheet",
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|place| place.key() == key)
    }

    pub(super) fn text_key(self, source: &Source) -> String {
        format!("{}{}", self.text_prefix(), source.id())
    }

    pub(super) fn text_prefix(self) -> String {
        format!("{LONG_TEXT_PREFIX}{}:", self.key())
    }

    /// In a tab's own storage: which text that tab shows.
    pub(super) fn shown_key(self) -> String {
        format!("shown:{}", self.key())
    }
}

#[derive(Serialize, Deserialize)]
struct List {
    version: u64,
    /// The current one first.
    collections: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    /// The key of a long text.
    #[serde(skip_serializing_if = "Option::is_none")]
    original: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(flatten)]
    edits: Edits,
}

impl Entry {
    fn whole(collection: &Collection) -> Self {
        let text = Some(collection.original().text().into());
        Self { original: None, text, edits: collection.edits().clone() }
    }

    /// `None` while its long text is not at hand.
    fn open(self, get: &dyn Fn(&str) -> Option<String>) -> Option<Collection> {
        let text = self.text.or_else(|| get(&self.original?))?;
        Some(Collection::with_edits(Source::new(&text), self.edits))
    }
}

fn read(text: &str) -> Option<Vec<Entry>> {
    if !text.starts_with('{') {
        // The sheet's version 1 is its puzzles, parted by spaces.
        let text = Some(text.split_whitespace().flat_map(|line| [line, "\n"]).collect());
        return Some(vec![Entry { original: None, text, edits: Edits::default() }]);
    }
    let list: List = serde_json::from_str(text).ok()?;
    (1..=VERSION).contains(&list.version).then_some(list.collections)
}

fn write(collections: Vec<Entry>) -> String {
    serde_json::to_string(&List { version: VERSION, collections }).unwrap_or_default()
}

impl SavedData {
    fn entries(&mut self, place: Place) -> Vec<Entry> {
        self.read(place.key(), read).unwrap_or_default()
    }

    fn open_entries(&self, entries: Vec<Entry>) -> Collections {
        entries.into_iter().filter_map(|entry| entry.open(&|key| self.buffer.get(key))).collect()
    }

    pub(super) fn collections(&mut self, place: Place) -> Collections {
        let entries = self.entries(place);
        // A tab that closed between writing the list and a text has left the text before it unlisted.
        let mut unlisted = self.buffer.keys(&place.text_prefix());
        unlisted.retain(|key| entries.iter().all(|entry| entry.original.as_ref() != Some(key)));
        let mut collections = self.open_entries(entries);
        let texts = unlisted.iter().filter_map(|key| self.buffer.get(key));
        collections.take_in(texts.map(|text| Collection::new(Source::new(&text))).collect());
        collections
    }

    /// Returns whether the list has changed.
    pub(super) fn hold_collections(&mut self, place: Place, collections: &Collections) -> bool {
        let (before, prefix) = (self.entries(place), place.text_prefix());
        let names = |entries: &[Entry], key: &String| {
            entries.iter().any(|entry| entry.original.as_ref() == Some(key))
        };
        let (at_hand, mut entries) = (self.buffer.keys(&prefix), Vec::new());
        for collection in collections.iter() {
            let source = collection.original();
            if source.text().len() <= MAX_SHORT_BYTES {
                entries.push(Entry::whole(collection));
                continue;
            }
            let key = place.text_key(source);
            if !at_hand.contains(&key) || !names(&before, &key) {
                // Another tab may have removed it, though this one still has it at hand.
                self.buffer.remove(&key);
                self.buffer.hold(&key, source.text().into());
            }
            entries.push(Entry {
                original: Some(key),
                text: None,
                edits: collection.edits().clone(),
            });
        }
        let is_unread = |entry: &Entry| {
            entry.original.as_ref().is_some_and(|it| !at_hand.contains(it) && !names(&entries, it))
        };
        entries.extend(Vec::from_iter(before.into_iter().filter(is_unread)));
        for key in at_hand.iter().filter(|key| !names(&entries, key)) {
            self.buffer.remove(key);
        }
        self.buffer.hold(place.key(), write(entries))
    }

    /// The list with all its texts inside it.
    pub(super) fn export_collections(&mut self, place: Place) -> String {
        write(self.collections(place).iter().map(Entry::whole).collect())
    }

    /// The offered collections join the earlier ones, or show if nothing does.
    pub(super) fn merge_collections(&mut self, place: Place, offered: &str) -> Option<bool> {
        let (offered, mut here) = (self.open_entries(read(offered)?), self.collections(place));
        let shows_it = here.current().is_empty() && !offered.current().is_empty();
        let adds = here.take_in(offered);
        if adds && shows_it {
            here.apply(Action::BringBack);
        }
        Some(adds && self.hold_collections(place, &here))
    }

    /// Takes over the lists of version 1, which a tab kept in its own storage.
    pub fn migrate_collections(&mut self, tab: &mut dyn Storage) {
        for (key, place) in
            [("validator", Place::Validator), ("own", Place::Own), ("print", Place::Sheet)]
        {
            let Some(entries) = tab.get(key).as_deref().and_then(read) else { continue };
            let old = entries.into_iter().filter_map(|entry| entry.open(&|key| tab.get(key)));
            let old = Vec::from_iter(old);
            self.merge_collections(place, &write(old.iter().map(Entry::whole).collect()));
            self.flush();
            if let Some(shown) = old.first().filter(|_| place != Place::Sheet) {
                tab.set(&place.shown_key(), &shown.original().id().to_string());
            }
            if !self.is_holding_work() {
                tab.keys().iter().filter(|it| it.starts_with(key)).for_each(|it| tab.remove(it));
            }
        }
    }
}
