//! A classic puzzle that is being copied from paper, with the player's own digits.

mod history;

pub use history::{Change, History, Step};

use crate::formats::imported::Imported;
use crate::rules::{Board, Cell, CellSet, Digit, Shape};

const SHAPE: Shape = Shape::Classic;
/// No puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;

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

/// Why the clues are no puzzle, with the cells to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyFault {
    TooFew,
    /// From about here on, the clues stand one cell too early or too late.
    Shifted(CellSet),
    Mistyped(CellSet),
    Skipped(CellSet),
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
    pub fn write(&mut self, layer: DigitRole, cell: Cell, digit: Option<Digit>) {
        match layer {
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
    pub fn next(&self, layer: DigitRole, cell: Cell) -> Option<Cell> {
        self.open(layer).iter().find(|later| later.index() > cell.index())
    }

    /// After the last doubt comes the first.
    pub fn next_doubt(&self, cell: Cell) -> Option<Cell> {
        self.doubts.iter().find(|doubt| doubt.index() > cell.index()).or(self.doubts.first())
    }

    /// Where typing goes on without overwriting the layer's digits.
    pub fn after_last_digit(&self, layer: DigitRole) -> Option<Cell> {
        let digits = if layer == DigitRole::Clues { self.clues } else { self.entries };
        match digits.filled().iter().last() {
            Some(last) => self.next(layer, last),
            None => self.open(layer).first(),
        }
    }

    /// Where the cursor goes when the keys turn to the entries: at first to their start, and later
    /// nowhere, unless it is on a clue.
    pub fn start_of_entries(&self, cursor: Option<Cell>) -> Option<Cell> {
        let has_entries = !self.entries.filled().is_empty();
        match cursor {
            Some(cell) if has_entries && self.clues.get(cell).is_none() => cursor,
            _ => self.after_last_digit(DigitRole::Entries),
        }
    }

    /// The cell that Backspace erases: the cursor's if it has a digit, or else the one before it.
    /// A cursor of `None` is past the last cell.
    pub fn to_erase(self, layer: DigitRole, cursor: Option<Cell>) -> Option<Cell> {
        let open = self.open(layer);
        match cursor {
            Some(cell) if open.contains(cell) && self.board().get(cell).is_some() => cursor,
            Some(cell) => open.iter().filter(|earlier| earlier.index() < cell.index()).last(),
            None => open.iter().last(),
        }
    }

    fn open(&self, layer: DigitRole) -> CellSet {
        if layer == DigitRole::Clues { SHAPE.cells() } else { self.clues.blanks() }
    }

    /// `None` if the clues have one solution.
    pub fn slip(&self) -> Option<CopyFault> {
        let (clues, count) = (self.clues, self.clues.count_solutions(2));
        if count == 1 {
            return None;
        } else if clues.filled().len() < FEWEST_CLUES - 1 {
            return Some(CopyFault::TooFew);
        }
        let with = |cell, digit| {
            let mut changed = clues;
            changed.set(cell, digit);
            changed
        };
        let mends =
            |cell| (0..=9).map(Digit::new).any(|digit| with(cell, digit).count_solutions(2) == 1);
        let first_filled = |sets: [CellSet; 3]| sets.into_iter().find(|it| !it.is_empty());
        let shifted =
            SHAPE.cells().filter(|cell| shifts(&clues, cell).any(|it| it.count_solutions(2) == 1));
        Some(if count > 1 {
            // Most printed puzzles look the same after a half turn.
            let (mending, turned) = (
                clues.blanks().filter(mends),
                clues.filled().iter().map(|it| SHAPE.opposite(it)).collect(),
            );
            let unpaired =
                Some(clues.blanks() & turned).filter(|it| it.len() <= 3).unwrap_or_default();
            CopyFault::Skipped(
                first_filled([mending & unpaired, unpaired, mending]).unwrap_or_default(),
            )
        } else {
            let mending = clues.filled().filter(mends);
            match first_filled([mending & clues.repeated(), mending, CellSet::EMPTY]) {
                Some(cells) => CopyFault::Mistyped(cells),
                None if shifted.is_empty() => CopyFault::Mistyped(clues.repeated()),
                None => CopyFault::Shifted(shifted),
            }
        })
    }
}

/// The clues with a blank put in at the cell, and with one taken out there: as far as the end of the
/// row, and as far as the end of the board.
fn shifts(clues: &Board, cell: Cell) -> impl Iterator<Item = Board> {
    let (digits, at) = (Vec::from_iter(SHAPE.cells().iter().map(|it| clues.get(it))), cell.index());
    let turn = move |(end, later): (usize, bool)| {
        let mut digits = digits.clone();
        let run = &mut digits[at..end];
        let is_blank = if later { run.last() } else { run.first() } == Some(&None);
        if later {
            run.rotate_right(1)
        } else {
            run.rotate_left(1)
        }
        is_blank.then(|| Board::from_digits(SHAPE, digits))
    };
    [at / 9 * 9 + 9, 81].into_iter().flat_map(|end| [(end, true), (end, false)]).filter_map(turn)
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
        assert_eq!((copy.clues, cursor, copy.slip()), (board(CLUES), None, None));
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
        let layers = [1, 3, 40].map(|number| copy.layer_of(cell(number)));
        assert_eq!(layers, [Some(DigitRole::Clues), None, Some(DigitRole::Entries)]);
    }

    #[test]
    fn a_slip_is_pointed_at() {
        let slip = |line: &str| Transcript::from(board(line)).slip().unwrap();
        assert!(
            matches!(slip(&CLUES.replacen("195", "196", 1)), CopyFault::Mistyped(cells) if cells.contains(cell(15)) && cells.len() <= 2)
        );
        assert_eq!(
            slip(&CLUES.replacen(".98", ".9.", 1)),
            CopyFault::Skipped(CellSet::of(cell(21)))
        );
        let early = CLUES.replacen("7....6", "7...6", 1) + ".";
        assert!(matches!(slip(&early), CopyFault::Shifted(cells) if cells.contains(cell(9))));
        assert_eq!(slip(&format!("{:.<81}", "12")), CopyFault::TooFew);
    }
}
