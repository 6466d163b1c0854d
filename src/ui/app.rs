//! The choice of page, and what the document says of it.

use leptos::prelude::*;

use super::blank::{BlankPage, BlankStore};
use super::daily::DailyPage;
use super::games::Games;
use super::header::{Footer, Header};
use super::learn::LearnPage;
use super::make::MakePage;
use super::play::PlayPage;
use super::render::{effect, listen};
use super::settings::Settings;
use super::sheet::SheetPage;
use super::signals::{Var, computed, derive, dynamic};
use super::stats::StatsPage;
use super::validator::ValidatorPage;
use super::{browser, later};
use crate::formats::route::{Page, Route};
use crate::words::{common, editor, history, learn, play, sheet, validator};

#[component]
pub fn App() -> impl IntoView {
    let route = Var::new(Route::parse(&browser::hash()));
    listen(&window(), "hashchange", move |_| {
        route.set(Route::parse(&browser::hash()));
        // Links to games lie far down the page, and the board is at its top.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    // A second listener runs after the new page is drawn, when the link that led there may be gone.
    listen(&window(), "hashchange", move |_| {
        if !browser::has_focus("header *, .cell") {
            browser::focus("h1");
        }
    });
    let page = computed(move || route.read().page);
    // The blank page's contract is in ASCII digits.
    let settings = Settings::provide(derive(move || page.get() != Page::Blank));
    effect(move || label_document(page.get(), settings));
    Games::provide();
    later::provide();

    let store = BlankStore::new();
    view! {
        <Header page />
        {dynamic(move || match page.get() {
            Page::Blank => view! { <BlankPage store /> }.into_any(),
            Page::Validator => view! { <ValidatorPage /> }.into_any(),
            Page::Daily => view! { <DailyPage route /> }.into_any(),
            Page::Learn => view! { <LearnPage route /> }.into_any(),
            Page::Print => view! { <SheetPage route /> }.into_any(),
            Page::Stats => view! { <StatsPage /> }.into_any(),
            Page::Make(shape) => view! { <MakePage shape route /> }.into_any(),
            Page::Play(shape) => view! { <PlayPage shape route /> }.into_any(),
        })}
        <Footer page />
    }
}

fn label_document(page: Page, settings: Settings) {
    let title = match page {
        Page::Blank => common::app_name(),
        Page::Validator => common::labelled(common::app_name(), validator::title()),
        Page::Daily => common::labelled(common::app_name(), history::daily_title()),
        Page::Learn => common::labelled(common::app_name(), learn::title()),
        Page::Print => common::labelled(common::app_name(), sheet::title()),
        Page::Stats => common::labelled(common::app_name(), history::statistics()),
        Page::Make(_) => common::labelled(common::app_name(), editor::heading()),
        Page::Play(shape) => common::labelled(common::app_name(), play::board_name(shape)),
    };
    let locale = settings.locale();
    document().set_title(&title.render(locale));
    let attributes = [
        ("lang", locale.language.tag()),
        ("dir", if locale.language.is_right_to_left() { "rtl" } else { "ltr" }),
        ("data-theme", settings.theme()),
        ("data-numerals", if locale.has_own_numerals() { "local" } else { "ascii" }),
    ];
    if let Some(root) = document().document_element() {
        attributes.into_iter().for_each(|(name, value)| _ = root.set_attribute(name, value));
    }
}
