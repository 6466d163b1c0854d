//! The one place that touches the focus, the clock, the location and entropy.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::day::{DAY_MILLISECONDS, Day};

/// Moves the focus to the first element that matches.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// As [`focus`], once the changes made so far are drawn.
pub fn focus_soon(selector: String) {
    leptos::prelude::queue_microtask(move || focus(&selector));
}

/// Scrolls no further than it takes to show the first element that matches.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn has_element(selector: &str) -> bool {
    matches!(document().query_selector(selector), Ok(Some(_)))
}

pub fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date in this time zone, at so many milliseconds since 1970.
pub fn local_day(at: u64) -> Day {
    let behind = js_sys::Date::new(&(at as f64).into()).get_timezone_offset() * 60_000.0;
    Day(((at as f64 - behind) / DAY_MILLISECONDS as f64) as u32)
}

/// A date with ASCII numerals, Gregorian by default. `parts` are `Intl.DateTimeFormat`'s options, as JSON fields.
pub fn write_day(day: Day, language: &str, parts: &str) -> String {
    let options = js_sys::JSON::parse(&[r#"{"timeZone":"UTC","#, parts, "}"].concat());
    let date = js_sys::Date::new(&(f64::from(day.0) * DAY_MILLISECONDS as f64).into());
    let locale = [language, "-u-ca-gregory-nu-latn"].concat();
    date.to_locale_date_string(&locale, &options.unwrap_or_default()).into()
}

/// Milliseconds on a monotonic clock, which a change of the system's time does not affect.
pub fn stopwatch() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn is_hidden() -> bool {
    document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden
}

pub fn entropy() -> u64 {
    js_sys::Math::random().to_bits()
}

fn url() -> Option<web_sys::Url> {
    web_sys::Url::new(&window().location().href().ok()?).ok()
}

/// Rewrites the address. Browsers refuse when this comes too often, and the page works on.
pub fn replace_url(url: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(url)));
}

/// The text that is kept with the current entry of the history. It outlasts a reload.
pub fn history_note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn set_history_note(note: &str) {
    _ = window().history().and_then(|history| history.replace_state(&note.into(), ""));
}

/// Adds an address to the history, without going there.
pub fn push_url(url: &str) {
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(url)));
}

pub fn go_to(hash: &str) {
    _ = window().location().set_hash(hash);
}

/// The address's hash, with its percent escapes undone.
pub fn hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&hash).map_or(hash, String::from)
}

/// This page with another hash. It has no query, so that it opens in its reader's language.
pub fn link(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split(['?', '#']).next().unwrap_or_default(), hash].concat()
}

/// Whether the page comes from a web server. A link to a copy on a disk opens nowhere else.
pub fn is_hosted() -> bool {
    url().is_some_and(|url| matches!(url.protocol().as_str(), "http:" | "https:"))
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

/// Returns whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    // The clipboard does not exist on a page served by plain HTTP.
    window().is_secure_context() && window().navigator().clipboard().write_text(text).await.is_ok()
}

/// Offers the text as a file to save.
pub fn download(name: &str, text: &str) {
    // The address is never revoked, since nothing says when the browser has done with it.
    let blob = web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    let address = blob.and_then(|blob| web_sys::Url::create_object_url_with_blob(&blob));
    if let (Ok(address), Ok(link)) = (address, document().create_element("a")) {
        _ = link.set_attribute("href", &address);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<web_sys::HtmlElement>().click();
    }
}

/// The browser's language tags, most wanted first.
pub fn languages() -> Vec<String> {
    let navigator = window().navigator();
    let mut tags = Vec::new();
    tags.extend(navigator.language());
    tags.extend(navigator.languages().iter().filter_map(|tag| tag.as_string()));
    tags
}
