//! A classic puzzle that is being copied from paper, with the player's own digits.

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
pub enum Layer {
    Clues,
    Entries,
}

/// Why the clues are no puzzle, with the cells to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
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

    /// Writes a digit or a blank, and returns the next cell to type in.
    pub fn write(&mut self, layer: Layer, cell: Cell, digit: Option<Digit>) -> Cell {
        // Skipping past a clue leaves it there.
        if layer == Layer::Clues || digit.is_some() {
            self.clues.set(cell, digit.filter(|_| layer == Layer::Clues));
        }
        self.entries.set(cell, digit.filter(|_| layer == Layer::Entries));
        self.doubts.remove(cell);
        let open = self.open(layer);
        open.iter().find(|it| it.index() > cell.index()).or(open.first()).unwrap_or(cell)
    }

    /// Writes as [`Self::write`] does, but then goes on to the next doubt, or stays.
    pub fn correct(&mut self, layer: Layer, cell: Cell, digit: Option<Digit>) -> Cell {
        self.write(layer, cell, digit);
        let later = self.doubts.iter().find(|it| it.index() > cell.index());
        later.or(self.doubts.first()).unwrap_or(cell)
    }

    /// `None` for a blank.
    pub fn layer_of(&self, cell: Cell) -> Option<Layer> {
        self.clues
            .get(cell)
            .map(|_| Layer::Clues)
            .or(self.entries.get(cell).map(|_| Layer::Entries))
    }

    /// Erases the cell, or if it is blank the one before it. Returns the cell that it erased.
    pub fn back(&mut self, layer: Layer, cell: Cell) -> Cell {
        let open = self.open(layer);
        let is_written = open.contains(cell) && self.board().get(cell).is_some();
        let before =
            open.iter().filter(|it| it.index() < cell.index()).last().or(open.iter().last());
        let erased = before.filter(|_| !is_written).unwrap_or(cell);
        self.write(layer, erased, None);
        erased
    }

    fn open(&self, layer: Layer) -> CellSet {
        if layer == Layer::Clues { SHAPE.cells() } else { self.clues.blanks() }
    }

    /// `None` if the clues have one solution.
    pub fn slip(&self) -> Option<Slip> {
        let (clues, count) = (self.clues, self.clues.count_solutions(2));
        if count == 1 {
            return None;
        } else if clues.filled().len() < FEWEST_CLUES - 1 {
            return Some(Slip::TooFew);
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
            Slip::Skipped(first_filled([mending & unpaired, unpaired, mending]).unwrap_or_default())
        } else {
            let mending = clues.filled().filter(mends);
            match first_filled([mending & clues.repeated(), mending, CellSet::EMPTY]) {
                Some(cells) => Slip::Mistyped(cells),
                None if shifted.is_empty() => Slip::Mistyped(clues.repeated()),
                None => Slip::Shifted(shifted),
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
    fn typing_runs_through_the_clues_and_then_past_them() {
        let (mut copy, mut cursor) = (Transcript::default(), Cell::FIRST);
        for symbol in CLUES.chars() {
            cursor = copy.write(Layer::Clues, cursor, SHAPE.first_digit(&symbol.to_string()));
        }
        assert_eq!((copy.clues, cursor, copy.slip()), (board(CLUES), Cell::FIRST, None));

        assert_eq!(copy.write(Layer::Entries, Cell::FIRST, None), cell(3));
        assert_eq!(copy.write(Layer::Entries, cell(4), Digit::new(6)), cell(6));
        assert_eq!(copy.board().get(cell(4)), Digit::new(6));
        assert_eq!((copy.back(Layer::Entries, cell(6)), copy.board()), (cell(4), board(CLUES)));
    }

    #[test]
    fn a_correction_leads_to_the_next_doubt_and_the_last_one_stays() {
        let mut copy =
            Transcript { doubts: [cell(3), cell(40)].into_iter().collect(), ..board(CLUES).into() };
        assert_eq!(copy.correct(Layer::Entries, cell(40), Digit::new(7)), cell(3));
        assert_eq!(copy.correct(Layer::Entries, cell(3), None), cell(3));
        let layers = [1, 3, 40].map(|it| copy.layer_of(cell(it)));
        assert_eq!(layers, [Some(Layer::Clues), None, Some(Layer::Entries)]);
    }

    #[test]
    fn a_slip_is_pointed_at() {
        let slip = |line: &str| Transcript::from(board(line)).slip().unwrap();
        assert!(
            matches!(slip(&CLUES.replacen("195", "196", 1)), Slip::Mistyped(cells) if cells.contains(cell(15)) && cells.len() <= 2)
        );
        assert_eq!(slip(&CLUES.replacen(".98", ".9.", 1)), Slip::Skipped(CellSet::of(cell(21))));
        let early = CLUES.replacen("7....6", "7...6", 1) + ".";
        assert!(matches!(slip(&early), Slip::Shifted(cells) if cells.contains(cell(9))));
        assert_eq!(slip(&format!("{:.<81}", "12")), Slip::TooFew);
    }
}
