//! Signals over a place's collections, which are saved at every change.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::app::collection::{Action, Collection, Collections, Source};
use crate::storage::{OpenCollections, Place};
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::listen;
use crate::ui::platform::storage::WebStorage;
use crate::ui::saves::Saves;
use crate::words::{Text, common, import as words};

thread_local! {
    /// They outlive their pages, so that a long text is imported only once.
    static OPENED: RefCell<Vec<(Place, ArcRwSignal<OpenCollections>)>> = const { RefCell::new(Vec::new()) };
}

fn opened(saves: Saves, place: Place) -> ArcRwSignal<OpenCollections> {
    OPENED.with_borrow_mut(|opened| {
        let known = opened.iter().find(|(it, _)| *it == place).map(|(_, state)| state.clone());
        known.unwrap_or_else(|| {
            let state = saves.with(|data| OpenCollections::open(data, &WebStorage::Session, place));
            let state = ArcRwSignal::new(state);
            opened.push((place, state.clone()));
            state
        })
    })
}

#[derive(Clone, Copy)]
pub struct SourceStore {
    saves: Saves,
    state: RwSignal<OpenCollections>,
    /// A text from a link. It shows in place of the user's own, and joins those once it is edited.
    pub linked: RwSignal<Option<Collection>>,
    pub collection: Memo<Collection>,
    /// The text that the box stands for.
    pub shown: Memo<Source>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
    /// Why the file just chosen was not opened.
    pub refusal: RwSignal<Option<Text>>,
}

impl SourceStore {
    /// Long texts wait for [`Self::load`].
    pub fn new(place: Place) -> Self {
        let saves = Saves::get();
        let (state, linked) = (RwSignal::from(opened(saves, place)), RwSignal::new(None));
        let collection = Memo::new(move |_| {
            state.track_lasting();
            linked.get().unwrap_or_else(|| state.read_untracked().collections().current().clone())
        });
        let shown = Memo::new(move |_| collection.read().shown());
        let (note, refusal) = (RwSignal::new(None), RwSignal::new(None));
        let source = Self { saves, state, linked, collection, shown, note, refusal };
        source.refresh();
        if place == Place::Sheet {
            listen(&window(), "storage", move |_| source.refresh());
        }
        source
    }

    pub fn load(self) {
        self.refresh();
    }

    fn refresh(self) {
        self.state.maybe_update(|state| {
            self.saves.with(|data| state.refresh(data, &WebStorage::Session))
        });
    }

    /// Does nothing once the page has gone, as it may have while a file was read.
    pub fn apply(self, action: Action) {
        self.note.set(None);
        self.refusal.set(None);
        let linked = self.linked.try_update(Option::take).flatten();
        let keeps_it = !matches!(action, Action::Open(_) | Action::BringBack);
        let opening = linked.filter(|_| keeps_it).map(Action::Adopt);
        self.state.update(|state| {
            for action in opening.into_iter().chain([action]) {
                self.saves.with(|data| state.apply(data, &mut WebStorage::Session, action));
            }
        });
    }

    /// Looks at the user's own collections. The caller runs again at every action.
    pub fn own<T>(self, look: impl FnOnce(&Collections) -> T) -> T {
        self.state.track_lasting();
        look(self.state.read_untracked().collections())
    }

    pub fn has_earlier(self) -> bool {
        self.linked.read().is_none() && self.own(Collections::has_earlier)
    }

    /// What the last action or file came to.
    pub fn answer(self) -> Option<Text> {
        self.refusal.get().or_else(|| self.note.get())
    }

    /// What is held but not in the box.
    pub fn remarks(self) -> Option<Text> {
        let collection = self.collection.read();
        let long = match collection.is_converted() {
            true => words::one_at_a_time,
            false => words::only_the_start,
        };
        let (edits, long) =
            (collection.hidden_edits(), (!collection.original().fits_box()).then(long));
        common::paragraph([long, (edits > 0).then(|| words::edits_wait(edits))])
    }
}
