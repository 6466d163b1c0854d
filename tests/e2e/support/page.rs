//! The page object: what a test can do to the app, and read from it.

use std::cell::Cell;
use std::time::Duration;

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, Locator};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::browser::{Browser, Engine, engine};
use super::{Fonts, Options, Site};

pub struct Page {
    browser: Browser,
    pub site: Site,
    /// When a finger last lifted, in seconds since 1970.
    pub(super) last_touch: Cell<Option<f64>>,
}

impl Page {
    /// Opens the hand-in by `file://`. `rest` is a query or a hash.
    pub async fn open(rest: &str) -> Self {
        Self::open_on(Site::unzipped(), Options::default(), rest).await
    }

    pub async fn open_in(fonts: Fonts) -> Self {
        Self::open_on(Site::unzipped(), Options { fonts, ..Options::default() }, "").await
    }

    pub async fn open_on(site: Site, options: Options, rest: &str) -> Self {
        let page = Self::unopened(site, options).await;
        page.load(rest).await;
        page
    }

    /// A new browser that has not visited the site yet.
    pub async fn unopened(site: Site, options: Options) -> Self {
        Self { browser: Browser::start(options).await, site, last_touch: Cell::new(None) }
    }

    pub fn client(&self) -> &Client {
        &self.browser.client
    }

    /// Loads the page afresh, even if only the hash differs.
    pub async fn load(&self, rest: &str) {
        self.client().goto("about:blank").await.unwrap();
        self.client().goto(&format!("{}{rest}", self.site.url)).await.unwrap();
    }

    pub async fn reload(&self) {
        self.client().refresh().await.unwrap();
    }

    /// Runs the body of an async function, in which `$` and `$$` find elements.
    pub async fn run<T: DeserializeOwned>(&self, body: &str) -> T {
        let script = format!(
            "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
             return (async () => {{ {body} }})()"
        );
        serde_json::from_value(self.client().execute(&script, Vec::new()).await.unwrap()).unwrap()
    }

    pub async fn eval<T: DeserializeOwned>(&self, expression: &str) -> T {
        self.run(&format!("return {expression}")).await
    }

    pub async fn wait_for(&self, condition: &str) {
        for _ in 0..400 {
            if self.eval(&format!("Boolean({condition})")).await {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("never came true: {condition}");
    }

    pub async fn find(&self, selector: &str) -> Element {
        self.client().find(Locator::Css(selector)).await.expect(selector)
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).await.click().await.expect(selector);
    }

    pub async fn choose(&self, selector: &str, value: &str) {
        self.find(selector).await.select_by_value(value).await.unwrap();
    }

    /// Replaces a text box's content with a script expression's value.
    pub async fn fill(&self, selector: &str, expression: &str) {
        let set = format!("const box = $('{selector}'); box.value = {expression};");
        self.run::<()>(&(set + "box.dispatchEvent(new Event('input', {bubbles: true}))")).await;
    }

    /// The visible text, without the marks that isolate quoted text.
    pub async fn text(&self, selector: &str) -> String {
        self.find(selector).await.text().await.unwrap().replace(['\u{2066}', '\u{2069}'], "")
    }

    pub async fn attribute(&self, selector: &str, name: &str) -> String {
        self.find(selector).await.attr(name).await.unwrap().unwrap_or_default()
    }

    /// Presses real keys, wherever the focus is.
    pub async fn press(&self, keys: &str) {
        self.chord(&[], keys).await;
    }

    /// Presses `keys` while `held` are down.
    pub async fn chord(&self, held: &[Key], keys: &str) {
        let down = held.iter().map(|&key| KeyAction::Down { value: key.into() });
        let taps =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        let up = held.iter().map(|&key| KeyAction::Up { value: key.into() });
        let actions =
            down.chain(taps).chain(up).fold(KeyActions::new("keys".into()), KeyActions::then);
        self.client().perform_actions(actions).await.unwrap();
    }

    /// Presses the platform's command key with `keys`.
    pub async fn command(&self, keys: &str) {
        self.chord(&[if cfg!(target_os = "macos") { Key::Meta } else { Key::Control }], keys).await;
    }

    pub async fn type_in(&self, cell: usize, keys: &str) {
        self.click(&format!("#cell_{cell}")).await;
        self.press(keys).await;
    }

    pub async fn value(&self, cell: usize) -> String {
        self.eval(&format!("$('#cell_{cell}').value")).await
    }

    /// The board as one line, with `.` for a blank.
    pub async fn board(&self) -> String {
        self.eval("$$('.cell').map(cell => cell.value || '.').join('')").await
    }

    /// The numbers of the cells that match a selector.
    pub async fn cells(&self, selector: &str) -> Vec<usize> {
        self.eval(&format!("$$('.cell{selector}').map(cell => +cell.id.slice(5))")).await
    }

    pub async fn focused(&self) -> String {
        self.eval("document.activeElement.id").await
    }

    pub async fn devtools(&self, method: &str, params: Value) -> Value {
        self.browser.vendor("goog/cdp/execute", json!({"cmd": method, "params": params})).await
    }

    /// Emulates a screen with no scroll bars, as on a phone. Chrome only.
    pub async fn resize(&self, width: u32, height: u32) {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        self.devtools("Emulation.setDeviceMetricsOverride", screen).await;
    }

    /// Sets the media feature `prefers-<name>`. Chrome only.
    pub async fn prefer(&self, name: &str, value: &str) {
        let feature = json!({"name": format!("prefers-{name}"), "value": value});
        self.devtools("Emulation.setEmulatedMedia", json!({"features": [feature]})).await;
    }

    /// Runs `source` ahead of the app in every later load. Chrome only.
    pub async fn before_load(&self, source: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": source})).await;
    }

    /// Fails if the console has had an error or a warning. Only Chrome's driver can tell.
    pub async fn finish(self) {
        if engine() == Engine::Chrome {
            let log = self.browser.vendor("se/log", json!({"type": "browser"})).await;
            assert_eq!(log, json!([]), "the console is not clean");
        }
    }
}
