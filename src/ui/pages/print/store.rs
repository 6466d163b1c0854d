//! The set that the address names, and the work of preparing it.

use leptos::prelude::*;

use crate::app::collection::{Collection, TextAction};
use crate::app::route::sheet_link::{Deal, Plan, Puzzles, SheetLayout, SheetLink};
use crate::app::route::{Page, Route};
use crate::app::sheet::{SheetPuzzle, SheetPuzzleJob, SheetSource};
use crate::engine::logic::Level;
use crate::rules::Kind;
use crate::storage::Place;
use crate::ui::components::source::SourceStore;
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::platform::routing::on_route;
use crate::ui::platform::task::{Deadline, Task};

#[derive(Clone, Copy)]
pub struct SheetStore {
    pub link: RwSignal<SheetLink>,
    /// The address names no set, so `link` only fills the form.
    pub is_bad: RwSignal<bool>,
    /// The puzzles that are ready.
    pub items: RwSignal<Vec<SheetPuzzle>>,
    pub source: SourceStore,
    /// What the form last dealt, for a return from the user's own puzzles.
    pub last_deal: StoredValue<Deal>,
    task: Task,
}

/// The default set, with a new random seed.
fn new_deal() -> Deal {
    Deal { kind: Kind::Honeycomb, plan: Plan::Level(Level::Easy), count: 4, seed: new_seed() }
}

fn new_seed() -> usize {
    (browser::entropy() >> 16) as usize % 1_000_000_000
}

fn new_link() -> SheetLink {
    let layout = SheetLayout { per_page: 4, answers: true, ..SheetLayout::default() };
    SheetLink { puzzles: Puzzles::Dealt(new_deal()), layout }
}

impl SheetStore {
    pub fn new(route: RwSignal<Route>) -> Self {
        let store = Self {
            link: RwSignal::new(new_link()),
            is_bad: RwSignal::new(false),
            items: RwSignal::new(Vec::new()),
            source: SourceStore::new(Place::Sheet),
            last_deal: StoredValue::new(new_deal()),
            task: Task::new(),
        };
        on_route(route, Page::Print, Box::new(move |route| store.follow(route)));
        // The address follows the text box.
        effect(move || {
            let own = store.own();
            if store.link.read_untracked().deal().is_none() && *store.link.read_untracked() != own {
                browser::replace_url(&own.hash());
                store.link.set(own);
            }
        });
        let puzzles = Memo::new(move |_| {
            if store.is_bad.get() {
                Puzzles::Own(Vec::new())
            } else {
                store.link.read().puzzles.clone()
            }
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
        // Only a link to other puzzles, or in another layout, stands in for the user's own sheet.
        let sheet = self.source.own(|own| own.current().sheet());
        let has_layout = self.source.own(|own| own.current().layout().is_some());
        let is_the_sheet =
            link.puzzles == sheet.puzzles && (!has_layout || link.layout == sheet.layout);
        self.source.linked.set(match &link.puzzles {
            Puzzles::Own(boards) if !boards.is_empty() && !is_the_sheet => {
                Some(Collection::of_sheet(boards, link.layout.clone()))
            }
            _ => None,
        });
        self.link.set(link);
        if self.link.read_untracked().puzzles.count() == 0 {
            self.link.set(self.own());
        }
    }

    /// The set in the text box. Until it has a layout of its own, it keeps the one on screen.
    pub fn own(self) -> SheetLink {
        let collection = self.source.collection.read();
        let layout = collection
            .layout()
            .cloned()
            .unwrap_or_else(|| self.link.read_untracked().layout.clone());
        SheetLink { layout, ..collection.sheet() }
    }

    pub fn is_busy(self) -> bool {
        !self.is_bad.get() && self.items.read().len() < self.link.read().puzzles.count()
    }

    /// Changes the set, and puts it in the address with `set_url`.
    pub fn change(self, set_url: fn(&str), change: &dyn Fn(&mut SheetLink)) {
        let mut link = untrack(|| self.link.get());
        if let Some(deal) = link.deal() {
            self.last_deal.set_value(deal);
        }
        change(&mut link);
        match (&link.puzzles, self.source.linked.get_untracked()) {
            (Puzzles::Dealt(_), _) => self.source.linked.set(None),
            // Another layout or title for a linked set does not make it the user's sheet.
            (Puzzles::Own(boards), Some(_)) => {
                self.source.linked.set(Some(Collection::of_sheet(boards, link.layout.clone())));
            }
            (Puzzles::Own(_), _) => self.source.apply(TextAction::SetLayout(link.layout.clone())),
        }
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

    /// Deals, solves and rates the puzzles, and adds each to `items`. The page does the first few itself.
    fn prepare(self, puzzles: Puzzles) {
        self.task.cancel();
        self.items.set(Vec::new());
        let deadline = Deadline::soon();
        while let Some(job) = self.next_job(&puzzles)
            && let Some(answer) = deadline.try_job(&job)
        {
            self.add(answer);
        }
        self.prepare_the_rest(puzzles);
    }

    fn prepare_the_rest(self, puzzles: Puzzles) {
        let Some(job) = self.next_job(&puzzles) else { return };
        self.task.start_in_worker(job, move |answer| {
            self.add(answer);
            self.prepare_the_rest(puzzles.clone());
        });
    }

    fn next_job(self, puzzles: &Puzzles) -> Option<SheetPuzzleJob> {
        let index = self.items.read_untracked().len();
        if self.is_bad.get_untracked() || index == puzzles.count() {
            return None;
        }
        let source = match puzzles {
            Puzzles::Dealt(deal) => SheetSource::Dealt(*deal),
            Puzzles::Own(boards) => SheetSource::Own(boards[index].clone()),
        };
        Some(SheetPuzzleJob { index, source })
    }

    fn add(self, answer: Option<SheetPuzzle>) {
        match answer {
            Some(item) => self.items.update(|items| items.push(item)),
            // The seed gives no puzzle at all, so the link is bad.
            None => self.is_bad.set(true),
        }
    }
}
