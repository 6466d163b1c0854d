//! The one place that touches storage, the clock, the location and entropy.

use leptos::prelude::window;

/// Pages opened from `file://` or from one host share their storage, so keys carry our name.
const KEY_PREFIX: &str = "honeycomb-sudoku:";

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn stored(key: &str) -> Option<String> {
    local_storage()?.get_item(&[KEY_PREFIX, key].concat()).ok()?
}

/// Returns whether the value was stored: storage may be denied or full.
pub fn store(key: &str, value: &str) -> bool {
    local_storage()
        .is_some_and(|storage| storage.set_item(&[KEY_PREFIX, key].concat(), value).is_ok())
}

fn url() -> Option<web_sys::Url> {
    web_sys::Url::new(&window().location().href().ok()?).ok()
}

/// Rewrites the address without adding to the history.
pub fn replace_url(url: &str) {
    if let Ok(history) = window().history() {
        // Browsers refuse this when it comes too often; the page works on without it.
        _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(url));
    }
}

/// The address's hash, with its percent escapes undone.
pub fn hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&hash).map_or(hash, String::from)
}

/// Returns whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    // The clipboard does not exist on a page served by plain HTTP.
    window().is_secure_context() && window().navigator().clipboard().write_text(text).await.is_ok()
}

pub fn query(name: &str) -> Option<String> {
    url()?.search_params().get(name)
}

/// Changes a query parameter, if the address has it.
pub fn update_query(name: &str, value: &str) {
    if let Some(url) = url().filter(|url| url.search_params().has(name)) {
        url.search_params().set(name, value);
        replace_url(&url.href());
    }
}

/// The browser's language tags, most wanted first.
pub fn languages() -> Vec<String> {
    let navigator = window().navigator();
    let listed = navigator.languages().iter().filter_map(|tag| tag.as_string()).collect();
    [Vec::from_iter(navigator.language()), listed].concat()
}
