//! The frame around every page, and the choice of page.

use leptos::prelude::*;

use super::blank::BlankPage;
use super::browser;
use super::controls::{Icon, Select};
use super::play::{Games, PlayPage};
use super::render::{effect, listen};
use super::settings::{Settings, derive, say};
use super::validator::ValidatorPage;
use crate::words::{Language, Locale, Text, common, play, validator};
use crate::formats::route::{Page, Route};
use crate::rules::{Board, Shape};

const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";

#[component]
pub fn App() -> impl IntoView {
    let route = RwSignal::new(Route::parse(&browser::hash()));
    listen(&window(), "hashchange", move |_| {
        route.set(Route::parse(&browser::hash()));
        // Links to games lie far down the page, and the board is at its top.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let page = Memo::new(move |_| route.read().page);
    // The blank page's contract is in ASCII digits.
    let settings = Settings::provide(derive(move || page.get() != Page::Blank));
    effect(move || label_document(page.get(), settings.locale()));

    // Held here, so that they are still there after a visit to another page.
    let games = Games::new();
    let board = RwSignal::new(Board::empty(Shape::Honeycomb));
    view! {
        <header>
            <Navigation page />
            <LanguagePicker />
        </header>
        {move || match page.get() {
            Page::Blank => view! { <BlankPage board /> }.into_any(),
            Page::Validator => view! { <ValidatorPage /> }.into_any(),
            Page::Play(shape) => view! { <PlayPage shape route games /> }.into_any(),
        }}
    }
}

fn label_document(page: Page, locale: Locale) {
    let title = match page {
        Page::Blank => common::app_name(),
        Page::Validator => common::labelled(common::app_name(), validator::title()),
        Page::Play(shape) => common::labelled(common::app_name(), play::board_name(shape)),
    };
    document().set_title(&title.render(locale));
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", locale.language.tag());
        _ = root
            .set_attribute("dir", if locale.language.is_right_to_left() { "rtl" } else { "ltr" });
    }
}

#[component]
fn Navigation(page: Memo<Page>) -> impl IntoView {
    let link = |(to, label): (Page, Text)| {
        let current = derive(move || (page.get() == to).then_some("page"));
        view! { <a href=to.hash() aria-current=current>{say(label)}</a> }
    };
    let links = [
        (Page::Blank, common::nav_blank()),
        (Page::Play(Shape::Honeycomb), common::nav_honeycomb()),
        (Page::Play(Shape::Classic), common::nav_classic()),
        (Page::Validator, common::nav_validator()),
    ];
    view! { <nav aria-label=say(common::pages())>{links.into_iter().map(link).collect_view()}</nav> }
}

#[component]
fn LanguagePicker() -> impl IntoView {
    let settings = Settings::get();
    let options =
        Language::ALL.map(|language| (language.tag(), derive(move || language.own_name().into())));
    let choose = move |tag: String| {
        Language::from_tag(&tag).map_or((), |language| settings.choose_language(language))
    };
    view! {
        <div class="language">
            <Icon path=GLOBE />
            <Select
                id="language"
                label=common::language()
                options=options.into()
                value=derive(move || settings.locale().language.tag())
                on_choose=Callback::new(choose)
            />
        </div>
    }
}
