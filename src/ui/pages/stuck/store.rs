//! The state of a puzzle that is being copied, and the photo that it came from.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::{File, ImageData};

use crate::app::route::imported_hash;
use crate::app::transcript::{Change, CopyFault, DigitRole, History, Transcript};
use crate::photo::reading::Corners;
use crate::photo::{MAX_MEGAPIXELS, Seen};
use crate::rules::{Cell, Digit, Shape};
use crate::ui::components::board::BoardHandle;
use crate::ui::pages::play::hint_on_opening;
use crate::ui::platform::browser;
use crate::ui::platform::camera::{OpenPhotoError, Photo, ReaderAnswer};
use crate::ui::platform::render::effect;
use crate::ui::saves::Saves;
use crate::words::{Text, common, stuck as words};

/// Where the corners start when no grid was found.
const FIRST_CORNERS: Corners = [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)];

thread_local! {
    /// The photo that was under review when the page was left, so that Back finds it.
    static LEFT_PHOTO: RefCell<Option<ReadPhoto>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CopyStage {
    Typing,
    Reading,
    /// The board is beside the straightened photo.
    Review,
    Corners,
}

/// A photo that was read, and where its grid lies.
#[derive(Clone)]
struct ReadPhoto {
    photo: Photo,
    corners: Corners,
    straightened: Option<ImageData>,
    /// Once another puzzle has taken the board, the photo's puzzle as it was left.
    left_as: Option<Transcript>,
}

#[derive(Clone, Copy)]
pub struct CopyStore {
    /// Its cursor is `None` once typing has passed the last cell.
    pub handle: BoardHandle,
    pub stage: RwSignal<CopyStage>,
    pub layer: RwSignal<DigitRole>,
    pub history: Memo<History>,
    pub fault: RwSignal<Option<CopyFault>>,
    pub note: RwSignal<Option<Text>>,
    /// The corners as they are being moved.
    pub corners: RwSignal<Corners>,
    /// The straightened grid, or the whole photo while its corners are moved.
    pub shown: RwSignal<Option<ImageData>, LocalStorage>,
    source: StoredValue<Option<ReadPhoto>, LocalStorage>,
    /// A photo that has been opened, and in which no grid is found yet.
    new_photo: StoredValue<Option<Photo>, LocalStorage>,
    saves: Saves,
}

impl CopyStore {
    pub fn new() -> Self {
        let saves = Saves::get();
        let store = Self {
            handle: BoardHandle::new(Shape::Classic),
            stage: RwSignal::new(CopyStage::Typing),
            layer: RwSignal::new(DigitRole::Clues),
            history: Memo::new(move |_| saves.watch(|data| data.transcripts())),
            fault: RwSignal::new(None),
            note: RwSignal::new(None),
            corners: RwSignal::new(FIRST_CORNERS),
            shown: RwSignal::new_local(None),
            source: StoredValue::new_local(LEFT_PHOTO.take()),
            new_photo: StoredValue::new_local(None),
            saves,
        };
        store.show_board();
        store.resume();
        on_cleanup(move || LEFT_PHOTO.set(store.source.get_value()));
        // A corrected digit stays a clue, or the player's own, as it was.
        effect(move || {
            if let Some(cell) = store.handle.cursor.get()
                && untrack(|| store.is_correcting())
                && let Some(layer) = store.copy_now().layer_of(cell)
            {
                store.layer.set(layer);
            }
        });
        store
    }

    pub fn copy(self) -> Transcript {
        self.history.read().current
    }

    fn copy_now(self) -> Transcript {
        untrack(|| self.copy())
    }

    /// Whether the digits came from a photo, and are not being typed in order.
    pub fn is_correcting(self) -> bool {
        self.stage.get() == CopyStage::Review || !self.copy().doubts.is_empty()
    }

    pub fn takes_keys(self) -> bool {
        matches!(self.stage.get_untracked(), CopyStage::Typing | CopyStage::Review)
    }

    fn edit<T>(self, edit: impl FnOnce(&mut History) -> T) -> T {
        self.fault.set(None);
        self.note.set(None);
        self.saves.change(|data| data.edit_transcripts(edit))
    }

    fn move_cursor(self, to: Option<Cell>) {
        match to {
            Some(cell) => self.handle.focus(cell),
            None => self.handle.cursor.set(None),
        }
    }

    /// Puts the cursor where the work on this puzzle goes on.
    fn resume(self) {
        let copy = self.copy_now();
        let layer =
            if copy.entries.filled().is_empty() { DigitRole::Clues } else { DigitRole::Entries };
        self.layer.set(layer);
        self.handle.cursor.set(if untrack(|| self.is_correcting()) {
            copy.doubts.first().or(Some(Cell::FIRST))
        } else {
            copy.after_last_digit(layer)
        });
    }

    fn put(self, cell: Cell, digit: Option<Digit>) {
        let layer = self.layer.get_untracked();
        self.edit(|history| history.press(cell, |copy| copy.write(layer, cell, digit)));
    }

    /// Where the cursor goes after a key in this cell.
    fn cell_after(self, cell: Cell, is_correcting: bool) -> Option<Cell> {
        if is_correcting {
            self.copy_now().next_doubt(cell).or(Some(cell))
        } else {
            self.copy_now().next(self.layer.get_untracked(), cell)
        }
    }

    pub fn write(self, digit: Option<Digit>) {
        let Some(cell) = self.handle.cursor.get_untracked() else { return };
        let is_correcting = untrack(|| self.is_correcting());
        self.put(cell, digit);
        self.move_cursor(self.cell_after(cell, is_correcting));
    }

    /// Typing in order, it goes back a cell. Among a photo's digits it erases only the chosen one.
    pub fn erase(self) {
        let mut target = self.handle.cursor.get_untracked();
        if !untrack(|| self.is_correcting()) {
            target = self.copy_now().to_erase(self.layer.get_untracked(), target);
        }
        if let Some(cell) = target {
            self.put(cell, None);
            self.handle.focus(cell);
        }
    }

    /// While a photo is corrected, this also moves the chosen digit to the layer.
    pub fn choose(self, layer: DigitRole) {
        let is_change = layer != self.layer.get_untracked();
        self.layer.set(layer);
        let copy = self.copy_now();
        let cursor = self.handle.cursor.get_untracked();
        if untrack(|| self.is_correcting()) {
            if let Some(cell) = cursor
                && let Some(digit) = copy.board().get(cell)
            {
                self.put(cell, Some(digit));
            }
        } else if is_change && layer == DigitRole::Entries {
            self.move_cursor(copy.start_of_entries(cursor));
        } else {
            self.move_cursor(cursor);
        }
    }

    pub fn undo(self) {
        if let Some(Change::Key(cell)) = self.step_through_history(History::undo) {
            self.handle.focus(cell);
        }
    }

    pub fn redo(self) {
        if let Some(Change::Key(cell)) = self.step_through_history(History::redo) {
            self.move_cursor(self.cell_after(cell, untrack(|| self.is_correcting())));
        }
    }

    fn step_through_history(self, step: fn(&mut History) -> Option<Change>) -> Option<Change> {
        let before = self.copy_now();
        let change = self.edit(step)?;
        match change {
            Change::Puzzle => self.follow_puzzle(before),
            Change::Reading => {}
            // The keys go back to the layer that this key wrote in.
            Change::Key(cell) => {
                if let Some(layer) = self.copy_now().layer_of(cell).or(before.layer_of(cell)) {
                    self.layer.set(layer);
                }
            }
        }
        Some(change)
    }

    pub fn start(self, copy: Transcript) {
        let before = self.copy_now();
        self.edit(|history| history.start(copy));
        self.follow_puzzle(before);
    }

    pub fn bring_back(self) {
        let before = self.copy_now();
        self.edit(History::bring_back);
        self.follow_puzzle(before);
    }

    /// Call this after another puzzle has replaced `replaced`. The photo is shown only with its own puzzle.
    fn follow_puzzle(self, replaced: Transcript) {
        if let Some(source) = &mut *self.source.write_value() {
            let photographed = source.left_as.unwrap_or(replaced);
            source.left_as = (photographed != self.copy_now()).then_some(photographed);
        }
        self.show_board();
        self.resume();
    }

    /// The photo that the puzzle on the board was read from.
    fn board_source(self) -> Option<ReadPhoto> {
        self.source.get_value().filter(|source| source.left_as.is_none())
    }

    /// Leaves the corners, or a photo that was not read. The board is beside its photo if it has one.
    pub fn show_board(self) {
        self.new_photo.set_value(None);
        self.note.set(None);
        match self.board_source() {
            Some(source) => {
                self.shown.set(source.straightened);
                self.corners.set(source.corners);
                self.stage.set(CopyStage::Review);
            }
            None => self.stage.set(CopyStage::Typing),
        }
    }

    pub fn play(self) {
        let copy = self.copy_now();
        if let Some(fault) = copy.fault() {
            self.fault.set(Some(fault));
            return;
        }
        hint_on_opening();
        browser::go_to(&imported_hash(&copy.position()));
    }

    pub fn open(self, file: File) {
        self.stage.set(CopyStage::Reading);
        leptos::task::spawn_local(async move {
            let opened = Photo::open(&file).await;
            if self.stage.is_disposed() {
                return;
            }
            let cause = match opened {
                Ok(photo) => {
                    self.new_photo.set_value(Some(photo));
                    self.read(None);
                    return;
                }
                Err(OpenPhotoError::NotAPicture) => words::not_a_picture(),
                Err(OpenPhotoError::TooLarge) => words::too_large(MAX_MEGAPIXELS),
                Err(OpenPhotoError::NoReader) => words::no_reader(),
            };
            self.show_board();
            self.note.set(Some(cause));
        });
    }

    /// The photo to read, or to move the corners on.
    fn photo(self) -> Option<Photo> {
        self.new_photo.get_value().or_else(|| Some(self.board_source()?.photo))
    }

    /// Without `corners`, the reader looks for the grid.
    pub fn read(self, corners: Option<Corners>) {
        let Some(photo) = self.photo() else { return self.show_board() };
        self.stage.set(CopyStage::Reading);
        leptos::task::spawn_local(async move {
            let answer = photo.read(corners).await;
            let is_still_wanted = self.stage.try_get_untracked() == Some(CopyStage::Reading);
            if !is_still_wanted {
                return;
            }
            if let Ok(answer) = answer {
                self.show_answer(photo, corners, answer);
            } else {
                self.show_board();
                self.note.set(Some(words::no_reader()));
            }
        });
    }

    fn show_answer(self, photo: Photo, corners: Option<Corners>, answer: ReaderAnswer) {
        let ReaderAnswer { reading, straightened } = answer;
        let found = reading.as_ref().map(|reading| reading.corners);
        let corners = found.or(corners).unwrap_or(FIRST_CORNERS);
        let Some(seen) = reading.and_then(|reading| Seen::of(&reading.cells)) else {
            self.corners.set(corners);
            self.move_corners();
            self.note.set(Some(common::sentences(words::no_grid(), words::drag_corners())));
            return;
        };
        let doubts = seen.doubtful_clues | seen.doubtful_entries;
        let copy = Transcript { clues: seen.clues, entries: seen.entries, doubts };
        if self.new_photo.read_value().is_some() {
            self.edit(|history| history.start(copy));
        } else {
            self.edit(|history| history.read_again(copy));
        }
        self.source.set_value(Some(ReadPhoto { photo, corners, straightened, left_as: None }));
        self.show_board();
        self.resume();
    }

    pub fn move_corners(self) {
        self.shown.set(self.photo().map(|photo| photo.pixels));
        self.note.set(Some(words::drag_corners()));
        self.stage.set(CopyStage::Corners);
    }
}
