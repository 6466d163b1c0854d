//! Writes that are not stored yet, grouped into changes that are stored whole or not at all.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tiers::{REMOVED, StoredValues, Tiers};

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored: storage may be denied or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The writes between two flushes are one change. Two changes to one key become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChangeId(u64);

/// A value that is not stored yet. It lasts as long as the tab.
pub struct Held {
    pub value: Arc<str>,
    /// What was stored when the wait began. Anything else there is another tab's, and newer.
    pub base: Option<Arc<str>>,
    change: ChangeId,
}

/// A held write under which another tab has stored something else.
pub struct WriteConflict {
    pub key: Arc<str>,
    pub ours: Held,
    pub theirs: Arc<str>,
}

/// What is stored, as this tab sees it: with its held writes on top.
pub struct Buffer {
    pub tiers: Tiers,
    pub held: BTreeMap<Arc<str>, Held>,
    open_change: ChangeId,
}

impl Buffer {
    pub fn new(tiers: Tiers) -> Self {
        Self { tiers, held: BTreeMap::new(), open_change: ChangeId(0) }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let value = match self.held.get(key) {
            Some(held) => held.value.clone(),
            None => self.tiers.get(key)?,
        };
        if *value == *REMOVED { None } else { Some(value.to_string()) }
    }

    pub fn entries(&self, prefix: &str) -> StoredValues {
        let mut entries = self.tiers.entries(prefix);
        for (key, held) in &self.held {
            if key.starts_with(prefix) {
                entries.insert(key.clone(), held.value.clone());
            }
        }
        entries.retain(|_, value| **value != *REMOVED);
        entries
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries(prefix).keys().map(|key| key.to_string()).collect()
    }

    /// Adds a write to the open change. Returns whether the value is new.
    pub fn hold(&mut self, key: &str, value: String) -> bool {
        let value = Arc::<str>::from(value);
        if let Some(held) = self.held.get_mut(key) {
            if held.value == value {
                return false;
            }
            held.value = value;
            let earlier_change = held.change;
            self.reopen(earlier_change);
            return true;
        }
        let base = self.tiers.get(key);
        if base.as_deref().unwrap_or(REMOVED) == &*value {
            return false;
        }
        self.held.insert(key.into(), Held { value, base, change: self.open_change });
        true
    }

    pub fn remove(&mut self, key: &str) {
        self.hold(key, REMOVED.into());
    }

    /// Makes an earlier change a part of the open one.
    fn reopen(&mut self, change: ChangeId) {
        if change == self.open_change {
            return;
        }
        for held in self.held.values_mut() {
            if held.change == change {
                held.change = self.open_change;
            }
        }
    }

    pub fn open_change(&self) -> ChangeId {
        self.open_change
    }

    pub fn is_holding(&self, change: ChangeId) -> bool {
        self.held.values().any(|held| held.change == change)
    }

    /// Forgets a change that is not stored yet.
    pub fn discard(&mut self, change: ChangeId) {
        self.held.retain(|_, held| held.change != change);
    }

    /// Frees a value's room in local storage, and holds the value as a change of its own.
    pub fn evict(&mut self, key: &str) {
        // Without the local value, an older one in the archive would show.
        if self.held.contains_key(key) || self.tiers.archive.contains_key(key) {
            return;
        }
        if let Some(value) = self.tiers.local.get(key) {
            self.tiers.local.remove(key);
            self.hold(key, value);
            self.open_change.0 += 1;
        }
    }

    /// Takes out the held writes under which another tab has stored something.
    pub fn take_conflicts(&mut self) -> Vec<WriteConflict> {
        let mut overtaken = Vec::new();
        for (key, held) in &self.held {
            if let Some(theirs) = self.tiers.get(key)
                && held.base.as_ref() != Some(&theirs)
            {
                overtaken.push((key.clone(), theirs));
            }
        }
        let mut conflicts = Vec::new();
        for (key, theirs) in overtaken {
            if let Some(ours) = self.held.remove(&key) {
                conflicts.push(WriteConflict { key, ours, theirs });
            }
        }
        conflicts
    }

    /// Ends the open change, and stores each change that local storage has room for, oldest first.
    pub fn flush(&mut self) {
        self.open_change.0 += 1;
        let mut changes: BTreeMap<ChangeId, Vec<_>> = BTreeMap::new();
        for (key, held) in &self.held {
            changes.entry(held.change).or_default().push((key.clone(), held.value.clone()));
        }
        for mut writes in changes.into_values() {
            // Removals come last, so that no other tab sees a moment in which something is missing.
            writes.sort_by_key(|(_, value)| **value == *REMOVED);
            if self.tiers.set_all(&writes) {
                for (key, _) in writes {
                    self.held.remove(&key);
                }
            }
        }
    }
}
