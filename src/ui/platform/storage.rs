//! The browser's storage.

use leptos::prelude::window;

use crate::storage::Storage;

/// Pages opened from `file://` or from one host share their storage, so keys carry our name.
const KEY_PREFIX: &str = "honeycomb-sudoku:";

#[derive(Clone, Copy)]
pub enum WebStorage {
    Local,
    /// This tab's own, which outlasts a reload.
    Session,
}

impl WebStorage {
    /// `None` where storage is denied.
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(&[KEY_PREFIX, key].concat()).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.open()
            .is_some_and(|storage| storage.set_item(&[KEY_PREFIX, key].concat(), value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = self.open() {
            _ = storage.remove_item(&[KEY_PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let ours = |index| Some(storage.key(index).ok()??.strip_prefix(KEY_PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(ours).collect()
    }
}

/// Asks the browser not to clear our storage. Firefox is not asked, since it would prompt the player.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    let prompts = navigator.user_agent().is_ok_and(|name| name.contains("Gecko/"));
    if !prompts
        && !navigator.storage().is_undefined()
        && let Ok(answer) = navigator.storage().persist()
    {
        leptos::task::spawn_local(async { _ = answer.await });
    }
}
