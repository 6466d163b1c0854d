//! A text, and what the importer makes of it.

use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, OnceLock};

use crate::formats::import::{ImportError, ImportErrorKind, Importer};
use crate::formats::imported::Imported;
use crate::formats::validate::{InputError, InputErrorKind};
use crate::rules::Sudoku;

/// The page imports no more than this. The command has no such limit.
pub const MAX_MIB: usize = 4;
pub const MAX_BYTES: usize = MAX_MIB << 20;

/// A text box takes seconds to lay out much more than this, and again at every key.
pub const MAX_BOX_BYTES: usize = 128 << 10;
/// How much of a longer text the box shows.
const PREVIEW_BYTES: usize = 4 << 10;

/// Cheap to clone and to compare, however long the text. It is imported when first asked.
#[derive(Clone, Debug)]
pub struct Source {
    text: Arc<str>,
    id: u64,
    found: Arc<OnceLock<Found>>,
}

#[derive(Debug, Default)]
struct Found {
    puzzles: Vec<Imported>,
    errors: Vec<ImportError>,
    solutions: usize,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Self { text: text.into(), id: hasher.finish(), found: Arc::default() }
    }

    /// A line for each.
    pub fn of_boards(boards: &[Sudoku]) -> Self {
        Self::new(&String::from_iter(boards.iter().map(|board| format!("{board}\n"))))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same for equal texts.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn is_too_large(&self) -> bool {
        self.text.len() > MAX_BYTES
    }

    pub fn fits_box(&self) -> bool {
        self.text.len() <= MAX_BOX_BYTES
    }

    /// What a text box shows: the text, or the start of one that does not fit.
    pub fn for_box(&self) -> &str {
        match self.fits_box() {
            true => &self.text,
            false => (0..=PREVIEW_BYTES).rev().find_map(|end| self.text.get(..end)).unwrap_or(""),
        }
    }

    pub fn puzzles(&self) -> &[Imported] {
        &self.found().puzzles
    }

    pub fn errors(&self) -> &[ImportError] {
        &self.found().errors
    }

    /// How many boards were skipped as the solution of the puzzle before them.
    pub fn solutions(&self) -> usize {
        self.found().solutions
    }

    fn found(&self) -> &Found {
        self.found.get_or_init(|| {
            let mut found = Found::default();
            if !self.is_too_large() && !self.text.trim().is_empty() {
                let mut importer = Importer::default();
                for entry in importer.feed(&self.text, true) {
                    match entry {
                        Ok(puzzle) => found.puzzles.push(puzzle),
                        Err(error) => found.errors.push(error),
                    }
                }
                found.solutions = importer.solutions();
            }
            found
        })
    }

    /// The importer's error, where it explains this text better than the validator's refusal.
    /// In any form but its own, the validator blames the first title, frame or empty field.
    pub fn better_error(&self, refusal: &InputError) -> Option<ImportError> {
        let error = *self.errors().first().filter(|_| self.puzzles().is_empty())?;
        let is_better = match (error.kind, refusal.cause) {
            (ImportErrorKind::NoPuzzle, _)
            | (ImportErrorKind::LineTooLong, InputErrorKind::TooLarge)
            | (
                ImportErrorKind::RowCount(_) | ImportErrorKind::RowLength(_),
                InputErrorKind::LineCount { .. },
            ) => false,
            // Words among the rows are the fault, though the importer takes them for a title.
            (ImportErrorKind::RowCount(_), _) => refusal.line() <= error.line,
            _ => true,
        };
        is_better.then_some(error)
    }
}

impl Default for Source {
    fn default() -> Self {
        Self::new("")
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.text, &other.text) || (self.id == other.id && self.text == other.text)
    }
}
