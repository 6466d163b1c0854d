//! What a pair of brackets holds: a cell, a row, a board, or something else. A list is known by
//! its size. Data has much besides puzzles, so only what is nearly a board is reported as a bad one.

use super::grids::{self, PlacedRow};
use super::line::{self, Line};
use super::row::{Cells, Row};
use super::single::{self, LONGER_THAN_AN_ID, PUZZLE_LIKE, extends};
use super::symbols::{Clean, is_cell, trim};
use super::{ImportErrorKind, ImportResult, Output, candidates};
use crate::rules::Board;

/// A list with this many cells is meant as a row.
pub const NEARLY_A_ROW: usize = 7;
/// A list with this many such rows is meant as a grid.
const NEARLY_A_GRID: usize = 2;
/// A named string this long is meant as a puzzle, whatever is wrong with it. Hashes are shorter.
const NEARLY_A_LINE: usize = 72;

/// How languages write "nothing", in lower case.
const BLANKS: [&str; 9] = ["", "-1", "null", "none", "nil", "nan", "np.nan", "undefined", "<na>"];
/// A name with one of these in it holds something other than a puzzle.
const OTHER_FIELDS: [&str; 6] = ["solution", "solved", "answer", "candidates", "notes", "pencil"];

pub enum Item {
    Nothing,
    Cell(Result<char, ImportErrorKind>),
    /// With whether it is nearly a row, rather than any short list.
    Row(Row, bool),
    Board(ImportResult),
}

#[derive(Default)]
pub struct List {
    pub bracket: char,
    pub line: usize,
    /// Only so many cells and rows are kept as a board can have. The rest are counted.
    cells: Vec<char>,
    cell_count: usize,
    bad_cells: usize,
    fault: Option<ImportErrorKind>,
    rows: Vec<PlacedRow>,
    row_count: usize,
    near_rows: usize,
    /// The board in an earlier field, which later fields may repeat with more digits.
    puzzle: Option<Board>,
    /// The list is the value of one of [`OTHER_FIELDS`].
    is_other: bool,
    /// It is somewhere within such a value, where a full board is a solution whatever its name.
    within_other: bool,
    item: Current,
}

/// What is known of the item being read.
#[derive(Default)]
struct Current {
    started: bool,
    named: bool,
    has_other_name: bool,
}

/// The cell that a word or a string stands for.
pub fn cell(text: &str) -> Result<char, ImportErrorKind> {
    let text = text.trim();
    // NumPy writes decimals as `4.`, and others as `4.0`.
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).filter(|it| !it.is_empty());
    let text = whole.unwrap_or(text);
    if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text)) {
        return Ok('.');
    }
    match *trim(&Clean::new(text).symbols) {
        [symbol] if is_cell(symbol) => Ok(symbol),
        [symbol] => Err(ImportErrorKind::Symbol { symbol, column: None }),
        ref symbols if symbols.iter().all(char::is_ascii_digit) => {
            Err(ImportErrorKind::PencilMarks)
        }
        _ => Err(ImportErrorKind::JsonShape),
    }
}

/// A string's columns are not its line's.
fn without_column(kind: ImportErrorKind) -> ImportErrorKind {
    match kind {
        ImportErrorKind::Symbol { symbol, .. } => ImportErrorKind::Symbol { symbol, column: None },
        kind => kind,
    }
}

impl List {
    pub fn child(&mut self, bracket: char, line: usize) -> Self {
        self.item.started = true;
        let is_other = self.holds_other();
        let within_other = self.within_other || is_other;
        Self { bracket, line, is_other, within_other, ..Self::default() }
    }

    fn holds_other(&self) -> bool {
        if self.item.named { self.item.has_other_name } else { self.is_other }
    }

    /// Notes a word before a value. It names the value once a `:` or `=` has `assigned` it.
    pub fn name(&mut self, name: &str, assigned: bool) {
        let name = name.to_ascii_lowercase();
        let is_other = OTHER_FIELDS.iter().any(|it| name.contains(it)) && !name.contains("unsol");
        self.item.has_other_name |= is_other && !self.item.named;
        self.item.named |= assigned;
        self.item.started |= assigned;
    }

    /// A comma with nothing before it leaves a hole, which is a blank.
    pub fn separate(&mut self) {
        if !self.item.started {
            self.add_cell(Ok('.'));
        }
        self.item = Current::default();
    }

