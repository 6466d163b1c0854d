//! The set that the address names, and the work of preparing it.

use leptos::prelude::*;

use crate::app::collection::Action;
use crate::app::route::sheet_link::{Deal, Layout, MAX_PUZZLES, Puzzles, SheetLink};
use crate::app::route::{Page, Route};
use crate::app::sheet::{self, Item};
use crate::engine::logic::Level;
use crate::rules::{Board, Shape};
use crate::ui::components::source::{Held, SourceStore};
use crate::ui::platform::background::Worker;
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::platform::routing::on_route;

thread_local! {
    static HELD: Held = Held::load("print");
}

#[derive(Clone, Copy)]
pub struct Store {
    pub link: RwSignal<SheetLink>,
    /// The address names no set, so `link` only fills the form.
    pub is_bad: RwSignal<bool>,
    /// The puzzles that are ready.
    pub items: RwSignal<Vec<Item>>,
    pub source: SourceStore,
    worker: Worker,
}

/// A set that nobody has seen yet.
pub fn new_deal() -> Deal {
    Deal { shape: Shape::Honeycomb, level: Level::Easy, count: 4, seed: new_seed() }
}

fn new_seed() -> usize {
    (browser::entropy() >> 16) as usize % 1_000_000_000
}

fn new_link() -> SheetLink {
    let layout = Layout { per_page: 4, answers: true, title: String::new() };
    SheetLink { puzzles: Puzzles::Dealt(new_deal()), layout }
}

impl Store {
    pub fn new(route: RwSignal<Route>) -> Self {
        let store = Self {
            link: RwSignal::new(new_link()),
            is_bad: RwSignal::new(false),
            items: RwSignal::new(Vec::new()),
            source: HELD.with(SourceStore::new),
            worker: Worker::new(),
        };
        on_route(route, Page::Print, Box::new(move |route| store.follow(route)));
        effect(move || {
            let own = store.own();
            if matches!(&store.link.read().puzzles, Puzzles::Own(boards) if *boards != own) {
                store
                    .change(browser::replace_url, &|link| link.puzzles = Puzzles::Own(own.clone()));
            }
        });
        let puzzles = Memo::new(move |_| match store.is_bad.get() {
            true => Puzzles::Own(Vec::new()),
            false => store.link.read().puzzles.clone(),
        });
        effect(move || store.prepare(puzzles.get()));
        store
    }

    fn follow(self, route: &Route) {
        let link = route.sheet();
        self.is_bad.set(link.is_none() && route.has_rest());
        let link = link.unwrap_or_else(new_link);
        if !route.has_rest() {
            browser::replace_url(&link.hash());
        }
        if let Puzzles::Own(boards) = &link.puzzles
            && *boards != self.own()
        {
            let mut text = String::new();
            for board in boards {
                text += &board.to_string();
                text.push('\n');
            }
            self.source.apply(Action::Open(text));
        }
        self.link.set(link);
    }

    /// The puzzles in the text box, as far as a set has room.
    pub fn own(self) -> Vec<Board> {
        let (collection, mut boards) = (self.source.collection.read(), Vec::new());
        for position in collection.original().puzzles().iter().take(MAX_PUZZLES) {
            // Of a long file the box shows only the first puzzle, which may have been edited.
            let edited = if boards.is_empty() { collection.puzzle() } else { None };
            boards.push(edited.unwrap_or(position.clues));
        }
        boards
    }

    pub fn is_busy(self) -> bool {
        !self.is_bad.get() && self.items.read().len() < self.link.read().puzzles.count()
    }

    /// Changes the set, and puts it in the address with `set_url`.
    pub fn change(self, set_url: fn(&str), change: &dyn Fn(&mut SheetLink)) {
        let mut link = untrack(|| self.link.get());
        change(&mut link);
        set_url(&link.hash());
        self.is_bad.set(false);
        self.link.set(link);
    }

    pub fn deal_others(self) {
        self.change(browser::push_url, &|link| {
            if let Puzzles::Dealt(deal) = &mut link.puzzles {
                deal.seed = new_seed();
            }
        });
    }

    fn prepare(self, puzzles: Puzzles) {
        self.items.set(Vec::new());
        let (mut index, mut generator) = (0, None);
        self.worker.start(Box::new(move |_| {
            let attempt = match &puzzles {
                _ if index == puzzles.count() => return false,
                Puzzles::Own(boards) => Some(boards.get(index).copied()),
                Puzzles::Dealt(deal) => generator
                    .get_or_insert_with(|| sheet::generator(*deal, index))
                    .next()
                    .map(|attempt| attempt.map(|puzzle| *puzzle.clues())),
            };
            match attempt {
                Some(Some(clues)) => {
                    (index, generator) = (index + 1, None);
                    self.items.update(|items| items.push(Item::new(index, clues)));
                }
                Some(None) => {}
                // A seed that gives no puzzle names no set.
                None => self.is_bad.set(true),
            }
            attempt.is_some()
        }));
    }
}
