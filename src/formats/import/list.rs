//! What a pair of brackets holds: a cell, a row, a board, or something else. A list is known by
//! its size. Data has much besides puzzles, so only what is nearly a board is reported as a bad one.

use super::error::{ImportError, ImportErrorKind, ImportResult};
use super::line::{self, ClassifiedLine};
use super::row::{PlacedRow, Row, RowCells, ShortRow};
use super::symbols::{CleanLine, LONGER_THAN_AN_ID, PUZZLE_LIKE, cell_of_word, is_cell, trim};
use super::{cage_list, candidates, coded, grid, regions, single, small, tables};
use crate::rules::{Board, MAX_CELLS};

/// A list with this many cells is meant as a row.
pub const NEARLY_A_ROW: usize = 7;
/// A list with this many such rows is meant as a grid.
const NEARLY_A_GRID: usize = 2;
/// A named string this long is meant as a puzzle, whatever is wrong with it. Hashes are shorter.
const NEARLY_A_LINE: usize = 72;

/// What a word, a string or a closed pair of brackets turns out to be.
pub enum BracketItem {
    Nothing,
    /// Neither a board nor a part of one, which is the fault if there is no board anywhere.
    Misfit(ImportError),
    Cell(Result<char, ImportErrorKind>),
    /// A row, or so nearly one that it must be meant as one.
    Row(Row),
    /// A list with too few cells to be surely meant as a row.
    ShortList(Row),
    Board(ImportResult),
    /// The labels of a rule's regions or cages.
    Map(regions::Map),
}

impl BracketItem {
    fn row_or_short_list(row: Row, good_cells: usize) -> Self {
        if good_cells >= NEARLY_A_ROW { Self::Row(row) } else { Self::ShortList(row) }
    }
}

/// The cells and rows among a list's items. Only so many are kept as a board can have.
#[derive(Default)]
pub struct ListContents {
    cells: Vec<char>,
    cell_count: usize,
    bad_cells: usize,
    fault: Option<ImportErrorKind>,
    rows: Vec<PlacedRow>,
    /// Its rows and its short lists.
    row_count: usize,
    /// Its rows alone.
    near_rows: usize,
    /// The strings that could be the rows of a map, whose labels may be letters.
    labels: String,
    /// Its first strings and lists, as the rows of a small square.
    short_rows: Vec<Option<ShortRow>>,
    /// Its first item, if that is a number.
    first_number: Option<usize>,
    /// The first number of each list inside, which is a cage's sum in a list of cages.
    inner_numbers: Vec<usize>,
    /// The length of its first item, if that is a string.
    first_length: usize,
}

/// The cell that a word or a string stands for.
pub fn cell(text: &str) -> Result<char, ImportErrorKind> {
    if let Some(cell) = cell_of_word(text.trim()) {
        return Ok(cell);
    }
    match *trim(&CleanLine::new(text).symbols) {
        [symbol] if is_cell(symbol) => Ok(symbol),
        [symbol] => Err(ImportErrorKind::Symbol { symbol, column: None }),
        ref symbols if symbols.iter().all(char::is_ascii_digit) => {
            Err(ImportErrorKind::PencilMarks)
        }
        _ => Err(ImportErrorKind::JsonShape),
    }
}

/// What a word or a string is. A long one is read as a line of text would be.
pub fn value(text: &str, is_named: bool) -> BracketItem {
    let cell = cell(text);
    if (cell.is_ok() && text.len() != 9) || text.len() < NEARLY_A_ROW {
        return BracketItem::Cell(cell);
    }
    if let Some(found) = coded::read(text) {
        return BracketItem::Board(found.map_err(Into::into));
    }
    let is_plain = |blank| text.chars().all(|symbol| symbol.is_ascii_digit() || symbol == blank);
    let spaces_are_blanks = matches!(text.len(), 9 | 81) && is_plain(' ');
    let line = text.replace(' ', if spaces_are_blanks { "." } else { "" });
    let is_meant = !is_named
        || (is_plain('.') && line.len() >= LONGER_THAN_AN_ID)
        || line.len() >= NEARLY_A_LINE;
    match line::classify(&line, None) {
        ClassifiedLine::Single(result)
            if is_meant || result.is_ok() || result == Err(ImportErrorKind::RoundedNumber) =>
        {
            BracketItem::Board(result.map_err(|kind| without_column(kind).into()))
        }
        ClassifiedLine::Map(map) => BracketItem::Map(map),
        ClassifiedLine::Row(row) if cell != Ok('.') || spaces_are_blanks => {
            let row = Row::sure(row.cells.map_err(without_column));
            if row.cells.is_ok() { BracketItem::Row(row) } else { BracketItem::ShortList(row) }
        }
        _ => BracketItem::Cell(cell),
    }
}

/// Drops an error's column, which counts within the string and not within the file's line.
fn without_column(kind: ImportErrorKind) -> ImportErrorKind {
    match kind {
        ImportErrorKind::Symbol { symbol, .. } => ImportErrorKind::Symbol { symbol, column: None },
        kind => kind,
    }
}

impl ListContents {
    /// Notes a word or a string for the readings that need its text: maps, small squares and cages.
    pub fn add_labels(&mut self, text: &str) {
        if self.short_rows.is_empty() {
            self.first_number = text.parse().ok();
            self.first_length = text.len();
        }
        if matches!(text.len(), 1 | 9) && self.labels.len() <= 81 {
            self.labels += text;
        }
        if self.short_rows.len() < 9 {
            self.short_rows.push(small::row(&text.chars().take(9).collect::<Vec<_>>()));
        }
    }

