//! Chooses the page to show, and sets the document's title, language and theme.

use leptos::prelude::*;

use super::components::header::{Footer, Header};
use super::components::menu::Menu;
use super::components::storage_notice::StorageNotice;
use super::pages::blank::{BlankPage, BlankStore};
use super::pages::daily::DailyPage;
use super::pages::kinds::KindsPage;
use super::pages::learn::{LastGame, LearnPage};
use super::pages::make::MakePage;
use super::pages::play::PlayPage;
use super::pages::print::PrintPage;
use super::pages::stats::StatsPage;
use super::pages::stuck::StuckPage;
use super::pages::validator::ValidatorPage;
use super::platform::render::{effect, listen};
use super::platform::{browser, double_tap, later};
use super::saves::Saves;
use super::settings::Settings;
use crate::app::route::{Page, Route};
use crate::ui::platform::render::dynamic;
use crate::words::{common, editor, history, kinds, learn, sheet, stuck, validator};

#[component]
pub fn App() -> impl IntoView {
    double_tap::guard();
    let route = RwSignal::new(Route::parse(&browser::hash()));
    listen(&window(), "hashchange", move |_| route.set(Route::parse(&browser::hash())));
    // A second listener runs after the new page is drawn, when the link that led there may be gone.
    listen(&window(), "hashchange", move |_| {
        if !browser::has_focus("header *, .cell") {
            browser::focus("h1");
        }
        // The board is at the page's top, while that link or the heading can stand below it.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let page = Memo::new(move |_| route.read().page);
    Saves::provide();
    // The blank page's contract requires ASCII digits, so local numerals are off there.
    let settings = Settings::provide(Signal::derive(move || page.get() != Page::Blank));
    effect(move || label_document(&route.read(), settings));
    later::provide();
    Menu::provide();
    let last_game = LastGame::follow();

    let saves = Saves::get();
    let store = BlankStore::new();
    view! {
        <Header page route />
        <StorageNotice />
        {dynamic(move || match page.get() {
            Page::Blank => view! { <BlankPage store /> }.into_any(),
            _ if !saves.is_ready() => view! { <main class="page" aria-busy="true"></main> }.into_any(),
            Page::Validator => view! { <ValidatorPage /> }.into_any(),
            Page::Daily => view! { <DailyPage route /> }.into_any(),
            Page::Kinds => view! { <KindsPage /> }.into_any(),
            Page::Stuck => view! { <StuckPage /> }.into_any(),
            Page::Learn => view! { <LearnPage route last_game /> }.into_any(),
            Page::Print => view! { <PrintPage route /> }.into_any(),
            Page::Stats => view! { <StatsPage /> }.into_any(),
            Page::Make(shape) => view! { <MakePage shape route /> }.into_any(),
            Page::Play(shape) => view! { <PlayPage shape route /> }.into_any(),
        })}
        <Footer page />
    }
}

fn label_document(route: &Route, settings: Settings) {
    let name = match route.page {
        Page::Blank => None,
        Page::Validator => Some(validator::title()),
        Page::Daily => Some(history::daily_title()),
        Page::Kinds => Some(kinds::heading()),
        Page::Stuck => Some(stuck::title()),
        Page::Learn => Some(learn::title()),
        Page::Print => Some(sheet::title()),
        Page::Stats => Some(history::statistics()),
        Page::Make(_) => Some(editor::heading()),
        Page::Play(_) => route.kind.map(kinds::name),
    };
    let title = match name {
        Some(name) => common::labelled(common::app_name(), name),
        None => common::app_name(),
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
        for (name, value) in attributes {
            _ = root.set_attribute(name, value);
        }
    }
}
