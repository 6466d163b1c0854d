//! The components, mounted in a browser.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, InputEvent, InputEventInit};

use super::components::menu::Menu;
use super::pages::blank::{BlankPage, BlankStore};
use super::pages::play::PlayPage;
use super::pages::validator::ValidatorPage;
use super::platform::render;
use super::saves::Saves;
use super::settings::Settings;
use crate::app::route::Route;
use crate::rules::Shape;
use crate::words::Language;

wasm_bindgen_test_configure!(run_in_browser);

static INSTALL: std::sync::Once = std::sync::Once::new();

/// A component in the document, until this is dropped.
struct Mounted {
    root: HtmlElement,
    settings: Settings,
    _handle: Box<dyn std::any::Any>,
}

impl Mounted {
    fn new<V: IntoView + 'static>(component: impl FnOnce() -> V + 'static) -> Self {
        INSTALL.call_once(|| render::install().unwrap());
        window().local_storage().unwrap().unwrap().clear().unwrap();
        window().session_storage().unwrap().unwrap().clear().unwrap();
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let (send, receive) = std::sync::mpsc::channel();
        let handle = leptos::mount::mount_to(root.clone(), move || {
            Saves::provide();
            Menu::provide();
            let settings = Settings::provide(Signal::derive(|| true));
            settings.choose_language(Language::English);
            send.send(settings).unwrap();
            component().into_any()
        });
        render::flush();
        Self { root, settings: receive.recv().unwrap(), _handle: Box::new(handle) }
    }

    fn find(&self, selector: &str) -> Element {
        self.root.query_selector(selector).unwrap().expect(selector)
    }

    fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    fn click(&self, selector: &str) {
        self.find(selector).unchecked_into::<HtmlElement>().click();
    }

    fn cell(&self, number: usize) -> HtmlInputElement {
        self.find(&format!("#cell_{number}")).unchecked_into()
    }

    fn type_into(&self, number: usize, text: &str) {
        let init = InputEventInit::new();
        init.set_cancelable(true);
        init.set_input_type("insertText");
        init.set_data(Some(text));
        let event = InputEvent::new_with_event_init_dict("beforeinput", &init).unwrap();
        self.cell(number).dispatch_event(&event).unwrap();
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.root.remove();
    }
}

fn blank_page() -> Mounted {
    Mounted::new(|| view! { <BlankPage store=BlankStore::new() /> })
}

#[wasm_bindgen_test]
fn the_blank_page_has_31_named_cells() {
    let page = blank_page();
    assert_eq!(page.count("input"), 31);
    assert_eq!(page.count("input[class=cell][inputmode=numeric]"), 31);
    assert_eq!(
        page.cell(5).get_attribute("aria-label").unwrap(),
        "cell 5, centre of a ring, row 2, the diagonal from cell 1 to 29, the diagonal from cell 2 to 25"
    );
}

#[wasm_bindgen_test]
fn a_cell_keeps_its_first_acceptable_digit() {
    let page = blank_page();
    page.type_into(1, "a925");
    page.type_into(1, "7");
    assert_eq!(page.cell(1).value(), "2");
    page.cell(1).set_value("x9");
    page.cell(1).dispatch_event(&Event::new("input").unwrap()).unwrap();
    assert_eq!(page.cell(1).value(), "");
}

#[wasm_bindgen_test]
fn check_and_new_are_done_when_click_returns() {
    let page = blank_page();
    for (number, text) in [(1, "3"), (2, "3"), (16, "5")] {
        page.cell(number).set_value(text);
    }
    page.click("#check");
    let counts = ["repeat", "filled", "empty"]
        .map(|verdict| page.count(&format!("[data-verdict={verdict}]:disabled")));
    assert_eq!(counts, [2, 1, 28]);
    assert!(page.text("#status").starts_with("2 cells repeat a digit. 28 cells are empty."));
    page.click("#new");
    assert_eq!(page.count("[data-verdict], :disabled"), 0);
    assert_eq!(page.cell(1).value(), "");
}

#[wasm_bindgen_test]
fn the_focused_cells_groups_are_marked() {
    let page = blank_page();
    page.cell(1).dispatch_event(&Event::new("focus").unwrap()).unwrap();
    assert_eq!(page.count("[data-state~=peer]"), 12);
    assert_eq!(page.cell(1).get_attribute("data-state").unwrap(), "cursor");
}

#[wasm_bindgen_test]
fn a_change_of_language_keeps_the_board() {
    let page = blank_page();
    page.type_into(3, "4");
    page.settings.choose_language(Language::Persian);
    render::flush();
    assert_eq!(page.text("#check"), "بررسی");
    assert_eq!(page.cell(3).value(), "4");
}

#[wasm_bindgen_test]
fn a_game_takes_digits_and_undoes_them_at_once() {
    let page = Mounted::new(|| {
        let route = RwSignal::new(Route::parse("#/honeycomb/5...6..5.4.237.6......8.......1"));
        view! { <PlayPage shape=Shape::Honeycomb route /> }
    });
    assert_eq!((page.count(".cell[readonly]"), page.count(".key")), (10, 8));
    page.type_into(2, "5");
    assert_eq!(page.cell(2).get_attribute("aria-invalid").unwrap(), "true");
    page.type_into(2, "1");
    assert_eq!(page.text("#status"), "20 cells to go");
    page.click("#undo");
    assert_eq!(page.cell(2).value(), "5");
}

#[wasm_bindgen_test]
fn the_validator_follows_its_text() {
    let page = Mounted::new(|| view! { <ValidatorPage /> });
    assert_eq!(page.count("#report[data-result=error]"), 1);
    page.click("#example");
    assert_eq!(page.count("#report[data-result=invalid] li"), 3);
}