    /// Notes a list that closes inside this one.
    pub fn add_inner(&mut self, inner: &Self) {
        if let Some(number) = inner.first_number
            && self.inner_numbers.len() <= MAX_CELLS
        {
            self.inner_numbers.push(number);
        }
    }

    /// Whether its rows hold only ones and twos, with a place for each edge in one direction.
    fn is_table_of_dots(&self) -> bool {
        let mut dots = 0;
        for PlacedRow { row, .. } in &self.rows {
            let (width, digits) = match (row.short, row.cells) {
                (Some(short), _) => {
                    (short.side, short.digits.into_iter().flatten().collect::<Vec<_>>())
                }
                (None, Ok(cells)) => (9, cells.digits.into_iter().flatten().collect::<Vec<_>>()),
                (None, Err(_)) => return false,
            };
            if width.abs_diff(self.row_count) != 1 || digits.iter().any(|digit| digit.value() > 2) {
                return false;
            }
            dots += digits.len();
        }
        dots >= tables::FEWEST_DOTS
    }

    /// Its side, if it is the rows or the cells of a board that is too large.
    fn large_side(&self) -> Option<usize> {
        let items = self.row_count + self.cell_count;
        let width = match self.rows.first().map(|first| first.row.cells) {
            Some(Err(ImportErrorKind::RowLength(width))) => width,
            _ => self.first_length,
        };
        if width == items && tables::is_large_side(width) {
            return Some(width);
        }
        let is_mostly_cells = self.row_count == 0 && self.cell_count > 2 * self.bad_cells;
        if is_mostly_cells { tables::large_side(self.cell_count) } else { None }
    }

    pub fn add_row(&mut self, line: usize, row: Row) {
        self.near_rows += 1;
        self.add_short_list(line, row);
    }

    pub fn add_short_list(&mut self, line: usize, row: Row) {
        self.row_count += 1;
        if self.row_count <= 9 {
            self.rows.push(PlacedRow { line, gap: 0, row });
        }
    }

    pub fn add_cell(&mut self, cell: Result<char, ImportErrorKind>) {
        self.cell_count += 1;
        if let Err(fault) = cell {
            self.bad_cells += 1;
            self.fault.get_or_insert(fault);
        }
        if self.cell_count <= candidates::SLOTS {
            self.cells.push(cell.unwrap_or('.'));
        }
    }

    fn small_board(&self) -> Option<Board> {
        let from_rows = if self.cell_count == 0 {
            let lists: Vec<_> = self.rows.iter().map(|placed| placed.row.short).collect();
            small::grid(&lists)
        } else {
            small::grid(&self.short_rows)
        };
        let is_flat = self.fault.is_none() && self.row_count == 0;
        if from_rows.is_none() && is_flat { small::line(&self.cells) } else { from_rows }
    }

    /// What the list is as a whole. It opened with this bracket, on this line.
    pub fn close(self, bracket: char, line: usize) -> BracketItem {
        if let Some(map) = regions::map(self.labels.as_bytes()).filter(regions::Map::is_rule) {
            return BracketItem::Map(map);
        }
        if let Some(board) = self.small_board() {
            return BracketItem::Board(Ok(board.into()));
        }
        if cage_list::are_killer_sums(&self.inner_numbers) {
            return BracketItem::Map(regions::Map::Cages);
        }
        if self.is_table_of_dots() {
            return BracketItem::Map(regions::Map::Dots);
        }
        if let Some(side) = self.large_side() {
            let error = ImportErrorKind::Size(side).at(line);
            // Other data has lists of strings that are as long as the list.
            let is_sure = self.near_rows >= NEARLY_A_GRID || self.cell_count > side;
            return if is_sure {
                BracketItem::Board(Err(error))
            } else {
                BracketItem::Misfit(error)
            };
        }
        let good_cells = self.cell_count - self.bad_cells;
        if self.row_count == 0 && tables::is_large_side(self.cell_count) {
            let row = Row::sure(Err(ImportErrorKind::RowLength(self.cell_count)));
            return BracketItem::row_or_short_list(row, good_cells);
        }
        if self.near_rows >= NEARLY_A_GRID {
            return BracketItem::Board(match self.row_count {
                ..=9 => grid::read(&self.rows),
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
            return BracketItem::Board(board.map_err(Into::into));
        }
        self.as_part_of_board(bracket, line)
    }

    /// What the list is, given that it is no whole board.
    fn as_part_of_board(&self, bracket: char, line: usize) -> BracketItem {
        let cells = match (self.fault, self.cell_count) {
            (Some(kind), _) => Err(kind),
            (None, 9) => Ok(RowCells::new(&self.cells, None)),
            (None, count) => Err(ImportErrorKind::RowLength(count)),
        };
        match (&self.rows[..], &self.cells[..]) {
            // Wrappers, such as `array([…])` and `Some(5)`.
            ([only], []) if self.near_rows > 0 => BracketItem::Row(only.row),
            ([only], []) => BracketItem::ShortList(only.row),
            ([], &[cell]) if bracket == '(' => BracketItem::Cell(self.fault.map_or(Ok(cell), Err)),
            ([], [_, ..]) => {
                let short = if self.fault.is_none() { small::row(&self.cells) } else { None };
                let row = Row { short, ..Row::sure(cells) };
                BracketItem::row_or_short_list(row, self.cell_count - self.bad_cells)
            }
            ([], []) if bracket != '{' => BracketItem::Nothing,
            (rows, _) => {
                let fault = if rows.len() > 1 { grid::read(rows).err() } else { None };
                BracketItem::Misfit(fault.unwrap_or(ImportErrorKind::JsonShape.at(line)))
            }
        }
    }
}
