//! The text in use, those that it replaced, and what can be done to them.

use super::editing::{Collection, EditError};
use super::source::Source;
use crate::app::route::sheet_link::SheetLayout;
use crate::formats::text::{is_invisible, narrow};
use crate::rules::{Board, Cell, Digit, Shape, Sudoku};

/// A longer paste is a text of its own, not a run of cells.
const LONGEST_RUN: usize = 9;

#[derive(Clone, Debug)]
pub enum TextAction {
    /// The box now holds this text.
    Type(String),
    /// The board beside the box was typed in, from this cell on.
    Write(Cell, Vec<Option<Digit>>),
    /// This text was pasted in place of the whole text.
    Replace(String),
    /// Takes back the last change to the text, or the `Open` that has only just happened.
    Undo,
    Redo,
    /// Starts a new text, as a file, Example and Clear do.
    Open(String),
    /// As `Open`, for a set that came in a link.
    Adopt(Collection),
    /// Puts a puzzle after the others.
    Add(Sudoku),
    Convert,
    Choose(usize),
    SetLayout(SheetLayout),
    /// Returns to the text last set aside. Doing so again and again goes through them all.
    BringBack,
}

impl TextAction {
    /// What a paste onto a cell of the board does.
    pub fn paste(cell: Cell, text: &str) -> Self {
        let is_gap =
            |symbol: char| symbol.is_whitespace() || is_invisible(symbol) || ",،|".contains(symbol);
        let symbols = text.chars().filter(|&symbol| !is_gap(symbol)).take(LONGEST_RUN + 1);
        let run: Option<Vec<_>> =
            symbols.map(|symbol| Shape::Classic.read_cell(narrow(symbol))).collect();
        let room = LONGEST_RUN.min(Shape::Classic.cells().len() - cell.index());
        match run {
            Some(run) if run.len() <= room => Self::Write(cell, run),
            _ => Self::Replace(text.into()),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Collections {
    current: Collection,
    /// The next to be brought back is first.
    earlier: Vec<Collection>,
    /// The current text has replaced the first earlier one, and has not been changed since.
    is_just_opened: bool,
}

impl Collections {
    pub fn current(&self) -> &Collection {
        &self.current
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.current.can_undo() || self.is_just_opened
    }

    /// The current one, and then the earlier ones.
    pub fn iter(&self) -> impl Iterator<Item = &Collection> {
        std::iter::once(&self.current).chain(&self.earlier)
    }

    /// Takes the texts that are stored, with the latest first. It shows the one with the id
    /// `shown`, or else the latest.
    pub fn new(mut stored: Vec<Collection>, shown: Option<u64>) -> Self {
        let index = stored.iter().position(|collection| Some(collection.id) == shown).unwrap_or(0);
        let current = if stored.is_empty() { Collection::default() } else { stored.remove(index) };
        stored.retain(|collection| !collection.is_empty());
        Self { current, earlier: stored, is_just_opened: false }
    }

    /// Takes the texts as another tab has left them, but stays on this tab's puzzle.
    pub fn follow(&mut self, mut changed: Self) {
        if changed.current.id == self.current.id && !self.current.is_empty() {
            changed.current.keep_choice_of(&self.current);
        }
        *self = changed;
    }

    pub fn apply(&mut self, action: TextAction) -> Result<(), EditError> {
        let was_just_opened = std::mem::take(&mut self.is_just_opened);
        match action {
            TextAction::Type(text) if self.current.is_replaced_by(&text) => {
                self.replace_text(&text);
            }
            TextAction::Type(text) => self.current.type_in(&text),
            TextAction::Write(cell, digits) => self.write(cell, &digits)?,
            TextAction::Replace(text) => self.replace_text(&text),
            TextAction::Undo if was_just_opened => self.bring_back(),
            TextAction::Undo => {
                self.current.undo();
                // Undoing a paste leads back to the text that the paste set aside.
                self.earlier.retain(|earlier| !earlier.holds_the_same(&self.current));
            }
            TextAction::Redo => self.current.redo(),
            TextAction::Open(text) if text.is_empty() => self.open(Collection::default()),
            TextAction::Open(text) => self.open_text(Source::new(&text)),
            TextAction::Adopt(collection) => self.open(collection),
            TextAction::Add(board) => self.add(board),
            TextAction::Convert => self.current.convert()?,
            TextAction::Choose(index) => {
                self.current.choose(index);
                self.is_just_opened = was_just_opened;
            }
            TextAction::SetLayout(layout) => self.current.set_layout(layout),
            TextAction::BringBack => self.bring_back(),
        }
        Ok(())
    }

    /// Shows another text, and sets the current one aside.
    fn switch_to(&mut self, mut next: Collection) {
        while self.iter().any(|collection| collection.id == next.id) {
            next.id = next.id.wrapping_add(1);
        }
        let left = std::mem::replace(&mut self.current, next);
        if !left.is_empty() {
            self.earlier.insert(0, left);
        }
    }

    /// A text that is already here is shown again with its history, and not added twice.
    fn open(&mut self, opened: Collection) {
        let layout = opened.layout().cloned();
        if !self.current.holds_the_same(&opened) {
            let known = self.earlier.iter().position(|earlier| earlier.holds_the_same(&opened));
            let next = known.map_or(opened, |index| self.earlier.remove(index));
            self.is_just_opened = !self.current.is_empty();
            self.switch_to(next);
        }
        if let Some(layout) = layout {
            self.current.set_layout(layout);
        }
    }

    /// Opens a text that is printed as the current one is.
    fn open_text(&mut self, source: Source) {
        self.open(Collection::new(source, self.current.layout().cloned()));
    }

    /// The new text carries the history on. The old one is set aside under its own id, since
    /// another tab may be showing it.
    fn replace_text(&mut self, text: &str) {
        let source = Source::new(text);
        if !source.fits_box() || !self.current.source().fits_box() {
            return self.open_text(source);
        }
        if source != *self.current.source() {
            let mut next = self.current.clone();
            next.id = source.hash();
            next.set_text(source);
            self.earlier.retain(|earlier| !earlier.holds_the_same(&next));
            self.switch_to(next);
        }
    }

    fn bring_back(&mut self) {
        if self.has_earlier() {
            let left = std::mem::replace(&mut self.current, self.earlier.remove(0));
            if !left.is_empty() {
                self.earlier.push(left);
            }
        }
    }

    fn write(&mut self, first: Cell, digits: &[Option<Digit>]) -> Result<(), EditError> {
        let mut board = self.current.board().unwrap_or(Board::empty(Shape::Classic));
        for (cell, &digit) in Shape::Classic.cells().iter().skip(first.index()).zip(digits) {
            board.set(cell, digit);
        }
        self.current.write(board)
    }

    /// The text stays as it was typed, unless it is in a form that takes no further line.
    fn add(&mut self, board: Sudoku) {
        let text = self.current.text();
        let end = text.trim_end_matches(['\n', '\r']).len();
        let line = if end == 0 { format!("{board}\n") } else { format!("\n{board}\n") };
        let longer = self.current.source().with(end..text.len(), &line);
        let boards: Vec<_> = self.current.boards().chain([board]).collect();
        if longer.puzzles().iter().map(|puzzle| &puzzle.sudoku).eq(&boards) {
            self.current.set_text(longer);
        } else {
            self.open_text(Source::of_boards(&boards));
        }
    }
}
