//! The entries found so far, less those that only repeat a puzzle.

use super::single::extends;
use super::{ImportError, ImportErrorKind, ImportResult};
use crate::rules::Board;

/// After this many bad entries in a row, the text is taken to be no puzzle file.
pub const MAX_ERRORS_IN_A_ROW: usize = 1000;

#[derive(Default)]
pub struct Output {
    /// Those not yet handed over.
    pub entries: Vec<ImportResult>,
    pub any: bool,
    pub skips_solutions: bool,
    /// How many boards solved the puzzle before them.
    pub solutions: usize,
    /// The next entry is a player's progress on the last.
    pub next_is_progress: bool,
    /// The likeliest fault, should the text turn out to have no entry.
    pub suspected: Option<ImportError>,
    previous: Option<Board>,
    errors_in_a_row: usize,
}

impl Output {
    pub fn push(&mut self, entry: ImportResult) {
        if self.has_given_up() || std::mem::take(&mut self.next_is_progress) {
            return;
        }
        self.any = true;
        let board = entry.as_ref().ok().map(|position| position.clues);
        if let (Some(puzzle), Some(board)) = (std::mem::replace(&mut self.previous, board), &board)
            && solves(board, &puzzle)
        {
            self.solutions += 1;
            if self.skips_solutions {
                return;
            }
        }
        self.errors_in_a_row = if entry.is_ok() { 0 } else { self.errors_in_a_row + 1 };
        self.entries.push(entry.map_err(|error| match self.has_given_up() {
            true => ImportError { kind: ImportErrorKind::TooManyErrors, ..error },
            false => error,
        }));
    }

    pub fn suspect(&mut self, error: ImportError) {
        self.suspected.get_or_insert(error);
    }

    pub fn has_given_up(&self) -> bool {
        self.errors_in_a_row > MAX_ERRORS_IN_A_ROW
    }
}

fn solves(board: &Board, puzzle: &Board) -> bool {
    board.shape().cells().iter().all(|cell| board.get(cell).is_some())
        && board != puzzle
        && extends(board, puzzle)
        && board.repeats().is_empty()
}
