//! What moves change: all that undo restores.

use super::{MarkKind, Move, OldMove};
use crate::engine::logic::Candidate;
use crate::formats::snapshot::{CellEntry, Colour, Snapshot};
use crate::rules::{Board, Cell, CellSet, Digit, DigitSet, MAX_CELLS, Sudoku, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardState {
    variant: Variant,
    clues: Board,
    pub board: Board,
    notes: [Notes; MAX_CELLS],
}

/// All that is known of a cell besides its digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub marks: DigitSet,
    pub corner: DigitSet,
    pub colour: Option<Colour>,
    /// What hints have proven false.
    pub ruled_out: DigitSet,
    /// What the player removed from marks that held every candidate. It may be wrong.
    pub struck: DigitSet,
    /// The marks that entries have taken away, and that return when those go.
    displaced: DigitSet,
    displaced_corner: DigitSet,
}

impl BoardState {
    pub fn new(puzzle: &Sudoku) -> Self {
        let (variant, clues) = (puzzle.variant().clone(), *puzzle.board());
        Self { variant, clues, board: clues, notes: [Notes::default(); MAX_CELLS] }
    }

    /// The clues and the entries, under the puzzle's rules.
    pub fn sudoku(&self) -> Sudoku {
        Sudoku::new(self.variant.clone(), self.board)
    }

    fn restart(&mut self) {
        (self.board, self.notes) = (self.clues, [Notes::default(); MAX_CELLS]);
    }

    fn allowed(&self, cell: Cell) -> DigitSet {
        self.board.allowed_by(self.variant.tables(), cell)
    }

    fn allowed_by_clues(&self, cell: Cell) -> DigitSet {
        self.clues.allowed_by(self.variant.tables(), cell)
    }

    pub fn notes(&self, cell: Cell) -> Notes {
        self.notes[cell.index()]
    }

    fn edit(&mut self, cell: Cell) -> &mut Notes {
        &mut self.notes[cell.index()]
    }

