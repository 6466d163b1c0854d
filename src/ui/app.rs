//! The frame around every page.

use leptos::prelude::*;

use super::blank::BlankPage;
use super::browser;
use super::controls::Icon;
use super::render::{handler, listen};
use super::settings::{Settings, derive, say};
use super::validator::ValidatorPage;
use crate::i18n::{Language, Text, common, validator};
use crate::route::{Page, Route};

const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";

#[component]
pub fn App() -> impl IntoView {
    let route = RwSignal::new(Route::parse(&browser::hash()));
    listen(&window(), "hashchange", move |_| route.set(Route::parse(&browser::hash())));
    let page = Memo::new(move |_| route.read().page());
    // The blank page's contract is in ASCII digits.
    let settings = Settings::provide(derive(move || page.get() != Page::Blank));
    // Held here, so that it is still there after a visit to another page.
    let validator_text = RwSignal::new(String::new());
    Effect::new(move || {
        let locale = settings.locale();
        document().set_title(&title(page.get()).render(locale));
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", locale.language.tag());
            _ = root.set_attribute(
                "dir",
                if locale.language.is_right_to_left() { "rtl" } else { "ltr" },
            );
        }
    });
    view! {
        <header>
            <Navigation page />
            <LanguagePicker />
        </header>
        {move || match page.get() {
            Page::Blank => view! { <BlankPage /> }.into_any(),
            Page::Validator => view! { <ValidatorPage text=validator_text /> }.into_any(),
        }}
    }
}

fn title(page: Page) -> Text {
    match page {
        Page::Blank => common::app_name(),
        Page::Validator => validator::title(),
    }
}

#[component]
fn Navigation(page: Memo<Page>) -> impl IntoView {
    let link = |(to, label): (Page, Text)| {
        let current = derive(move || (page.get() == to).then_some("page"));
        view! { <a href=to.hash() aria-current=current>{say(label)}</a> }
    };
    let links =
        vec![(Page::Blank, common::nav_blank()), (Page::Validator, common::nav_validator())];
    view! { <nav aria-label=say(common::pages())>{links.into_iter().map(link).collect_view()}</nav> }
}

#[component]
fn LanguagePicker() -> impl IntoView {
    let settings = Settings::get();
    let option = |language: Language| {
        let selected = derive(move || settings.locale().language == language);
        view! {
            <option value=language.tag() lang=language.tag() prop:selected=selected>
                {language.own_name()}
            </option>
        }
    };
    let choose = move |event: &web_sys::Event| {
        if let Some(language) = Language::from_tag(&event_target_value(event)) {
            settings.choose_language(language);
        }
    };
    view! {
        <div class="language">
            <Icon path=GLOBE />
            <select id="language" aria-label=say(common::language()) on:change=handler(choose)>
                {Language::ALL.map(option)}
            </select>
        </div>
    }
}
