//! Moves, and the position that they change: all that undo restores.

use crate::engine::logic::Candidate;
use crate::rules::{Board, Cell, Digit, DigitSet, MAX_CELLS};

/// Saves replay these, so a change to what one does needs a new save version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Cell, Digit),
    /// Removes the cell's digit, or else its marks.
    Erase(Cell),
    /// Adds a pencil mark, or removes it.
    Mark(Cell, Digit),
    /// Marks every candidate in every blank cell.
    FillMarks,
    Restart,
    /// A hint's eliminations.
    Eliminate(Vec<Candidate>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardState {
    pub board: Board,
    marks: [DigitSet; MAX_CELLS],
    /// What hints have proven. Kept apart from the marks, which the player may have wrong.
    ruled_out: [DigitSet; MAX_CELLS],
}

impl BoardState {
    pub fn new(clues: &Board) -> Self {
        Self {
            board: *clues,
            marks: [DigitSet::EMPTY; MAX_CELLS],
            ruled_out: [DigitSet::EMPTY; MAX_CELLS],
        }
    }

    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        self.ruled_out[cell.index()]
    }

    /// All that a hint depends on.
    pub fn without_marks(&self) -> Self {
        Self { marks: [DigitSet::EMPTY; MAX_CELLS], ..self.clone() }
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.board.allowed(cell) - self.ruled_out(cell)
    }

    /// A move on a clue, or a mark on a filled cell, changes nothing.
    pub fn apply(&mut self, action: &Move, clues: &Board) {
        match *action {
            Move::Place(cell, _) | Move::Erase(cell) if clues.get(cell).is_some() => {}
            Move::Place(cell, digit) => self.place(cell, digit),
            Move::Erase(cell) => {
                self.board.set(cell, None);
                self.marks[cell.index()] = DigitSet::EMPTY;
            }
            Move::Mark(cell, _) if self.board.get(cell).is_some() => {}
            Move::Mark(cell, digit) if self.marks(cell).contains(digit) => {
                self.marks[cell.index()].remove(digit)
            }
            Move::Mark(cell, digit) => self.marks[cell.index()].insert(digit),
            Move::FillMarks => {
                for cell in self.board.blanks() {
                    self.marks[cell.index()] = self.candidates(cell);
                }
            }
            Move::Restart => *self = Self::new(clues),
            Move::Eliminate(ref candidates) => {
                candidates.iter().for_each(|&gone| self.eliminate(gone))
            }
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        if self.board.get(cell) == Some(digit) {
            return;
        }
        // A digit that repeats is most likely a slip, and should not cost the marks around it.
        if self.board.allowed(cell).contains(digit) {
            for peer in self.board.shape().peers(cell) {
                self.marks[peer.index()].remove(digit);
            }
        }
        self.board.set(cell, Some(digit));
        self.marks[cell.index()] = DigitSet::EMPTY;
    }

    fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.ruled_out[cell.index()].insert(digit);
        self.marks[cell.index()].remove(digit);
        // Without marks the elimination would leave nothing to see.
        if self.marks(cell).is_empty() && self.board.get(cell).is_none() {
            self.marks[cell.index()] = self.candidates(cell);
        }
    }
}
