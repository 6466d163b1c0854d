//! A text with its puzzles, the edits to each, and the chosen one.

use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::app::route::sheet_link::{Layout, MAX_PUZZLES, Puzzles, SheetLink};
use crate::formats::imported::Imported;
use crate::formats::validate::validate;
use crate::rules::{Board, Shape, Sudoku};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub(super) original: Source,
    pub(super) edits: Edits,
}

/// All that has been done with a text. It is stored as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edits {
    /// Each edited puzzle's index and text, in order of index.
    #[serde(rename = "edits")]
    pub(super) texts: Vec<(usize, String)>,
    pub(super) chosen: usize,
    /// The box shows the chosen puzzle rather than the original.
    pub(super) converted: bool,
    /// Before each change on the board, the latest last: the chosen puzzle's index, and its cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) undo: Vec<(usize, String)>,
    /// How it is printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) layout: Option<Layout>,
}

impl Collection {
    /// A text too long for the box opens on its first puzzle.
    pub fn new(original: Source) -> Self {
        let converted = !original.fits_box() && !original.puzzles().is_empty();
        Self { original, edits: Edits { converted, ..Edits::default() } }
    }

    pub fn of_sheet(boards: &[Sudoku], layout: Layout) -> Self {
        Self::with_edits(
            Source::of_boards(boards),
            Edits { layout: Some(layout), ..Edits::default() },
        )
    }

    pub fn with_edits(original: Source, edits: Edits) -> Self {
        Self { original, edits }
    }

    pub fn original(&self) -> &Source {
        &self.original
    }

    pub fn edits(&self) -> &Edits {
        &self.edits
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.edits.layout.as_ref()
    }

    /// The title under which it is printed.
    pub fn title(&self) -> &str {
        self.layout().map_or("", |layout| &layout.title)
    }

    pub fn is_empty(&self) -> bool {
        self.original.text().is_empty() && self.title().is_empty()
    }

    pub fn count(&self) -> usize {
        self.original.puzzles().len()
    }

    /// Counts from 0. The choice outlasts a moment's typing that leaves fewer puzzles.
    pub fn chosen(&self) -> usize {
        self.edits.chosen.min(self.count().saturating_sub(1))
    }

    pub fn is_converted(&self) -> bool {
        self.edits.converted
    }

    /// How many edited puzzles wait behind the original.
    pub fn hidden_edits(&self) -> usize {
        if self.is_converted() { 0 } else { self.edits.texts.len() }
    }

    /// The text that the box stands for.
    pub fn shown(&self) -> Source {
        match self.is_converted().then(|| self.unedited()).flatten() {
            Some(puzzle) => Source::new(self.edit(self.chosen()).unwrap_or(&puzzle.to_grid())),
            None => self.original.clone(),
        }
    }

    /// The chosen puzzle, as the importer reads it. Converted, it shows only its clues, but keeps
    /// its entries and marks until it is edited.
    pub fn position(&self) -> Option<Imported> {
        self.position_at(self.chosen())
    }

    fn position_at(&self, index: usize) -> Option<Imported> {
        match self.edit(index).filter(|_| self.is_converted()) {
            Some(edit) => Source::new(edit).puzzles().first().cloned(),
            None => self.original.puzzles().get(index).cloned(),
        }
    }

    /// The clues and rules of the chosen puzzle.
    pub fn puzzle(&self) -> Option<Sudoku> {
        self.position().map(|position| position.sudoku)
    }

    /// The clues and rules of every puzzle that can be read.
    pub fn boards(&self) -> impl Iterator<Item = Sudoku> {
        (0..self.count()).filter_map(|index| Some(self.position_at(index)?.sudoku))
    }

    /// The set that prints its puzzles, as far as one has room.
    pub fn sheet(&self) -> SheetLink {
        let boards = Vec::from_iter(self.boards().take(MAX_PUZZLES));
        let layout = self.layout().cloned().unwrap_or_else(|| Layout::plain(boards.len()));
        SheetLink { puzzles: Puzzles::Own(boards), layout }
    }

    /// As a file: the original, or once there are edits, each puzzle as it now stands.
    pub fn to_text(&self) -> String {
        if self.edits.texts.is_empty() {
            return self.original.text().into();
        }
        let write = |(index, puzzle): (usize, &Imported)| match self.edit(index) {
            None => format!("{}\n", puzzle.sudoku),
            Some(edit) => match Source::new(edit).puzzles() {
                [edited] => format!("{}\n", edited.sudoku),
                _ => format!("\n{}\n\n", edit.trim_end()),
            },
        };
        self.original.puzzles().iter().enumerate().map(write).collect()
    }

    /// The 9×9 board that the box holds.
    pub fn board(&self) -> Option<Board> {
        validate(self.shown().text()).ok().map(|report| report.board())
    }

    /// Whether converting would show an edit, or turn refused text into a 9×9 board.
    pub fn can_convert(&self) -> bool {
        let is_classic = self
            .puzzle()
            .and_then(|it| it.bare())
            .is_some_and(|puzzle| puzzle.shape() == Shape::Classic);
        self.hidden_edits() > 0 || (is_classic && self.board().is_none())
    }

    pub(super) fn unedited(&self) -> Option<Sudoku> {
        self.original.puzzles().get(self.chosen()).map(|position| position.sudoku.clone())
    }

    pub(super) fn edit(&self, index: usize) -> Option<&str> {
        self.edits.texts.iter().find(|(edited, _)| *edited == index).map(|(_, text)| text.as_str())
    }

    pub(super) fn set_edit(&mut self, text: String) {
        let (chosen, unedited) = (self.chosen(), self.unedited());
        let texts = &mut self.edits.texts;
        texts.retain(|(index, _)| *index != chosen);
        if unedited.is_some_and(|puzzle| puzzle.to_grid() != text) {
            texts.insert(texts.partition_point(|(index, _)| *index < chosen), (chosen, text));
        }
    }

    pub(super) fn holds_the_same(&self, other: &Self) -> bool {
        self.original == other.original
            && self.edits.texts == other.edits.texts
            && self.title() == other.title()
    }
}
