//! The candidates that logic works on.

use super::{Candidate, Step};
use crate::engine::solve::Puzzle;
use crate::rules::{Board, Cell, CellSet, Digit, DigitSet, Group, MAX_CELLS, MAX_DIGITS, Shape};

/// The candidates of the open cells, by cell and by digit.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    board: Board,
    open: CellSet,
    candidates: [DigitSet; MAX_CELLS],
    places: [CellSet; MAX_DIGITS],
}

impl Grid {
    /// Takes a [`Puzzle`], not a board, because some techniques rely on there being one solution.
    pub fn new(puzzle: &Puzzle) -> Self {
        let digits = puzzle.clues().shape().digits();
        Self::with_candidates(puzzle.clues(), &|_| digits)
    }

    /// Each blank keeps those of its `marks` that no peer holds. A step that assumes a unique
    /// solution is sound only if the caller has proven that these leave exactly one.
    pub fn with_candidates(filled: &Board, marks: &dyn Fn(Cell) -> DigitSet) -> Self {
        let mut grid = Self::empty(filled.shape());
        for cell in filled.shape().cells() {
            match filled.get(cell) {
                Some(digit) => grid.place(Candidate { cell, digit }),
                None => grid.eliminate(cell, grid.candidates(cell) - marks(cell)),
            }
        }
        grid
    }

    pub(super) fn empty(shape: Shape) -> Self {
        let mut grid = Self {
            board: Board::empty(shape),
            open: shape.cells(),
            candidates: [DigitSet::EMPTY; MAX_CELLS],
            places: [CellSet::EMPTY; MAX_DIGITS],
        };
        grid.candidates[..shape.cells().len()].fill(shape.digits());
        grid.places[..shape.digits().len()].fill(shape.cells());
        grid
    }

    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The digits that are placed.
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The open cells that can hold the digit.
    #[inline(always)]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The cells that have exactly two candidates.
    pub fn pairs(&self) -> CellSet {
        self.open.filter(|cell| self.candidates(cell).len() == 2)
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The candidates that exist for any of these digits in any of these cells.
    pub fn existing(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells & self.open {
            for digit in self.candidates(cell) & digits {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The candidates for `digit` that are false if it is in one of `cells`.
    pub fn seeing(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.existing(self.shape().common_peers(cells) & self.places(digit), DigitSet::of(digit))
    }

    /// The digit's one spot in a complete group once `removed` are gone, if it has more now.
    pub fn single_left(&self, group: &Group, digit: Digit, removed: CellSet) -> Option<Candidate> {
        let spots = self.places(digit) & group.cells;
        (spots - removed)
            .only()
            .filter(|_| spots.meets(removed))
            .map(|cell| Candidate { cell, digit })
    }

    pub fn eliminate(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] -= digits;
        for digit in digits {
            self.places[digit.index()].remove(cell);
        }
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.open.remove(cell);
        self.board.set(cell, Some(digit));
        self.eliminate(cell, self.candidates(cell));
        for peer in self.shape().peers(cell) & self.places(digit) {
            self.eliminate(peer, DigitSet::of(digit));
        }
    }

    pub fn apply(&mut self, step: &Step) {
        for gone in &step.eliminate {
            self.eliminate(gone.cell, DigitSet::of(gone.digit));
        }
        if let Some(placed) = step.place {
            self.place(placed);
        }
    }
}
