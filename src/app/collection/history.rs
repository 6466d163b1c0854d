//! The collection in use, those that it replaced, and what can be done to them.

use super::edited::Collection;
use super::source::Source;
use crate::app::route::sheet_link::Layout;
use crate::formats::text::{is_invisible, narrow};
use crate::formats::validate::with_cell;
use crate::rules::{Board, Cell, Digit, Shape, Sudoku};

/// So many changes on the board can be undone.
const MOST_UNDONE: usize = 100;
/// Typing that removes more than this many bytes at once, as a paste over the text does, sets the text aside.
const MOST_TYPED_OVER: usize = 20;
/// A longer paste is a text of its own, not a run of cells.
const LONGEST_RUN: usize = 9;

#[derive(Clone, Debug)]
pub enum Action {
    /// The box now holds this text.
    Type(String),
    /// The board beside the box was typed in, from this cell on.
    Write(Cell, Vec<Option<Digit>>),
    /// Takes back the last `Write`, or else brings back the collection last set aside.
    Undo,
    /// Starts a new collection, as a file, Example and Clear do.
    Open(String),
    /// As `Open`, for a set that came in a link.
    Adopt(Collection),
    /// Puts a puzzle after the others.
    Add(Sudoku),
    Convert,
    /// Shows the original again. The edits wait behind it.
    Restore,
    Choose(usize),
    SetLayout(Layout),
    /// Returns to the collection last set aside. Repeated, it goes round them all.
    BringBack,
}

