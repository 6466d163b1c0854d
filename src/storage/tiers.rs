//! The two places that a value can be in.
//!
//! Local storage writes at once, but it is small. The archive is large, but it answers late, so
//! the page reads a copy of it. A key's value is the local one if there is one, and otherwise the
//! archive's. A value is always whole in one of them.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Bound;
use std::sync::Arc;

use super::buffer::Storage;

/// Values by their keys. They are shared, since there can be tens of megabytes of them.
pub type StoredValues = BTreeMap<Arc<str>, Arc<str>>;

/// Stands for no value. In local storage it hides the archive's value until that is deleted.
pub const REMOVED: &str = "";

/// Exists while the archive holds anything. Each write to the archive changes it, which tells
/// other tabs to read the archive again.
pub const MARKER_KEY: &str = "archive:revision";

/// Flags a local value that was written without knowing what the archive has under its key.
/// The flag's value is the fingerprint of what the writer believed to be there.
pub const UNMERGED_PREFIX: &str = "unmerged:";

/// No browser's local storage takes more, so a longer value is not offered to it.
const MOST_LOCAL_BYTES: usize = 10 << 20;

pub struct Tiers {
    pub local: Box<dyn Storage>,
    /// The copy of the archive.
    pub archive: StoredValues,
    /// The marker as it was when the copy was made.
    pub seen_marker: Option<String>,
    /// Whether the copy is out of date although the marker does not say so.
    pub must_read: bool,
    /// Whether values are on their way to the archive.
    pub is_writing: bool,
    /// Whether this tab has removed a value that the archive may still have.
    pub has_removals: bool,
}

pub fn fingerprint(value: Option<&Arc<str>>) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish().to_string()
}

impl Tiers {
    pub fn new(local: Box<dyn Storage>) -> Self {
        Self {
            local,
            archive: StoredValues::new(),
            seen_marker: None,
            must_read: false,
            is_writing: false,
            has_removals: false,
        }
    }

    /// Whether the copy has all that the archive has.
    pub fn is_current(&self) -> bool {
        !self.must_read && self.local.get(MARKER_KEY) == self.seen_marker
    }

    pub fn get(&self, key: &str) -> Option<Arc<str>> {
        match self.local.get(key) {
            Some(value) if value == REMOVED => None,
            Some(value) => Some(value.into()),
            None => self.archive.get(key).cloned(),
        }
    }

    /// Includes the keys whose value is [`REMOVED`].
    pub fn entries(&self, prefix: &str) -> StoredValues {
        let mut entries: StoredValues = self
            .archive
            .range::<str, _>((Bound::Included(prefix), Bound::Unbounded))
            .take_while(|(key, _)| key.starts_with(prefix))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        entries.extend(self.local_entries(prefix));
        entries
    }

    /// Includes the keys whose value is [`REMOVED`].
    pub fn local_entries(&self, prefix: &str) -> StoredValues {
        let mut entries = StoredValues::new();
        for key in self.local.keys() {
            if key.starts_with(prefix)
                && let Some(value) = self.local.get(&key)
            {
                entries.insert(key.into(), value.into());
            }
        }
        entries
    }

    /// Stores all of these in local storage, or none of them if any does not fit.
    pub fn set_all(&mut self, writes: &[(Arc<str>, Arc<str>)]) -> bool {
        let bytes: usize = writes.iter().map(|(key, value)| key.len() + value.len()).sum();
        if bytes > MOST_LOCAL_BYTES {
            return false;
        }
        let mut replaced = Vec::new();
        for (key, value) in self.local_writes(writes) {
            let before = self.local.get(&key);
            if !self.put_local(&key, value.as_deref()) {
                self.restore(replaced);
                return false;
            }
            if value.as_deref() == Some(REMOVED) {
                self.has_removals = true;
            }
            replaced.push((key, before));
        }
        true
    }

    /// What local storage must hold for these writes. `None` takes the key out of it.
    fn local_writes(&self, writes: &[(Arc<str>, Arc<str>)]) -> Vec<(Arc<str>, Option<Arc<str>>)> {
        let is_current = self.is_current();
        let mut local_writes = Vec::new();
        for (key, value) in writes {
            if !is_current && !key.starts_with(UNMERGED_PREFIX) && self.local.get(key).is_none() {
                let flag = format!("{UNMERGED_PREFIX}{key}");
                local_writes.push((flag.into(), Some(fingerprint(self.archive.get(key)).into())));
            }
            let may_be_archived = !is_current || self.is_writing || self.archive.contains_key(key);
            if **value == *REMOVED && !may_be_archived {
                local_writes.push((key.clone(), None));
            } else {
                local_writes.push((key.clone(), Some(value.clone())));
            }
        }
        local_writes
    }

    fn put_local(&mut self, key: &str, value: Option<&str>) -> bool {
        let Some(value) = value else {
            self.local.remove(key);
            return true;
        };
        self.local.set(key, value)
    }

    /// Takes back writes to local storage. Going backwards, each earlier value has room.
    pub fn restore(&mut self, replaced: Vec<(Arc<str>, Option<String>)>) {
        for (key, before) in replaced.into_iter().rev() {
            self.put_local(&key, before.as_deref());
        }
    }
}
