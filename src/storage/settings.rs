//! Preferences. Each is one word, under a key with no colon.

use super::saved_data::SavedData;

fn is_word(text: &str) -> bool {
    (1..=32).contains(&text.len())
        && text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

impl SavedData {
    pub fn setting(&self, key: &str) -> Option<String> {
        self.buffer.get(key)
    }

    pub fn save_setting(&mut self, key: &str, value: &str) {
        self.put(key, value.into());
    }

    /// A choice made here stays.
    pub(super) fn merge_setting(&mut self, key: &str, offered: &str) -> Option<bool> {
        (is_word(key) && is_word(offered))
            .then(|| self.setting(key).is_none() && self.buffer.hold(key, offered.into()))
    }
}
