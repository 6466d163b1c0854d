//! Preferences. Each is one word, under a key with no colon.

use super::saved_data::SavedData;

const MOST_WORD_BYTES: usize = 32;

fn is_word(text: &str) -> bool {
    (1..=MOST_WORD_BYTES).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl SavedData {
    pub fn setting(&self, key: &str) -> Option<String> {
        self.buffer.get(key)
    }

    pub fn save_setting(&mut self, key: &str, value: &str) {
        self.put(key, value.into());
    }

    /// Takes the offered value only if the setting has none here.
    pub(super) fn merge_setting(&mut self, key: &str, offered: &str) -> Option<bool> {
        if !is_word(key) || !is_word(offered) {
            return None;
        }
        if self.setting(key).is_some() {
            return Some(false);
        }
        Some(self.buffer.hold(key, offered.into()))
    }
}