impl Action {
    /// What a paste onto a cell of the board does.
    pub fn paste(cell: Cell, text: &str) -> Self {
        let is_gap =
            |symbol: char| symbol.is_whitespace() || is_invisible(symbol) || ",،|".contains(symbol);
        let symbols = text.chars().filter(|&symbol| !is_gap(symbol)).take(LONGEST_RUN + 1);
        let run: Option<Vec<_>> = symbols.map(|it| Shape::Classic.read_cell(narrow(it))).collect();
        let fits = |run: &Vec<_>| {
            run.len() <= LONGEST_RUN.min(Shape::Classic.cells().len() - cell.index())
        };
        run.filter(fits).map_or_else(|| Self::Open(text.into()), |run| Self::Write(cell, run))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collections {
    current: Collection,
    /// The latest first.
    earlier: Vec<Collection>,
}

/// The first is the current one.
impl FromIterator<Collection> for Collections {
    fn from_iter<I: IntoIterator<Item = Collection>>(all: I) -> Self {
        let mut all = all.into_iter();
        Self { current: all.next().unwrap_or_default(), earlier: all.collect() }
    }
}

/// How many bytes of `before` are gone from `after`, between the start and end that they share.
fn removed(before: &str, after: &str) -> usize {
    let start = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
    let ends = before.bytes().skip(start).rev().zip(after.bytes().skip(start).rev());
    before.len() - start - ends.take_while(|(a, b)| a == b).count()
}

impl Collections {
    pub fn current(&self) -> &Collection {
        &self.current
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.has_earlier() || !self.current.edits.undo.is_empty()
    }

    /// Whether the board takes typing. A text with a slip in it must be mended first.
    pub fn can_write(&self) -> bool {
        let shown = self.current.shown();
        shown.text().trim().is_empty()
            || self.current.board().is_some()
            || self.current.can_convert()
    }

    /// The current one, and then the earlier ones.
    pub fn iter(&self) -> impl Iterator<Item = &Collection> {
        std::iter::once(&self.current).chain(&self.earlier)
    }

    /// Adds those that are not here to the earlier ones. Returns whether there were any.
    pub fn take_in(&mut self, others: Self) -> bool {
        let is_new = |other: &&Collection| {
            !other.is_empty() && !self.iter().any(|it| it.holds_the_same(other))
        };
        let new = Vec::from_iter(others.iter().filter(is_new).cloned());
        let adds = !new.is_empty();
        self.earlier.splice(..0, new);
        adds
    }

    /// Returns to the text with this id, if there is one.
    pub fn show(&mut self, id: u64) {
        let found = self.iter().position(|it| it.original.id() == id);
        if let Some(index) = found.and_then(|index| index.checked_sub(1)) {
            let shown = self.earlier.remove(index);
            self.replace(shown);
        } else if id == Source::default().id() {
            self.replace(Collection::default());
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Type(text) => self.type_over(Source::new(&text)),
            Action::Write(cell, digits) => self.write(cell, &digits),
            Action::Undo => self.undo(),
            Action::Open(text) if text.is_empty() => self.replace(Collection::default()),
            Action::Open(text) => self.start_anew(Source::new(&text)),
            Action::Adopt(collection) => self.replace(collection),
            Action::Add(board) => self.add(board),
            Action::Convert => self.convert(),
            Action::Restore => self.current.edits.converted = false,
            Action::Choose(index) => self.current.edits.chosen = index,
            Action::SetLayout(layout) => self.current.edits.layout = Some(layout),
            Action::BringBack => self.bring_back(),
        }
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
        self.earlier
            .retain(|earlier| !earlier.is_empty() && !earlier.holds_the_same(&self.current));
    }

    /// A new text that is printed as the current one is.
    fn start_anew(&mut self, text: Source) {
        let mut next = Collection::new(text);
        next.edits.layout = self.current.edits.layout.clone();
        self.replace(next);
    }

    fn type_over(&mut self, typed: Source) {
        let is_from_the_original =
            self.current.is_converted() && self.current.edit(self.current.chosen()).is_none();
        if !is_from_the_original
            && removed(self.current.shown().for_box(), typed.text()) > MOST_TYPED_OVER
        {
            self.earlier.retain(|earlier| !earlier.holds_the_same(&self.current));
            self.earlier.insert(0, self.current.clone());
        }
        self.set_text(typed);
        // Undo would now put back cells that the text box has changed.
        let chosen = self.current.is_converted().then(|| self.current.chosen());
        self.current.edits.undo.retain(|(index, _)| chosen.is_some_and(|it| it != *index));
        self.drop_needless();
    }

    fn set_text(&mut self, text: Source) {
        let current = &mut self.current;
        // The box held only part of the text, or now holds more than an edit of one puzzle can be.
        let starts_anew = !text.fits_box()
            || if current.is_converted() {
                text.puzzles().len() > 1
            } else {
                !current.original.fits_box()
            };
        if starts_anew {
            self.start_anew(text);
        } else if current.is_converted() {
            current.set_edit(text.text().into());
        } else {
            self.retype_original(text);
        }
    }

    /// An edit stays as long as its puzzle does.
    fn retype_original(&mut self, typed: Source) {
        let mut next = Collection { original: typed, ..self.current.clone() };
        let puzzle = |text: &Source, index| text.puzzles().get(index).cloned();
        next.edits.texts.retain(|&(index, _)| {
            puzzle(&self.current.original, index) == puzzle(&next.original, index)
        });
        if next.edits.texts.len() == self.current.edits.texts.len() {
            self.current = next;
        } else {
            self.replace(next);
        }
    }

    /// The board in the box. Text in another form is converted first, and no text is an empty board.
    fn board(&mut self) -> Option<Board> {
        if self.current.shown().text().trim().is_empty() {
            self.set_text(Source::new(&Board::empty(Shape::Classic).to_grid()));
        } else if self.current.board().is_none() {
            self.convert();
        }
        self.current.board()
    }

    fn write(&mut self, first: Cell, digits: &[Option<Digit>]) {
        let Some(before) = self.board() else { return };
        let (mut after, chosen) = (before, self.current.chosen());
        let cells = Shape::Classic.cells().iter().skip(first.index());
        cells.zip(digits).for_each(|(cell, &digit)| after.set(cell, digit));
        if after != before {
            self.set_board(&before, &after);
            let undo = &mut self.current.edits.undo;
            undo.push((chosen, before.to_string()));
            undo.drain(..undo.len().saturating_sub(MOST_UNDONE));
        }
    }

    /// Changes only the cells that differ, so that the text keeps its spacing and numerals.
    fn set_board(&mut self, before: &Board, after: &Board) {
        let changed = Shape::Classic.cells().filter(|cell| before.get(cell) != after.get(cell));
        let text = self.current.shown().text().to_owned();
        let text = changed.iter().fold(text, |text, cell| with_cell(&text, cell, after.get(cell)));
        self.set_text(Source::new(&text));
    }

    fn undo(&mut self) {
        let Some((chosen, line)) = self.current.edits.undo.pop() else { return self.bring_back() };
        self.current.edits.chosen = chosen;
        if let Some((now, before)) = self.board().zip(Board::from_line(&line)) {
            self.set_board(&now, &before);
        }
    }

    /// The text stays as it was typed, unless it is in a form that takes no further line.
    fn add(&mut self, board: Sudoku) {
        let boards = Vec::from_iter(self.current.boards().chain([board.clone()]));
        let longer = format!("{}\n{board}\n", self.current.original.text().trim_end());
        let longer = Collection {
            original: Source::new(longer.trim_start_matches('\n')),
            ..self.current.clone()
        };
        if longer.boards().eq(boards.iter().cloned()) {
            self.current = longer;
        } else {
            self.start_anew(Source::of_boards(&boards));
        }
    }

    fn convert(&mut self) {
        let Some(puzzle) = self.current.puzzle().filter(|_| self.current.can_convert()) else {
            return;
        };
        if self.current.is_converted() {
            // The edit is in another form, and may have a title or comments that the grid lacks.
            let mut next = self.current.clone();
            next.set_edit(puzzle.to_grid());
            self.replace(next);
        }
        self.current.edits.converted = true;
    }
}
