//! The frame around every page.

use leptos::prelude::*;

use super::blank::BlankPage;
use super::controls::Icon;
use super::render::handler;
use super::settings::{Settings, derive, say};
use crate::i18n::{Language, common};

const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";

#[component]
pub fn App() -> impl IntoView {
    let settings = Settings::provide(derive(|| false));
    Effect::new(move || {
        let locale = settings.locale();
        document().set_title(&common::app_name().render(locale));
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
            <LanguagePicker />
        </header>
        <BlankPage />
    }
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