    /// What the board allows, less what hints and the player have ruled out.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let notes = self.notes(cell);
        self.allowed(cell) - notes.ruled_out - notes.struck
    }

    /// Whether the player's marks list every candidate. Only then does a missing one mean anything.
    pub fn is_complete(&self, cell: Cell) -> bool {
        let marks = self.notes(cell).marks;
        !marks.is_empty() && self.candidates(cell).is_subset(marks)
    }

    /// The entries and notes, as they are shared.
    pub fn snapshot(&self) -> Snapshot {
        let entry = |cell| {
            let Notes { marks, corner, colour, .. } = self.notes(cell);
            let digit = self.board.get(cell).filter(|_| self.clues.get(cell).is_none());
            CellEntry { digit, marks, complete: self.is_complete(cell), corner, colour }
        };
        Snapshot(self.board.shape().cells().iter().map(entry).collect())
    }

    /// Clues never change, and filled cells take no marks.
    pub fn apply(&mut self, action: &Move) {
        match *action {
            Move::Place(cells, digit) => self.write(cells, digit, Self::restore_marks),
            Move::Erase(cells) => self.erase(cells, |state, cell| {
                if state.board.get(cell).is_some() {
                    state.lift(cell, Self::restore_marks);
                    state.restore_marks(cell);
                } else {
                    state.clear(cell);
                }
            }),
            Move::Mark(layer, cells, digit) => self.mark(layer, cells & self.board.blanks(), digit),
            Move::Paint(cells, colour) => {
                let adds = cells.iter().any(|cell| self.notes(cell).colour != Some(colour));
                cells.iter().for_each(|cell| self.edit(cell).colour = adds.then_some(colour));
            }
            Move::FillMarks => self.board.blanks().iter().for_each(|cell| self.fill_marks(cell)),
            Move::Restart => self.restart(),
            Move::Eliminate(ref gone) => gone.iter().for_each(|&gone| self.eliminate(gone)),
            Move::Load(ref snapshot) => self.load(snapshot),
            Move::Old(old) => self.apply_old(old),
        }
    }

    fn apply_old(&mut self, action: OldMove) {
        let open = self.clues.blanks();
        match action {
            OldMove::Place1(cell, digit) if open.contains(cell) => {
                if self.board.get(cell) != Some(digit) {
                    self.place(cell, digit);
                }
            }
            OldMove::Erase1(cell) if open.contains(cell) => self.clear(cell),
            OldMove::FillMarks1 => {
                self.notes.iter_mut().for_each(|notes| notes.struck = DigitSet::EMPTY);
                self.apply(&Move::FillMarks);
            }
            OldMove::Place2(cells, digit) => self.write(cells, digit, Self::restore_candidates),
            OldMove::Erase2(cells) => self.erase(cells, |state, cell| {
                state.lift(cell, Self::restore_candidates);
                state.clear(cell);
            }),
            OldMove::TakeBack2(cell) if open.contains(cell) => {
                self.lift(cell, Self::restore_candidates);
                self.restore_candidates(cell);
            }
            OldMove::Place1(..) | OldMove::Erase1(_) | OldMove::TakeBack2(_) => {}
        }
    }

    fn write(&mut self, cells: CellSet, digit: Digit, restore: fn(&mut Self, Cell)) {
        for cell in (cells & self.clues.blanks()) - self.board.cells_holding(digit) {
            self.lift(cell, restore);
            self.place(cell, digit);
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        // A digit that repeats is most likely a slip, and should not cost the marks around it.
        if self.allowed(cell).contains(digit) {
            let tables = self.variant.tables();
            for other in tables.bound_to(cell) {
                let partners = tables.partners(Candidate { cell, digit }, other);
                self.notes[other.index()].displace(tables.digits() - partners);
            }
        }
        self.board.set(cell, Some(digit));
        let notes = self.edit(cell);
        notes.displace(notes.marks | notes.corner);
    }

    /// Removes the cell's digit, and gives its peers their marks back.
    fn lift(&mut self, cell: Cell, restore: fn(&mut Self, Cell)) {
        if self.board.get(cell).is_some() {
            self.board.set(cell, None);
            for peer in self.variant.tables().bound_to(cell) & self.board.blanks() {
                restore(self, peer);
            }
        }
    }

    /// Gives back the marks that no entry or hint now stands against, just as they were written.
    fn restore_marks(&mut self, cell: Cell) {
        let taken = self.allowed_by_clues(cell) - self.allowed(cell);
        let notes = self.edit(cell);
        let gone = taken | notes.ruled_out;
        notes.marks |= notes.displaced - gone - notes.struck;
        notes.corner |= notes.displaced_corner - gone;
        notes.displaced -= notes.marks;
        notes.displaced_corner -= notes.corner;
    }

    fn restore_candidates(&mut self, cell: Cell) {
        let back = self.notes(cell).displaced & self.candidates(cell);
        let notes = self.edit(cell);
        notes.marks |= back;
        notes.displaced -= back;
    }

    fn clear(&mut self, cell: Cell) {
        self.board.set(cell, None);
        let Notes { colour, ruled_out, .. } = self.notes(cell);
        *self.edit(cell) = Notes { colour, ruled_out, ..Notes::default() };
    }

    fn erase(&mut self, cells: CellSet, erase_one: fn(&mut Self, Cell)) {
        let written = (cells & self.clues.blanks()).filter(|cell| {
            let notes = self.notes(cell);
            self.board.get(cell).is_some() || !(notes.marks | notes.corner).is_empty()
        });
        written.iter().for_each(|cell| erase_one(self, cell));
        if written.is_empty() {
            cells.iter().for_each(|cell| self.edit(cell).colour = None);
        }
    }

    fn mark(&mut self, layer: MarkKind, cells: CellSet, digit: Digit) {
        if layer == MarkKind::FilledCandidates {
            cells.iter().for_each(|cell| self.fill_marks(cell));
        }
        let shown =
            |notes: Notes| if layer == MarkKind::Corner { notes.corner } else { notes.marks };
        let having = cells.filter(|cell| shown(self.notes(cell)).contains(digit));
        // Among filled candidates, a cell that cannot hold the digit is no reason to add it.
        let adds =
            if layer == MarkKind::FilledCandidates { having.is_empty() } else { having != cells };
        for cell in if adds { cells } else { having } {
            let strikes = self.is_complete(cell) && self.candidates(cell).contains(digit);
            let notes = self.edit(cell);
            match (layer, adds) {
                (MarkKind::Corner, true) => notes.corner.insert(digit),
                (MarkKind::Corner, false) => {
                    notes.corner.remove(digit);
                    notes.displaced_corner.remove(digit);
                }
                (_, true) => {
                    notes.marks.insert(digit);
                    notes.struck.remove(digit);
                }
                (_, false) => notes.unmark(digit, strikes),
            }
        }
    }

    fn fill_marks(&mut self, cell: Cell) {
        let (marks, possible) = (self.candidates(cell), self.allowed_by_clues(cell));
        let notes = self.edit(cell);
        (notes.marks, notes.displaced) = (marks, possible - marks);
    }

    fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        let notes = self.edit(cell);
        notes.ruled_out.insert(digit);
        notes.unmark(digit, false);
        // Without marks the elimination would leave nothing to see.
        if notes.marks.is_empty() && self.board.get(cell).is_none() {
            self.fill_marks(cell);
        }
    }

    fn load(&mut self, snapshot: &Snapshot) {
        self.restart();
        let cells = self.clues.shape().cells();
        let entries = || cells.iter().zip(&snapshot.0);
        for (cell, entry) in entries() {
            self.board.set(cell, self.clues.get(cell).or(entry.digit));
        }
        for (cell, &CellEntry { marks, complete, corner, colour, .. }) in entries() {
            let (allowed, possible) = (self.allowed(cell), self.allowed_by_clues(cell));
            let notes = &mut self.notes[cell.index()];
            notes.colour = colour;
            if self.board.get(cell).is_none() {
                (notes.marks, notes.corner) = (marks, corner);
                if complete && !marks.is_empty() {
                    (notes.struck, notes.displaced) = (allowed - marks, possible - marks);
                }
            }
        }
    }
}

impl Notes {
    fn displace(&mut self, digits: DigitSet) {
        self.displaced |= self.marks & digits;
        self.displaced_corner |= self.corner & digits;
        self.marks -= digits;
        self.corner -= digits;
    }

    fn unmark(&mut self, digit: Digit, strikes: bool) {
        self.marks.remove(digit);
        if self.marks.is_empty() {
            // Removing the last mark clears the notes. It does not claim that nothing fits.
            (self.struck, self.displaced) = (DigitSet::EMPTY, DigitSet::EMPTY);
        } else if strikes {
            self.struck.insert(digit);
        }
    }
}
