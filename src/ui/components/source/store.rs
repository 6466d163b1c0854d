//! Signals over a desk, which is saved at every change.

use std::ops::Deref;

use leptos::prelude::*;

use crate::app::collection::{Action, Collection, Desk, Keeper, Kept, Source};
use crate::ui::platform::browser::SessionStorage;
use crate::ui::platform::lasting::Lasting;
use crate::words::{Text, common, import as words};

/// A desk that outlives the page that shows it, also where storage is denied.
pub struct Held(ArcRwSignal<State>);

struct State {
    desk: Desk,
    keeper: Keeper<SessionStorage>,
    kept: Kept,
}

impl Held {
    pub fn load(name: &'static str) -> Self {
        let keeper = Keeper::new(SessionStorage, name);
        Self(ArcRwSignal::new(State { desk: keeper.load(), keeper, kept: Kept::All }))
    }
}

#[derive(Clone, Copy)]
pub struct SourceStore {
    state: RwSignal<State>,
    pub collection: Memo<Collection>,
    /// The text that the box stands for.
    pub shown: Memo<Source>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
}

/// The state outlives its readers.
fn read(state: RwSignal<State>) -> impl Deref<Target = State> {
    state.track_lasting();
    state.read_untracked()
}

impl SourceStore {
    pub fn new(held: &Held) -> Self {
        let state = RwSignal::from(held.0.clone());
        let collection = Memo::new(move |_| read(state).desk.current().clone());
        let shown = Memo::new(move |_| collection.read().shown());
        Self { state, collection, shown, note: RwSignal::new(None) }
    }

    /// Does nothing once the page has gone, as it may have while a file was read.
    pub fn apply(self, action: Action) {
        self.note.set(None);
        if let Some(mut state) = self.state.try_write() {
            let State { desk, keeper, kept } = &mut *state;
            desk.apply(action);
            *kept = keeper.save(desk);
        }
    }

    /// Subscribes to every action, even one that changes nothing.
    pub fn track(self) {
        read(self.state);
    }

    pub fn has_earlier(self) -> bool {
        read(self.state).desk.has_earlier()
    }

    /// What is held but not in the box, and what a reload would lose.
    pub fn remarks(self) -> Option<Text> {
        let collection = self.collection.read();
        let long = match collection.is_converted() {
            true => words::one_at_a_time,
            false => words::only_the_start,
        };
        let edits = collection.hidden_edits();
        let unkept = match read(self.state).kept {
            Kept::All => None,
            Kept::Current => Some(words::earlier_not_kept()),
            Kept::NotCurrent => Some(words::not_kept()),
        };
        let long = (!collection.original().fits_box()).then(long);
        [long, (edits > 0).then(|| words::edits_wait(edits)), unkept]
            .into_iter()
            .flatten()
            .reduce(common::sentences)
    }
}
