//! Keeps a desk in storage. `docs/validator.md` describes what is stored.
//!
//! Each original has a key of its own, so that an edit does not write a long file again.

use serde::Serialize;

use super::{Collection, Desk, Source};
use crate::formats::json::Value;
use crate::storage::Storage;

const VERSION: usize = 1;

/// How much of a desk would survive a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    All,
    /// The current collection, but not all the earlier ones.
    Current,
    NotCurrent,
}

#[derive(Serialize)]
struct Index<'a> {
    version: usize,
    collections: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    original: String,
    edits: &'a [(usize, String)],
    chosen: usize,
    converted: bool,
}

pub struct Keeper<S> {
    storage: S,
    name: &'static str,
    /// The keys of the originals at the last save, the current one first.
    offered: Vec<String>,
}

impl<S: Storage> Keeper<S> {
    pub fn new(storage: S, name: &'static str) -> Self {
        Self { storage, name, offered: Vec::new() }
    }

    /// What cannot be read is left out.
    pub fn load(&self) -> Desk {
        let index = self.storage.get(self.name).unwrap_or_default();
        let mut collections =
            listed(&index).unwrap_or_default().into_iter().map(|entry| self.read(entry));
        let current = collections.next().flatten().unwrap_or_default();
        Desk { current, earlier: collections.flatten().collect() }
    }

    fn read(&self, entry: Value) -> Option<Collection> {
        let original = Source::new(&self.storage.get(&entry.field("original")?.string()?)?);
        let edit = |pair: Value| match pair.items()?[..] {
            [index, text] => Some((index.text.parse().ok()?, text.string()?)),
            _ => None,
        };
        Some(Collection {
            original,
            edits: entry.field("edits")?.items()?.into_iter().map(edit).collect::<Option<_>>()?,
            chosen: entry.field("chosen")?.text.parse().ok()?,
            converted: entry.field("converted")?.text.parse().ok()?,
        })
    }

    /// Where room is short, the oldest collections give way.
    pub fn save(&mut self, desk: &Desk) -> Kept {
        let keys: Vec<String> = desk.collections().map(|collection| self.key(collection)).collect();
        let mut stored = self.sweep(&keys);
        // A refusal is as slow as a write, so typing does not offer the same text at every key.
        let mut refused = std::mem::replace(&mut self.offered, keys.clone());
        let same_earlier = refused.get(1..) == keys.get(1..);
        refused.retain(|key| same_earlier && !stored.contains(key));

        if self.set(self.name, &self.index(desk), &keys, &mut stored) {
            for (rank, (key, collection)) in keys.iter().zip(desk.collections()).enumerate() {
                if !stored.contains(key) && !refused.contains(key) {
                    let mut older = keys.clone();
                    older.retain(|key| !keys[..=rank].contains(key));
                    self.set(key, collection.original.text(), &older, &mut stored);
                }
            }
        } else {
            self.offered.clear();
        }

        let is_lost = |(key, collection): (&String, &Collection)| {
            !stored.contains(key) && !collection.original.text().is_empty()
        };
        match keys.iter().zip(desk.collections()).position(is_lost) {
            None => Kept::All,
            Some(0) => Kept::NotCurrent,
            Some(_) => Kept::Current,
        }
    }

    fn key(&self, collection: &Collection) -> String {
        format!("{}:{}", self.name, collection.original.id())
    }

    fn index(&self, desk: &Desk) -> String {
        let list = desk.collections().map(|collection| Listed {
            original: self.key(collection),
            edits: &collection.edits,
            chosen: collection.chosen,
            converted: collection.converted,
        });
        // Serializing fails only for maps with odd keys, and this has none.
        serde_json::to_string(&Index { version: VERSION, collections: list.collect() })
            .unwrap_or_default()
    }

    /// Removes the originals that are not `wanted`, and returns the keys of those that remain.
    fn sweep(&mut self, wanted: &[String]) -> Vec<String> {
        let prefix = [self.name, ":"].concat();
        let mut keys = self.storage.keys();
        for key in keys.iter().filter(|key| key.starts_with(&prefix) && !wanted.contains(key)) {
            self.storage.remove(key);
        }
        keys.retain(|key| wanted.contains(key));
        keys
    }

    /// Removes `spare` keys, from the last, until the value fits. `stored` follows the storage.
    fn set(&mut self, key: &str, value: &str, spare: &[String], stored: &mut Vec<String>) -> bool {
        while !self.storage.set(key, value) {
            let Some(oldest) = spare.iter().rfind(|key| stored.contains(key)) else { return false };
            self.storage.remove(oldest);
            stored.retain(|key| key != oldest);
        }
        stored.push(key.into());
        true
    }
}

fn listed(index: &str) -> Option<Vec<Value<'_>>> {
    let index = Value::parse(index).ok()?;
    (index.field("version")?.text.parse() == Ok(VERSION)).then_some(())?;
    index.field("collections")?.items()
}
