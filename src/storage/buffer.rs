//! Storage that may refuse a write, and the writes that wait for it.

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored: storage may be denied or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A value that is not stored yet. It lasts as long as the tab.
pub struct Held {
    pub key: String,
    pub value: String,
    /// What storage had when the wait began. Anything else there is another tab's, and newer.
    pub base: Option<String>,
}

/// Storage as this tab sees it: with its held writes on top.
pub struct Buffer {
    pub storage: Box<dyn Storage>,
    pub held: Vec<Held>,
}

impl Buffer {
    pub fn get(&self, key: &str) -> Option<String> {
        let held = self.held.iter().find(|held| held.key == key);
        held.map(|held| held.value.clone()).or_else(|| self.storage.get(key))
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.extend(self.held.iter().map(|held| held.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Returns whether the value is new.
    pub fn hold(&mut self, key: &str, value: String) -> bool {
        if let Some(held) = self.held.iter_mut().find(|held| held.key == key) {
            return std::mem::replace(&mut held.value, value) != held.value;
        }
        let base = self.storage.get(key);
        let is_new = base.as_ref() != Some(&value);
        self.held.extend(is_new.then(|| Held { key: key.into(), value, base }));
        is_new
    }

    pub fn remove(&mut self, key: &str) {
        self.held.retain(|held| held.key != key);
        self.storage.remove(key);
    }

    /// Takes out a held write under which storage has changed, with what is there now.
    pub fn take_overtaken(&mut self) -> Option<(Held, String)> {
        let (index, stored) = self.held.iter().enumerate().find_map(|(index, held)| {
            Some((index, self.storage.get(&held.key).filter(|it| held.base.as_ref() != Some(it))?))
        })?;
        Some((self.held.remove(index), stored))
    }

    /// Stores what fits, in order, but nothing under the `spared` keys.
    pub fn flush(&mut self, spared: &[String]) {
        self.held
            .retain(|held| spared.contains(&held.key) || !self.storage.set(&held.key, &held.value));
    }

    /// Stores these writes, or none of them if any does not fit.
    pub fn store_all(&mut self, writes: &[Held]) -> bool {
        let refused = writes.iter().position(|it| !self.storage.set(&it.key, &it.value));
        for Held { key, base, .. } in writes[..refused.unwrap_or(0)].iter().rev() {
            match base {
                Some(before) => _ = self.storage.set(key, before),
                None => self.storage.remove(key),
            }
        }
        refused.is_none()
    }
}
