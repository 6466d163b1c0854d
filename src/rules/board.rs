//! Digits on a shape, and the repeats among them.

use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet, Group, MAX_CELLS, Pair, Shape, Tables};

/// A board of any shape, filled in any way: it may break the rules.
///
/// It prints as one line in reading order, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    /// Each cell's digit, or 0 for a blank. As bytes, a board is read, copied and printed many cells at a time.
    values: [u8; MAX_CELLS],
}

/// A digit that a group holds more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub group: Group,
    pub digit: Digit,
    pub cells: CellSet,
}

impl Board {
    pub(crate) fn empty(shape: Shape) -> Self {
        Self { shape, values: [0; MAX_CELLS] }
    }

    /// Fills the cells in reading order.
    pub(crate) fn from_digits(
        shape: Shape,
        digits: impl IntoIterator<Item = Option<Digit>>,
    ) -> Self {
        Self::from_values(shape, digits.into_iter().map(value_of))
    }

    /// Fills the cells in reading order, with the shape's digits or 0 for a blank.
    #[inline]
    pub(crate) fn from_values(shape: Shape, values: impl IntoIterator<Item = u8>) -> Self {
        let mut board = Self::empty(shape);
        for (slot, value) in board.values[..shape.cell_count()].iter_mut().zip(values) {
            *slot = value;
        }
        board
    }

    /// Reads a line with a character for each cell of some shape, and `.` or `0` for a blank.
    ///
    /// ```
    /// use honeycomb_sudoku::{Board, Shape};
    ///
    /// let board = Board::from_line("3478651451237237866845127123460").unwrap();
    /// assert_eq!(board.shape(), Shape::Honeycomb);
    /// assert_eq!(board.to_string(), "347865145123723786684512712346.");
    /// ```
    pub fn from_line(line: &str) -> Option<Self> {
        let shape = Shape::with_cell_count(line.chars().count())?;
        let mut board = Self::empty(shape);
        for (cell, symbol) in shape.cells().iter().zip(line.chars()) {
            board.set(cell, shape.read_cell(symbol)?);
        }
        Some(board)
    }

    /// Which of the boards this is.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()].into())
    }

    /// In reading order, with 0 for a blank.
    pub(crate) fn values(&self) -> &[u8] {
        &self.values[..self.shape.cell_count()]
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.index()] = value_of(digit);
    }

    /// A square as a line for each row. The honeycomb has no such form, and stays one line.
    pub(crate) fn to_grid(self) -> String {
        let mut text = self.to_string() + "\n";
        let side = self.shape.side().unwrap_or(0);
        for row in (1..side).rev() {
            text.insert(row * side, '\n');
        }
        text
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.shape.cells().filter(|cell| self.get(cell).is_some())
    }

    pub(crate) fn blanks(&self) -> CellSet {
        self.shape.cells() - self.filled()
    }

    pub(crate) fn cells_holding(&self, digit: Digit) -> CellSet {
        self.shape.cells().filter(|cell| self.get(cell) == Some(digit))
    }

    /// The digits that the layout's own groups leave for the cell.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        self.allowed_by(self.shape.tables(), cell)
    }

    /// The digits that none of the cell's peers holds.
    pub(crate) fn unseen(&self, tables: &Tables, cell: Cell) -> DigitSet {
        tables.digits() - tables.peers(cell).iter().filter_map(|peer| self.get(peer)).collect()
    }

    /// The digits that the cell's own rules allow, and that clash with none on the board.
    pub(crate) fn allowed_by(&self, tables: &Tables, cell: Cell) -> DigitSet {
        let fits = |digit: Digit| {
            let goes_with = |pair: &Pair| {
                self.get(pair.other)
                    .is_none_or(|other| pair.partners[digit.index()].contains(other))
            };
            tables.pairs(cell).iter().all(goes_with)
        };
        (self.unseen(tables, cell) & tables.digits_of(cell)).filter(fits)
    }

    /// Every repeat in the layout's own groups.
    pub(crate) fn repeats(&self) -> Vec<Repeat> {
        self.repeats_in(self.shape.tables())
    }

    /// Every repeat, by group and then by digit.
    pub(crate) fn repeats_in(&self, tables: &Tables) -> Vec<Repeat> {
        let holders: Vec<(Digit, CellSet)> =
            self.shape.digits().iter().map(|digit| (digit, self.cells_holding(digit))).collect();
        let mut repeats = Vec::new();
        for &group in tables.groups() {
            for &(digit, holding) in &holders {
                let cells = holding & group.cells;
                if cells.len() > 1 {
                    repeats.push(Repeat { group, digit, cells });
                }
            }
        }
        repeats
    }

    /// Every cell that takes part in a repeat.
    pub(crate) fn repeated(&self) -> CellSet {
        self.repeats().iter().flat_map(|repeat| repeat.cells).collect()
    }
}

fn value_of(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::value) as u8
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self.values;
        for symbol in &mut symbols {
            *symbol = if *symbol == 0 { b'.' } else { b'0' + *symbol };
        }
        f.write_str(str::from_utf8(&symbols[..self.values().len()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
