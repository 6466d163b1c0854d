//! Signals over a place's texts, which are saved at every change.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::app::collection::{Collection, Collections, TextAction};
use crate::storage::{OpenCollections, Place};
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::effect;
use crate::ui::platform::storage::WebStorage;
use crate::ui::saves::Saves;
use crate::words::{Text, validator as words};

thread_local! {
    /// They outlive their pages, so that a long text is imported only once.
    static OPENED: RefCell<Vec<(Place, ArcRwSignal<OpenCollections>)>> = const { RefCell::new(Vec::new()) };
}

fn opened(saves: Saves, place: Place) -> ArcRwSignal<OpenCollections> {
    OPENED.with_borrow_mut(|opened| {
        if let Some((_, state)) = opened.iter().find(|(known, _)| *known == place) {
            return state.clone();
        }
        let state = saves.with(|data| OpenCollections::open(data, &WebStorage::Session, place));
        let state = ArcRwSignal::new(state);
        opened.push((place, state.clone()));
        state
    })
}

#[derive(Clone, Copy)]
pub struct SourceStore {
    saves: Saves,
    state: RwSignal<OpenCollections>,
    /// A text from a link. It shows in place of the user's own, and joins those once it is edited.
    pub linked: RwSignal<Option<Collection>>,
    pub collection: Memo<Collection>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
    /// Why the file just chosen was not opened.
    pub refusal: RwSignal<Option<Text>>,
}

impl SourceStore {
    pub fn new(place: Place) -> Self {
        let saves = Saves::get();
        let state = RwSignal::from(opened(saves, place));
        let linked = RwSignal::new(None);
        let collection = Memo::new(move |_| {
            state.track_lasting();
            linked.get().unwrap_or_else(|| state.read_untracked().collections().current().clone())
        });
        let refresh = move || state.maybe_update(|state| saves.watch(|data| state.refresh(data)));
        // The effect first runs after the page is built, which is too late for the first drawing.
        untrack(refresh);
        effect(refresh);
        Self {
            saves,
            state,
            linked,
            collection,
            note: RwSignal::new(None),
            refusal: RwSignal::new(None),
        }
    }

    /// Does nothing once the page has gone, as it may have while a file was read.
    pub fn apply(self, action: TextAction) {
        self.note.set(None);
        self.refusal.set(None);
        if let Some(linked) = self.linked.try_get_untracked().flatten() {
            match action {
                // A text from a link has no history.
                TextAction::Undo | TextAction::Redo => return,
                TextAction::Open(_) | TextAction::BringBack => {}
                _ => self.apply_to_own(TextAction::Adopt(linked)),
            }
            self.linked.set(None);
        }
        self.apply_to_own(action);
    }

    fn apply_to_own(self, action: TextAction) {
        let outcome = self.state.try_update(|state| {
            self.saves.with(|data| state.apply(data, &mut WebStorage::Session, action))
        });
        if let Some(Err(error)) = outcome {
            self.note.set(Some(words::edit_error(error)));
        }
    }

    /// Runs the caller again at every action, even one that changes no text.
    pub fn track_actions(self) {
        self.state.track_lasting();
    }

    /// Looks at the user's own collections. The caller runs again at every action.
    pub fn own<T>(self, look: impl FnOnce(&Collections) -> T) -> T {
        self.track_actions();
        look(self.state.read_untracked().collections())
    }

    pub fn has_earlier(self) -> bool {
        self.linked.read().is_none() && self.own(Collections::has_earlier)
    }

    pub fn can_undo(self) -> bool {
        self.linked.read().is_none() && self.own(Collections::can_undo)
    }

    /// The message about the last action or file.
    pub fn answer(self) -> Option<Text> {
        self.refusal.get().or_else(|| self.note.get())
    }

    /// Says so if the box holds only a part of the text.
    pub fn remarks(self) -> Option<Text> {
        let is_long = !self.collection.read().source().fits_box();
        is_long.then(words::only_a_part)
    }
}
