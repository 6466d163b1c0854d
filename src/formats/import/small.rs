//! Squares from 4×4 to 8×8. A 9×9 that has lost cells could pass for one, so all its rows must
//! agree, and its digits must fit.

use super::row::{PlacedRow, ShortRow};
use super::symbols::{is_cell, is_filler, trim};
use crate::rules::{Board, Digit, Shape};

/// The cells of a row that has as many as a small square's side.
pub fn row(cells: &[char]) -> Option<ShortRow> {
    let mut digits = [None; 8];
    (4..=digits.len()).contains(&cells.len()).then_some(())?;
    for (digit, &symbol) in digits.iter_mut().zip(cells) {
        *digit = is_cell(symbol).then(|| Digit::from_char(symbol))?;
    }
    Some(ShortRow { side: cells.len(), digits })
}

/// A line as such a row: in fields that may be empty, or spelled out.
pub fn row_of_line(symbols: &[char]) -> Option<ShortRow> {
    let in_fields = |separator: char| {
        let line = if separator == '|' {
            trim(symbols).strip_prefix(&['|'])?.strip_suffix(&['|'])?
        } else {
            symbols
        };
        let cell = |field| match *trim(field) {
            [] => Some('.'),
            [symbol] => Some(symbol),
            _ => None,
        };
        row(&line.split(|&it| it == separator).map(cell).collect::<Option<Vec<_>>>()?)
    };
    let spelled = || row(&Vec::from_iter(symbols.iter().copied().filter(|&it| !is_filler(it))));
    // Where blanks are spelled out, an empty field is only a separator too many.
    let has_blanks = symbols.iter().any(|&it| is_cell(it) && !matches!(it, '1'..='9'));
    [';', ',', '\t', '|'].into_iter().find_map(in_fields).filter(|_| !has_blanks).or_else(spelled)
}

pub fn grid(rows: &[Option<ShortRow>]) -> Option<Board> {
    let (shape, mut digits) = (Shape::with_side(rows.len())?, Vec::new());
    for row in rows {
        let ShortRow { side, digits: cells } = row.filter(|row| row.side == rows.len())?;
        digits.extend(&cells[..side]);
    }
    fitting(shape, digits)
}

/// The grids of rows that are all of one small size, each with its line.
pub fn grids(rows: &[PlacedRow]) -> Option<Vec<(usize, Board)>> {
    let side = rows.first()?.row.short?.side;
    let read = |rows: &[PlacedRow]| {
        Some((rows[0].line, grid(&Vec::from_iter(rows.iter().map(|it| it.row.short)))?))
    };
    rows.chunks(side).map(read).collect()
}

/// A whole small board on one line. The rarer sizes must also be free of repeats.
pub fn line(cells: &[char]) -> Option<Board> {
    let shape = Shape::with_cell_count(cells.len()).filter(|it| !Shape::MAIN.contains(it))?;
    cells.iter().all(|&it| is_cell(it)).then_some(())?;
    let board = fitting(shape, cells.iter().map(|&it| Digit::from_char(it)).collect())?;
    (matches!(shape, Shape::Square4 | Shape::Square6) || board.repeats().is_empty())
        .then_some(board)
}

fn fitting(shape: Shape, digits: Vec<Option<Digit>>) -> Option<Board> {
    let fit = digits.iter().flatten().all(|&digit| shape.digits().contains(digit));
    fit.then(|| Board::from_digits(shape, digits))
}
