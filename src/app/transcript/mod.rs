//! A classic puzzle that is being copied from paper, with the player's own digits.

mod fault;
mod history;

pub use fault::CopyFault;
pub use history::{Change, History, TranscriptStep};

use crate::formats::imported::Imported;
use crate::rules::{Board, Cell, CellSet, Digit, Shape};

const SHAPE: Shape = Shape::Classic;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transcript {
    pub clues: Board,
    pub entries: Board,
    /// Cells that a photo left unclear, until they are typed in.
    pub doubts: CellSet,
}

/// Which digits are being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitRole {
    Clues,
    Entries,
}

impl Default for Transcript {
    fn default() -> Self {
        Board::empty(SHAPE).into()
    }
}

impl From<Board> for Transcript {
    fn from(clues: Board) -> Self {
        Self { clues, entries: Board::empty(SHAPE), doubts: CellSet::EMPTY }
    }
}

impl Transcript {
    pub fn board(&self) -> Board {
        Board::from_digits(
            SHAPE,
            SHAPE.cells().iter().map(|cell| self.clues.get(cell).or(self.entries.get(cell))),
        )
    }

    pub fn position(&self) -> Imported {
        Imported::with_entries(self.clues.into(), self.board())
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Writes a digit or a blank. A blank among the entries leaves a clue where it is.
    pub fn write(&mut self, role: DigitRole, cell: Cell, digit: Option<Digit>) {
        match role {
            DigitRole::Clues => {
                self.clues.set(cell, digit);
                self.entries.set(cell, None);
            }
            DigitRole::Entries => {
                self.entries.set(cell, digit);
                if digit.is_some() {
                    self.clues.set(cell, None);
                }
            }
        }
        self.doubts.remove(cell);
    }

    /// Takes a cell's digit from another transcript, and no longer doubts it.
    fn copy_cell(&mut self, from: &Self, cell: Cell) {
        self.clues.set(cell, from.clues.get(cell));
        self.entries.set(cell, from.entries.get(cell));
        self.doubts.remove(cell);
    }

    /// `None` for a blank.
    pub fn layer_of(&self, cell: Cell) -> Option<DigitRole> {
        if self.clues.get(cell).is_some() {
            Some(DigitRole::Clues)
        } else if self.entries.get(cell).is_some() {
            Some(DigitRole::Entries)
        } else {
            None
        }
    }

    /// The next cell to type in. After the last there is none, so that one key too many does no harm.
    pub fn next(&self, role: DigitRole, cell: Cell) -> Option<Cell> {
        self.open(role).iter().find(|later| later.index() > cell.index())
    }

    /// After the last doubt comes the first.
    pub fn next_doubt(&self, cell: Cell) -> Option<Cell> {
        self.doubts.iter().find(|doubt| doubt.index() > cell.index()).or(self.doubts.first())
    }

    /// Where typing goes on without overwriting the digits that have this role.
    pub fn after_last_digit(&self, role: DigitRole) -> Option<Cell> {
        let digits = if role == DigitRole::Clues { self.clues } else { self.entries };
        match digits.filled().iter().last() {
            Some(last) => self.next(role, last),
            None => self.open(role).first(),
        }
    }

    /// Where the cursor goes when the user starts typing entries. It stays where it is if there are
    /// entries already and it is not on a clue. Otherwise it goes to the first cell after them.
    pub fn start_of_entries(&self, cursor: Option<Cell>) -> Option<Cell> {
        let has_entries = !self.entries.filled().is_empty();
        match cursor {
            Some(cell) if has_entries && self.clues.get(cell).is_none() => cursor,
            _ => self.after_last_digit(DigitRole::Entries),
        }
    }

    /// The cell that Backspace erases: the cursor's if it has a digit, or else the one before it.
    /// A cursor of `None` is past the last cell.
    pub fn to_erase(self, role: DigitRole, cursor: Option<Cell>) -> Option<Cell> {
        let open = self.open(role);
        match cursor {
            Some(cell) if open.contains(cell) && self.board().get(cell).is_some() => cursor,
            Some(cell) => open.iter().filter(|earlier| earlier.index() < cell.index()).last(),
            None => open.iter().last(),
        }
    }

    /// The cells that digits of this role can be typed in.
    fn open(&self, role: DigitRole) -> CellSet {
        if role == DigitRole::Clues { SHAPE.cells() } else { self.clues.blanks() }
    }

    /// `None` if the clues have one solution.
    pub fn fault(&self) -> Option<CopyFault> {
        fault::find(&self.clues)
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::testing::board;

    const CLUES: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn cell(number: usize) -> Cell {
        SHAPE.cell(number).unwrap()
    }

    #[test]
    fn typing_runs_through_the_clues_and_stops_after_the_last_cell() {
        let mut copy = Transcript::default();
        let mut cursor = Some(Cell::FIRST);
        for symbol in CLUES.chars() {
            let cell = cursor.unwrap();
            copy.write(DigitRole::Clues, cell, SHAPE.first_digit(&symbol.to_string()));
            cursor = copy.next(DigitRole::Clues, cell);
        }
        assert_eq!((copy.clues, cursor, copy.fault()), (board(CLUES), None, None));
        assert_eq!(copy.after_last_digit(DigitRole::Clues), None);
        assert_eq!(copy.to_erase(DigitRole::Clues, None), Some(cell(81)));
    }

    #[test]
    fn entries_skip_the_clues_either_way() {
        let mut copy = Transcript::from(board(CLUES));
        assert_eq!(copy.start_of_entries(Some(cell(40))), Some(cell(3)));
        copy.write(DigitRole::Entries, Cell::FIRST, None);
        copy.write(DigitRole::Entries, cell(4), Digit::new(6));
        assert_eq!(copy.board(), board(&CLUES.replacen("..", ".6", 1)));
        assert_eq!(copy.next(DigitRole::Entries, cell(4)), Some(cell(6)));
        assert_eq!(copy.to_erase(DigitRole::Entries, Some(cell(6))), Some(cell(4)));
        assert_eq!(copy.to_erase(DigitRole::Entries, Some(cell(3))), None);
        assert_eq!(copy.start_of_entries(Some(cell(41))), Some(cell(41)));
        assert_eq!(copy.start_of_entries(Some(cell(1))), Some(cell(6)));
    }

    #[test]
    fn a_correction_leads_to_the_next_doubt() {
        let mut copy =
            Transcript { doubts: [cell(3), cell(40)].into_iter().collect(), ..board(CLUES).into() };
        copy.write(DigitRole::Entries, cell(40), Digit::new(7));
        assert_eq!(copy.next_doubt(cell(40)), Some(cell(3)));
        copy.write(DigitRole::Entries, cell(3), None);
        assert_eq!(copy.next_doubt(cell(3)), None);
        let roles = [1, 3, 40].map(|number| copy.layer_of(cell(number)));
        assert_eq!(roles, [Some(DigitRole::Clues), None, Some(DigitRole::Entries)]);
    }

    #[test]
    fn a_slip_is_pointed_at() {
        let fault = |line: &str| Transcript::from(board(line)).fault().unwrap();
        assert!(
            matches!(fault(&CLUES.replacen("195", "196", 1)), CopyFault::Mistyped(cells) if cells.contains(cell(15)) && cells.len() <= 2)
        );
        assert_eq!(
            fault(&CLUES.replacen(".98", ".9.", 1)),
            CopyFault::Skipped(CellSet::of(cell(21)))
        );
        let early = CLUES.replacen("7....6", "7...6", 1) + ".";
        assert!(matches!(fault(&early), CopyFault::Shifted(cells) if cells.contains(cell(9))));
        assert_eq!(fault(&format!("{:.<81}", "12")), CopyFault::TooFew);
    }
}
