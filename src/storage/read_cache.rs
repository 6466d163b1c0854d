//! Remembers what stored values were read as, so that a long history is parsed only once.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tiers::StoredValues;

pub struct ReadCache<T> {
    /// By key: the text, and what it was read as.
    known: BTreeMap<Arc<str>, (Arc<str>, T)>,
}

impl<T> Default for ReadCache<T> {
    fn default() -> Self {
        Self { known: BTreeMap::new() }
    }
}

impl<T: Clone> ReadCache<T> {
    /// What `read` gives for each entry, in their order. It is called only for new or changed ones.
    pub fn read_all(&mut self, entries: &StoredValues, read: fn(&Arc<str>, &str) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(entries.len());
        for (key, text) in entries {
            match self.known.get(key) {
                Some((known_text, value)) if known_text == text => values.push(value.clone()),
                _ => {
                    let value = read(key, text);
                    self.known.insert(key.clone(), (text.clone(), value.clone()));
                    values.push(value);
                }
            }
        }
        values
    }
}
