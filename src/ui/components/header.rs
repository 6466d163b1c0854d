//! What surrounds every page: the name and mark, the ways to other pages, language and settings.

use leptos::prelude::*;

use super::controls::{Icon, Select};
use super::icons;
use super::menu::{Menu, MenuButton};
use super::settings_panel::SettingsPanel;
use crate::app::route::Page;
use crate::rules::Shape;
use crate::ui::settings::{Settings, say};
use crate::words::{Language, Text, blank, common, editor, history, learn, play, sheet};

#[component]
pub fn Header(page: Memo<Page>) -> impl IntoView {
    let section = Memo::new(move |_| match page.get() {
        Page::Play(_) => Page::Kinds,
        Page::Train => Page::Learn,
        other => other,
    });
    let menu = Menu::get();
    let link = |id: &'static str, to: Page, label: Text, path: &'static str| {
        view! { <a id=id href=to.hash() aria-current=current(section, to)><Icon path />{say(label)}</a> }
    };
    let links = vec![
        link("to-play", Page::Kinds, blank::play(), icons::GRID),
        link("to-daily", Page::Daily, history::daily(), icons::CALENDAR),
        link("to-learn", Page::Learn, learn::title(), icons::BOOK),
        link("stuck", Page::Stuck, play::own_puzzle(), icons::CAMERA),
        link("to-make", Page::Make(Shape::Classic), editor::title(), icons::PENCIL),
    ];
    view! {
        <header
            data-menu=Signal::derive(move || menu.is_open())
            data-game=Signal::derive(move || is_game(page))
        >
            <MenuButton />
            <Brand page />
            <nav aria-label=say(common::pages())>{links}</nav>
            <LanguagePicker />
            <SettingsPanel />
        </header>
    }
}

pub fn is_game(page: Memo<Page>) -> bool {
    matches!(page.get(), Page::Play(_))
}

#[component]
pub fn Brand(page: Memo<Page>) -> impl IntoView {
    view! {
        <a class="brand" href=Page::Blank.hash() aria-current=current(page, Page::Blank)>
            <span class="logo"></span>
            <span class="name">{say(common::app_name())}</span>
        </a>
    }
}

#[component]
pub fn Footer(page: Memo<Page>) -> impl IntoView {
    let link = |(to, label): (Page, Text)| view! { <a href=to.hash() aria-current=current(page, to)>{say(label)}</a> };
    let links = [
        (Page::Stats, history::statistics()),
        (Page::Print, sheet::title()),
        (Page::Validator, common::nav_validator()),
        (Page::Blank, common::nav_blank()),
    ];
    view! {
        <footer>
            <nav aria-label=say(common::more_pages())>{links.into_iter().map(link).collect_view()}</nav>
        </footer>
    }
}

/// The `aria-current` of a link to the page `to`. All boards' editors count as one page.
fn current(page: Memo<Page>, to: Page) -> Signal<Option<&'static str>> {
    let leads_here = move |page| page == to || matches!((page, to), (Page::Make(_), Page::Make(_)));
    Signal::derive(move || leads_here(page.get()).then_some("page"))
}

#[component]
fn LanguagePicker() -> impl IntoView {
    let settings = Settings::get();
    let options = Language::ALL
        .map(|language| (language.tag(), Signal::derive(move || language.own_name().into())));
    let choose = move |tag: String| {
        if let Some(language) = Language::from_tag(&tag) {
            settings.choose_language(language);
        }
    };
    view! {
        <div class="language">
            <Select
                id="language"
                label=common::language()
                options=options.into()
                value=Memo::new(move |_| settings.locale().language.tag())
                on_choose=Callback::new(choose)
            />
            <Icon path=icons::GLOBE />
        </div>
    }
}
