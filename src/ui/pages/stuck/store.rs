//! The shell around a puzzle that is being copied, and the photo that it came from.

use std::cell::RefCell;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use web_sys::{File, ImageData};

use crate::app::route::imported_hash;
use crate::app::transcript::{Layer, Slip, Transcript};
use crate::photo::reading::Corners;
use crate::photo::{MAX_MEGAPIXELS, Seen};
use crate::rules::{Cell, Digit, Shape};
use crate::ui::components::board::BoardHandle;
use crate::ui::pages::play::hint_on_opening;
use crate::ui::platform::browser;
use crate::ui::platform::camera::{Photo, PhotoError};
use crate::ui::platform::render::effect;
use crate::ui::saves::Saves;
use crate::words::{Text, common, stuck as words};

/// Where the corners start when no grid was found.
const FIRST_CORNERS: Corners = [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)];
/// Time for the browser to say that the photo is being read, in milliseconds.
const AFTER_PAINT: u32 = 30;

thread_local! {
    /// The photo that was under review when the page was left, so that Back finds it.
    static LEFT: RefCell<Option<(Photo, Corners)>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Typing,
    Reading,
    /// The board is beside the straightened photo.
    Review,
    Corners,
}

#[derive(Clone, Copy)]
pub struct Store {
    pub handle: BoardHandle,
    pub stage: RwSignal<Stage>,
    pub layer: RwSignal<Layer>,
    /// The current one first.
    pub copies: Memo<Vec<Transcript>>,
    pub slip: RwSignal<Option<Slip>>,
    pub note: RwSignal<Option<Text>>,
    pub corners: RwSignal<Corners>,
    /// The straightened grid, or the whole photo while its corners are moved.
    pub shown: RwSignal<Option<ImageData>, LocalStorage>,
    photo: StoredValue<Option<Photo>, LocalStorage>,
    saves: Saves,
}

impl Store {
    pub fn new() -> Self {
        let (saves, handle) = (Saves::get(), BoardHandle::new(Shape::Classic));
        let store = Self {
            handle,
            stage: RwSignal::new(Stage::Typing),
            layer: RwSignal::new(Layer::Clues),
            copies: Memo::new(move |_| saves.watch(|data| data.transcripts())),
            slip: RwSignal::new(None),
            note: RwSignal::new(None),
            corners: RwSignal::new(FIRST_CORNERS),
            shown: RwSignal::new_local(None),
            photo: StoredValue::new_local(None),
            saves,
        };
        handle.cursor.set(untrack(|| store.copy()).doubts.first().or(Some(Cell::FIRST)));
        if let Some((photo, corners)) = LEFT.take() {
            store.review(photo, corners);
        }
        on_cleanup(move || {
            let photo =
                store.photo.get_value().filter(|_| store.stage.get_untracked() == Stage::Review);
            LEFT.set(photo.map(|photo| (photo, store.corners.get_untracked())));
        });
        // A corrected digit stays a clue, or the player's own, as it was.
        effect(move || {
            let cell = handle.cursor.get().filter(|_| store.is_correcting());
            if let Some(layer) = cell.and_then(|cell| untrack(|| store.copy()).layer_of(cell)) {
                store.layer.set(layer);
            }
        });
        store
    }

    /// Whether the digits came from a photo, and are not being typed in order.
    fn is_correcting(self) -> bool {
        untrack(|| self.stage.get() == Stage::Review || !self.copy().doubts.is_empty())
    }

    fn review(self, photo: Photo, corners: Corners) {
        self.shown.set(photo.straightened(corners));
        self.corners.set(corners);
        self.photo.set_value(Some(photo));
        self.stage.set(Stage::Review);
    }

    pub fn copy(self) -> Transcript {
        self.copies.read().first().copied().unwrap_or_default()
    }

    fn edit(self, edit: impl FnOnce(&mut Vec<Transcript>)) {
        self.slip.set(None);
        self.note.set(None);
        self.saves.change(|data| data.edit_transcripts(edit));
    }

