//! The puzzles that someone has brought in, held apart from the text box that shows them.
//!
//! Only typing over a text changes it. Whatever else would replace one sets it aside instead.

mod keeper;
mod source;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use keeper::{Keeper, Kept};
pub use source::{MAX_BOX_BYTES, MAX_MIB, Source};

use crate::formats::imported::Imported;
use crate::formats::validate::{validate, with_cell};
use crate::rules::{Board, Cell, Digit, Shape};

/// A text with its puzzles, the edits to each, and the chosen one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    original: Source,
    /// Each edited puzzle's index and text, in order of index.
    edits: Vec<(usize, String)>,
    chosen: usize,
    /// The box shows the chosen puzzle rather than the original.
    converted: bool,
}

impl Collection {
    /// A text too long for the box opens on its first puzzle.
    fn new(original: Source) -> Self {
        let converted = !original.fits_box() && !original.puzzles().is_empty();
        Self { original, converted, ..Self::default() }
    }

    pub fn original(&self) -> &Source {
        &self.original
    }

    pub fn count(&self) -> usize {
        self.original.puzzles().len()
    }

    /// Counts from 0. The choice outlasts a moment's typing that leaves fewer puzzles.
    pub fn chosen(&self) -> usize {
        self.chosen.min(self.count().saturating_sub(1))
    }

    pub fn is_converted(&self) -> bool {
        self.converted
    }

    /// How many edited puzzles wait behind the original.
    pub fn hidden_edits(&self) -> usize {
        if self.converted { 0 } else { self.edits.len() }
    }

    /// The text that the box stands for.
    pub fn shown(&self) -> Source {
        match self.unedited().filter(|_| self.converted) {
            Some(puzzle) => Source::new(self.edit().unwrap_or(&puzzle.to_grid())),
            None => self.original.clone(),
        }
    }

    /// The chosen puzzle, as the importer reads it. Converted, it shows only its clues, but keeps
    /// its entries and marks until it is edited.
    pub fn position(&self) -> Option<Imported> {
        match self.edit().filter(|_| self.converted) {
            Some(edit) => Source::new(edit).puzzles().first().cloned(),
            None => self.original.puzzles().get(self.chosen()).cloned(),
        }
    }

    /// The clues of the chosen puzzle.
    pub fn puzzle(&self) -> Option<Board> {
        self.position().map(|position| position.clues)
    }

    /// Whether converting would show an edit, or turn refused text into a 9×9 board.
    pub fn can_convert(&self) -> bool {
        let is_classic = self.puzzle().is_some_and(|puzzle| puzzle.shape() == Shape::Classic);
        self.hidden_edits() > 0 || (is_classic && validate(self.shown().text()).is_err())
    }

    fn unedited(&self) -> Option<Board> {
        self.original.puzzles().get(self.chosen()).map(|position| position.clues)
    }

    fn edit(&self) -> Option<&str> {
        let chosen = self.chosen();
        self.edits.iter().find(|(index, _)| *index == chosen).map(|(_, text)| text.as_str())
    }

    fn set_edit(&mut self, text: String) {
        let chosen = self.chosen();
        self.edits.retain(|(index, _)| *index != chosen);
        if self.unedited().is_some_and(|puzzle| puzzle.to_grid() != text) {
            let place = self.edits.partition_point(|(index, _)| *index < chosen);
            self.edits.insert(place, (chosen, text));
        }
    }

    fn holds_the_same(&self, other: &Self) -> bool {
        self.original == other.original && self.edits == other.edits
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The box now holds this text.
    Type(String),
    /// A cell of the board beside the box was typed in.
    Write(Cell, Option<Digit>),
    /// Starts a new collection, as a file, Example and Clear do.
    Open(String),
    Convert,
    /// Shows the original again. The edits wait behind it.
    Restore,
    Choose(usize),
    /// Returns to the collection last set aside. Repeated, it goes round them all.
    BringBack,
}

/// The collection in use, and those that it replaced.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Desk {
    current: Collection,
    /// The latest first.
    earlier: Vec<Collection>,
}

impl Desk {
    pub fn current(&self) -> &Collection {
        &self.current
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Type(text) => self.type_in(Source::new(&text)),
            Action::Open(text) => self.replace(Collection::new(Source::new(&text))),
            Action::Write(cell, digit) => self.write(cell, digit),
            Action::Convert => self.convert(),
            Action::Restore => self.current.converted = false,
            Action::Choose(index) => self.current.chosen = index,
            Action::BringBack => self.bring_back(),
        }
    }

    fn collections(&self) -> impl Iterator<Item = &Collection> {
        std::iter::once(&self.current).chain(&self.earlier)
    }

    fn replace(&mut self, next: Collection) {
        let left = std::mem::replace(&mut self.current, next);
        self.earlier.retain(|earlier| !earlier.holds_the_same(&left));
        self.earlier.insert(0, left);
        self.drop_needless();
    }

    fn bring_back(&mut self) {
        if self.has_earlier() {
            let left = std::mem::replace(&mut self.current, self.earlier.remove(0));
            self.earlier.retain(|earlier| !earlier.holds_the_same(&left));
            self.earlier.push(left);
            self.drop_needless();
        }
    }

    fn drop_needless(&mut self) {
        self.earlier.retain(|earlier| {
            !earlier.original.text().is_empty() && !earlier.holds_the_same(&self.current)
        });
    }

    fn type_in(&mut self, typed: Source) {
        let current = &mut self.current;
        // The box held only part of the text, or now holds more than an edit of one puzzle can be.
        let starts_anew = !typed.fits_box()
            || if current.converted {
                typed.puzzles().len() > 1
            } else {
                !current.original.fits_box()
            };
        if starts_anew {
            self.replace(Collection::new(typed));
        } else if current.converted {
            current.set_edit(typed.text().into());
        } else {
            self.retype_original(typed);
        }
    }

    /// Changes the cell in the text. Text in another form is converted first, or else set aside.
    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        let is_board = |desk: &Self| validate(desk.current.shown().text()).is_ok();
        if !is_board(self) {
            self.convert();
        }
        if !is_board(self) {
            self.replace(Collection::new(Source::new(&Board::empty(Shape::Classic).to_grid())));
        }
        self.type_in(Source::new(&with_cell(self.current.shown().text(), cell, digit)));
    }

    /// An edit stays as long as its puzzle does.
    fn retype_original(&mut self, typed: Source) {
        let mut next = Collection { original: typed, ..self.current.clone() };
        let (before, after) = (self.current.original.puzzles(), next.original.puzzles());
        next.edits.retain(|&(index, _)| before.get(index) == after.get(index));
        if next.edits.len() == self.current.edits.len() {
            self.current = next;
        } else {
            self.replace(next);
        }
    }

    fn convert(&mut self) {
        let Some(puzzle) = self.current.puzzle().filter(|_| self.current.can_convert()) else {
            return;
        };
        if self.current.converted {
            // The edit is in another form, and may have a title or comments that the grid lacks.
            let mut next = self.current.clone();
            next.set_edit(puzzle.to_grid());
            self.replace(next);
        }
        self.current.converted = true;
    }
}