    /// What a word or a string is. A long one is read as a line of text would be.
    pub fn value(&self, text: &str) -> Item {
        let cell = cell(text);
        if cell.is_ok() && text.len() != 9 || text.len() < NEARLY_A_ROW {
            return Item::Cell(cell);
        }
        let is_plain = |blank| text.chars().all(|it| it.is_ascii_digit() || it == blank);
        let spaces_are_blanks = matches!(text.len(), 9 | 81) && is_plain(' ');
        let mut line = String::new();
        for symbol in text.chars().filter(|&symbol| symbol != ' ' || spaces_are_blanks) {
            line.push(if symbol == ' ' { '.' } else { symbol });
        }
        let is_meant = !self.item.named
            || (is_plain('.') && line.len() >= LONGER_THAN_AN_ID)
            || line.len() >= NEARLY_A_LINE;
        match line::classify(&line) {
            Line::Single(result) if result.is_ok() || is_meant => {
                Item::Board(result.map_err(|kind| without_column(kind).into()))
            }
            Line::Row(row) if cell != Ok('.') || spaces_are_blanks => {
                Item::Row(Row::sure(row.cells.map_err(without_column)), row.cells.is_ok())
            }
            _ => Item::Cell(cell),
        }
    }

    pub fn add(&mut self, line: usize, item: Item, out: &mut Output) {
        self.item.started = true;
        let is_board = matches!(item, Item::Board(_));
        match item {
            Item::Board(_) if self.holds_other() => {
                out.suspect(ImportErrorKind::OnlySolution.at(line))
            }
            Item::Board(Ok(position))
                if self.within_other && position.clues.blanks().is_empty() =>
            {
                out.suspect(ImportErrorKind::OnlySolution.at(line));
            }
            Item::Board(Err(error)) => out.push(Err(error.kind.at(error.line.unwrap_or(line)))),
            Item::Board(Ok(position)) => {
                // Outside all brackets, `a = …` and `b = …` are no fields of one record.
                let is_field = self.item.named && self.line > 0;
                if !(is_field && self.puzzle.is_some_and(|it| extends(&position.clues, &it))) {
                    self.puzzle = Some(position.clues);
                    out.push(Ok(position));
                }
            }
            _ if self.item.named => {}
            Item::Nothing => {}
            Item::Cell(cell) => self.add_cell(cell),
            Item::Row(row, is_near) => {
                self.row_count += 1;
                self.near_rows += usize::from(is_near);
                if self.row_count <= 9 {
                    self.rows.push(PlacedRow { line, gap: 0, row });
                }
            }
        }
        if is_board {
            // In code, the next name may come with no comma before it.
            self.item = Current { started: true, ..Current::default() };
        }
    }

    fn add_cell(&mut self, cell: Result<char, ImportErrorKind>) {
        self.cell_count += 1;
        self.bad_cells += usize::from(cell.is_err());
        self.fault = self.fault.or(cell.err());
        if self.cell_count <= candidates::SLOTS {
            self.cells.push(cell.unwrap_or('.'));
        }
    }

    pub fn close(self, out: &mut Output) -> Item {
        let good_cells = self.cell_count - self.bad_cells;
        if self.near_rows >= NEARLY_A_GRID {
            return Item::Board(match self.row_count {
                ..=9 => grids::grid(&self.rows),
                count => Err(ImportErrorKind::RowCount(count).into()),
            });
        }
        if good_cells >= PUZZLE_LIKE && good_cells > self.bad_cells {
            let board = match self.fault {
                Some(kind) => Err(kind),
                None if self.row_count > 0 => Err(ImportErrorKind::JsonShape),
                None if self.cell_count > self.cells.len() => {
                    Err(ImportErrorKind::LineLength(self.cell_count))
                }
                None => single::board(&self.cells),
            };
            return Item::Board(board.map_err(Into::into));
        }
        let cells = match (self.fault, self.cell_count) {
            (Some(kind), _) => Err(kind),
            (None, 9) => Ok(Cells::new(&self.cells, None)),
            (None, count) => Err(ImportErrorKind::RowLength(count)),
        };
        match (&self.rows[..], &self.cells[..]) {
            // Wrappers, such as `array([…])` and `Some(5)`.
            ([only], []) => Item::Row(only.row, self.near_rows > 0),
            ([], &[cell]) if self.bracket == '(' => Item::Cell(self.fault.map_or(Ok(cell), Err)),
            ([], [_, ..]) => Item::Row(Row::sure(cells), good_cells >= NEARLY_A_ROW),
            ([], []) if self.bracket != '{' => Item::Nothing,
            (rows, _) => {
                let fault = grids::grid(rows).err().filter(|_| rows.len() > 1);
                out.suspect(fault.unwrap_or(ImportErrorKind::JsonShape.at(self.line)));
                Item::Nothing
            }
        }
    }
}
