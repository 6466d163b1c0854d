//! Squares from 4×4 to 8×8. A 9×9 that has lost cells could pass for one, so all its rows must
//! agree, and its digits must fit.

use super::row::{PlacedRow, ShortRow};
use super::symbols::{is_cell, is_filler, trim};
use crate::rules::{Board, Digit, Shape};

/// The cells of a row that has as many as a small square's side.
pub fn row(cells: &[char]) -> Option<ShortRow> {
    let mut digits = [None; 8];
    if !(4..=digits.len()).contains(&cells.len()) || !cells.iter().all(|&symbol| is_cell(symbol)) {
        return None;
    }
    for (digit, &symbol) in digits.iter_mut().zip(cells) {
        *digit = Digit::from_char(symbol);
    }
    Some(ShortRow { side: cells.len(), digits })
}

/// A line as such a row: in fields that may be empty, or spelled out.
pub fn row_of_line(symbols: &[char]) -> Option<ShortRow> {
    // Where blanks are spelled out, an empty field is only a separator too many.
    let has_blanks = symbols.iter().any(|&symbol| is_cell(symbol) && !matches!(symbol, '1'..='9'));
    if !has_blanks {
        for separator in [';', ',', '\t', '|'] {
            if let Some(row) = row_in_fields(symbols, separator) {
                return Some(row);
            }
        }
    }
    let cells: Vec<char> = symbols.iter().copied().filter(|&symbol| !is_filler(symbol)).collect();
    row(&cells)
}

fn row_in_fields(mut symbols: &[char], separator: char) -> Option<ShortRow> {
    if separator == '|' {
        symbols = trim(symbols).strip_prefix(&['|'])?.strip_suffix(&['|'])?;
    }
    let mut cells = Vec::new();
    for field in symbols.split(|&symbol| symbol == separator) {
        match *trim(field) {
            [] => cells.push('.'),
            [symbol] => cells.push(symbol),
            _ => return None,
        }
    }
    row(&cells)
}

pub fn grid(rows: &[Option<ShortRow>]) -> Option<Board> {
    let shape = Shape::with_side(rows.len())?;
    let mut digits = Vec::new();
    for row in rows {
        let ShortRow { side, digits: cells } = row.filter(|row| row.side == rows.len())?;
        digits.extend(&cells[..side]);
    }
    fitting(shape, digits)
}

/// The grids of rows that are all of one small size, each with its line.
pub fn grids(rows: &[PlacedRow]) -> Option<Vec<(usize, Board)>> {
    let side = rows.first()?.row.short?.side;
    let mut grids = Vec::new();
    for placed_rows in rows.chunks(side) {
        let short_rows: Vec<_> = placed_rows.iter().map(|placed| placed.row.short).collect();
        grids.push((placed_rows[0].line, grid(&short_rows)?));
    }
    Some(grids)
}

/// A whole small board on one line. The rarer sizes must also be free of repeats.
pub fn line(cells: &[char]) -> Option<Board> {
    let shape = Shape::with_cell_count(cells.len())?;
    if Shape::MAIN.contains(&shape) || !cells.iter().all(|&symbol| is_cell(symbol)) {
        return None;
    }
    let board = fitting(shape, cells.iter().map(|&symbol| Digit::from_char(symbol)).collect())?;
    let is_common_size = matches!(shape, Shape::Square4 | Shape::Square6);
    (is_common_size || board.repeats().is_empty()).then_some(board)
}

/// The board, if the shape has all these digits.
fn fitting(shape: Shape, digits: Vec<Option<Digit>>) -> Option<Board> {
    let fit = digits.iter().flatten().all(|&digit| shape.digits().contains(digit));
    fit.then(|| Board::from_digits(shape, digits))
}
