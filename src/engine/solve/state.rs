//! A board in mid-search, as one set of cells per digit, and what follows from it without a guess.
//!
//! This is the hot loop. It is written with plain loops and forced inlining, so that it stays
//! fast in the page's build for size.

use crate::rules::{Board, Cell, CellSet, Digit, DigitSet, MAX_DIGITS, Tables};

/// A state remembers for so many complete groups which digits they have. Any further ones are
/// scanned every time, which is slower but gives the same result.
const REMEMBERED: usize = u32::BITS as usize;

/// Where each digit is, or can still go.
pub type Places = [CellSet; MAX_DIGITS];

#[derive(Clone, Copy)]
pub struct State {
    pub places: Places,
    pub open: CellSet,
    /// Each digit's places when its groups were last scanned.
    scanned: [CellSet; MAX_DIGITS],
    /// For each digit, a bit for each remembered group that is still waiting for it.
    waiting: [u32; MAX_DIGITS],
}

/// A dead end, with the cells that ran out of room.
pub struct DeadEnd(pub CellSet);

impl State {
    /// `None` if the clues repeat, or one breaks a rule of its cell.
    pub fn new(board: &Board, tables: &Tables) -> Option<Self> {
        let mut open = CellSet::EMPTY;
        let mut places = [CellSet::EMPTY; MAX_DIGITS];
        let mut blocked = [CellSet::EMPTY; MAX_DIGITS];
        for cell in tables.cells() {
            match board.get(cell) {
                None => open.insert(cell),
                Some(digit) if blocked[digit.index()].contains(cell) => return None,
                Some(digit) => {
                    places[digit.index()].insert(cell);
                    blocked[digit.index()] |= tables.peers(cell);
                }
            }
        }
        for digit in tables.digits() {
            places[digit.index()] |= open - blocked[digit.index()];
        }
        for restriction in tables.restrictions() {
            if board.get(restriction.cell).is_some_and(|clue| !restriction.digits.contains(clue)) {
                return None;
            }
            for digit in tables.digits() - restriction.digits {
                places[digit.index()].remove(restriction.cell);
            }
        }
        let remembered = tables.complete_groups().len().min(REMEMBERED);
        let waiting = [((1_u64 << remembered) - 1) as u32; MAX_DIGITS];
        Some(Self { places, open, scanned: [CellSet::EMPTY; MAX_DIGITS], waiting })
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::first_n(MAX_DIGITS).filter(|digit| self.places[digit.index()].contains(cell))
    }

    pub fn fill(self, mut board: Board, tables: &Tables) -> Board {
        for digit in tables.digits() {
            for cell in self.places[digit.index()] {
                board.set(cell, Some(digit));
            }
        }
        board
    }

    #[inline(always)]
    pub fn place(&mut self, cell: Cell, digit: Digit, tables: &Tables) {
        let kept = self.places[digit.index()] - tables.peers(cell);
        let cell = CellSet::of(cell);
        for places in &mut self.places {
            *places -= cell;
        }
        self.places[digit.index()] = kept;
        self.open -= cell;
    }

    /// Draws the cheap conclusions until none is left. Returns the cells with two candidates.
    pub fn settle(&mut self, tables: &Tables) -> Result<CellSet, DeadEnd> {
        loop {
            // These are the cells with at least one, two and three candidates.
            let mut one = CellSet::EMPTY;
            let mut two = CellSet::EMPTY;
            let mut three = CellSet::EMPTY;
            for &places in &self.places {
                three |= two & places;
                two |= one & places;
                one |= places;
            }
            if !self.open.is_subset(one) {
                return Err(DeadEnd(self.open - one));
            }
            if !self.open.is_subset(two) {
                self.place_singles(self.open - two, tables)?;
            } else if self.open.is_empty() || !self.place_hidden_singles(tables)? {
                return Ok(two - three);
            }
        }
    }

    #[inline(always)]
    fn place_singles(&mut self, singles: CellSet, tables: &Tables) -> Result<(), DeadEnd> {
        for places in &mut self.places {
            let here = *places & singles;
            let mut seen = CellSet::EMPTY;
            for cell in here {
                seen |= tables.peers(cell);
            }
            if seen.meets(here) {
                return Err(DeadEnd(seen & here));
            }
            *places -= seen;
        }
        self.open -= singles;
        Ok(())
    }

    /// Places each digit that has one spot left in a complete group. Returns whether any had.
    #[inline(always)]
    fn place_hidden_singles(&mut self, tables: &Tables) -> Result<bool, DeadEnd> {
        let was_open = self.open;
        let complete = tables.complete_groups();
        for digit in tables.digits() {
            let index = digit.index();
            let places = self.places[index];
            if places == self.scanned[index] {
                continue;
            }
            self.scanned[index] = places;
            // Noting the groups first, without a branch, is much faster than acting on each.
            let mut groups = self.waiting[index];
            let mut due = 0;
            while groups != 0 {
                let group = groups.trailing_zeros();
                groups &= groups - 1;
                let spots = places & complete[group as usize].cells;
                due |= u32::from(spots.has_at_most_one()) << group;
            }
            self.waiting[index] &= !due;
            while due != 0 {
                let cells = complete[due.trailing_zeros() as usize].cells;
                due &= due - 1;
                self.take_last_spot(cells, digit, tables)?;
            }
            for group in complete.get(REMEMBERED..).unwrap_or_default() {
                if (self.places[index] & group.cells).has_at_most_one() {
                    self.take_last_spot(group.cells, digit, tables)?;
                }
            }
        }
        Ok(self.open != was_open)
    }

    /// The digit has at most one spot among the cells of a complete group.
    #[inline(always)]
    fn take_last_spot(
        &mut self,
        cells: CellSet,
        digit: Digit,
        tables: &Tables,
    ) -> Result<(), DeadEnd> {
        match (self.places[digit.index()] & cells).first() {
            None => return Err(DeadEnd(cells & self.open)),
            Some(cell) if self.open.contains(cell) => self.place(cell, digit, tables),
            Some(_) => {}
        }
        Ok(())
    }
}
