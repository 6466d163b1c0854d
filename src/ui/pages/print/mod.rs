//! The page that prints a set of puzzles.

mod form;
mod preview;
mod store;

use leptos::prelude::*;

use crate::app::route::Route;
use crate::app::route::sheet_link::MAX_PUZZLES;
use crate::app::sheet::paginate;
use crate::ui::components::controls::{Button, Note, When, copy};
use crate::ui::platform::browser;
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::effect;
use crate::ui::settings::{say, say_with};
use crate::words::{Text, common, import, play, sheet as words};
use store::Store;

#[component]
pub fn PrintPage(route: RwSignal<Route>) -> impl IntoView {
    let (store, copied) = (Store::new(route), RwSignal::new(None));
    let sheet_pages = Memo::new(move |_| {
        let layout = &store.link.read().layout;
        let items = store.items.read();
        paginate(if store.is_busy() { &[] } else { &items }, layout.per_page, layout.answers)
    });
    effect(move || {
        store.link.read();
        copied.set(None);
    });
    let state = move || match sheet_pages.read().len() {
        _ if store.is_busy() => "dealing",
        0 => "none",
        _ => "ready",
    };
    let idle = Signal::derive(move || sheet_pages.read().is_empty());
    let print = move || {
        if !idle.get() {
            _ = window().print();
        }
    };
    let copy_link = move || copy(browser::link(&store.link.read().hash()), copied);
    let actions = vec![
        view! { <Button id="print" class="button primary" label=play::print() idle on_press=print /> }.into_any(),
        view! { <Button id="copy-link" label=play::copy_link() on_press=copy_link /> }.into_any(),
        view! {
            <When when=Signal::derive(move || store.link.read().deal().is_some())>
                <Button id="sheet-others" label=words::others() on_press=move || store.deal_others() />
            </When>
        }
        .into_any(),
    ];
    let note = say_with(move || copied.get().or_else(|| status(store, sheet_pages.read().len())));
    let note = view! { <Note id="sheet-note" text=note /> }.into_any();
    view! {
        <main class="page sheet" data-state=Signal::derive(move || Some(state()))>
            <h1 tabindex="-1">{say(words::long_title())}</h1>
            {block("side", vec![form::form(store), block("actions", actions), note])}
            {dynamic(move || preview::sheet_pages(store, &sheet_pages.read()))}
        </main>
    }
}

fn status(store: Store, pages: usize) -> Option<Text> {
    let (items, source) = (store.items.read(), store.source);
    if store.is_bad.get() {
        return Some(words::bad_link());
    } else if store.is_busy() {
        return Some(words::progress(items.len() + 1, store.link.read().puzzles.count()));
    }
    let (collection, is_own) = (source.collection.read(), store.link.read().deal().is_none());
    common::paragraph([
        (pages > 0).then(|| words::ready(items.len(), pages)),
        words::flaws(&items),
        (is_own && collection.count() > MAX_PUZZLES).then(|| words::only_first(MAX_PUZZLES)),
        import::trouble(collection.original()).filter(|_| is_own),
        source.answer(),
    ])
}

/// Each `view!` brings its own code, so the boxes of this page share one.
fn block(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}
