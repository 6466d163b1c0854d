//! Storage that may refuse a write, and the writes that wait for it.

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored: storage may be denied or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A value that is not stored yet. It lasts as long as the page.
pub struct Held {
    pub key: String,
    pub value: String,
    /// What storage had when the wait began. Anything else there is another tab's, and newer.
    pub base: Option<String>,
}

/// Storage as this page sees it: with its held writes on top.
pub struct Buffer<S> {
    pub storage: S,
    pub held: Vec<Held>,
}

impl<S: Storage> Buffer<S> {
    pub fn get(&self, key: &str) -> Option<String> {
        let held = self.held.iter().find(|held| held.key == key);
        held.map(|held| held.value.clone()).or_else(|| self.storage.get(key))
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !self.held.iter().any(|held| held.key == *key));
        keys.extend(self.held.iter().map(|held| held.key.clone()));
        keys
    }

    pub fn hold(&mut self, key: String, value: String) {
        match self.held.iter_mut().find(|held| held.key == key) {
            Some(held) => held.value = value,
            None => self.held.push(Held { base: self.storage.get(&key), key, value }),
        }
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

    /// Stores what it can, but nothing under the `spared` keys. Returns whether all of that fitted.
    pub fn flush(&mut self, spared: &[String]) -> bool {
        self.held
            .retain(|held| spared.contains(&held.key) || !self.storage.set(&held.key, &held.value));
        self.held.iter().all(|held| spared.contains(&held.key))
    }
}