    /// `key` changes the copy, and returns where the cursor goes.
    fn press(self, key: impl FnOnce(&mut Transcript, Layer, Cell) -> Cell) {
        let mut cursor = untrack(|| self.handle.tab_stop());
        self.edit(|copies| cursor = key(&mut copies[0], self.layer.get_untracked(), cursor));
        self.handle.focus(cursor);
    }

    pub fn write(self, digit: Option<Digit>) {
        let write = if self.is_correcting() { Transcript::correct } else { Transcript::write };
        self.press(|copy, layer, cell| write(copy, layer, cell, digit));
    }

    pub fn back(self) {
        self.press(Transcript::back);
    }

    /// While a photo is corrected, this also moves the chosen digit to the layer.
    pub fn choose(self, layer: Layer) {
        self.layer.set(layer);
        if self.is_correcting() {
            let cell = untrack(|| self.handle.tab_stop());
            if let Some(digit) = untrack(|| self.copy()).board().get(cell) {
                self.edit(|copies| _ = copies[0].write(layer, cell, Some(digit)));
            }
        } else {
            let first_blank =
                untrack(|| self.copy()).clues.blanks().first().filter(|_| layer == Layer::Entries);
            self.handle.focus(first_blank.unwrap_or(Cell::FIRST));
        }
    }

    /// The one that it replaces joins the earlier ones.
    pub fn start(self, copy: Transcript) {
        self.edit(|copies| copies.insert(0, copy));
        self.stage.set(Stage::Typing);
        self.layer.set(Layer::Clues);
        self.handle.cursor.set(copy.doubts.first().or(Some(Cell::FIRST)));
    }

    /// Repeated, it goes round them all.
    pub fn bring_back(self) {
        self.edit(|copies| copies.rotate_left(1));
        self.stage.set(Stage::Typing);
    }

    pub fn play(self) {
        let copy = untrack(|| self.copy());
        match copy.slip() {
            None => {
                hint_on_opening();
                browser::go_to(&imported_hash(&copy.position()));
            }
            slip => self.slip.set(slip),
        }
    }

    pub fn open(self, file: File) {
        self.stage.set(Stage::Reading);
        leptos::task::spawn_local(async move {
            let cause = match Photo::open(&file).await {
                Ok(photo) => {
                    self.photo.set_value(Some(photo));
                    return self.read(None);
                }
                Err(PhotoError::NotAPicture) => words::not_a_picture(),
                Err(PhotoError::TooLarge) => words::too_large(MAX_MEGAPIXELS),
                Err(PhotoError::NoReader) => words::no_reader(),
            };
            self.stage.set(Stage::Typing);
            self.note.set(Some(cause));
        });
    }

    pub fn read(self, corners: Option<Corners>) {
        self.stage.set(Stage::Reading);
        leptos::task::spawn_local(async move {
            TimeoutFuture::new(AFTER_PAINT).await;
            // The page may have gone meanwhile.
            let Some(photo) = self.photo.try_get_value().flatten() else { return };
            let reading = photo.read(corners);
            self.corners
                .set(reading.as_ref().map(|it| it.corners).or(corners).unwrap_or(FIRST_CORNERS));
            let Some(seen) = reading.and_then(|it| Seen::of(&it.cells)) else {
                self.move_corners();
                return self
                    .note
                    .set(Some(common::sentences(words::no_grid(), words::drag_corners())));
            };
            let doubts = seen.doubtful_clues | seen.doubtful_entries;
            self.start(Transcript { clues: seen.clues, entries: seen.entries, doubts });
            self.review(photo, self.corners.get_untracked());
            self.handle.cursor.notify();
        });
    }

    pub fn move_corners(self) {
        self.shown.set(self.photo.get_value().map(|photo| photo.pixels));
        self.note.set(Some(words::drag_corners()));
        self.stage.set(Stage::Corners);
    }
}
