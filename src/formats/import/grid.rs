//! Nine rows as a board.

use super::error::{ImportErrorKind, ImportResult};
use super::row::{PlacedRow, RowCells};
use crate::formats::imported::Imported;
use crate::rules::{Board, DigitSet, Shape};

pub fn read(rows: &[PlacedRow]) -> ImportResult {
    let cells = rows.iter().map(|row| row.row.cells.map_err(|kind| kind.at(row.line)));
    let cells: Vec<RowCells> = cells.collect::<Result<_, _>>()?;
    let first_line = rows.first().map_or(1, |row| row.line);
    if cells.len() != 9 {
        return Err(ImportErrorKind::RowCount(cells.len()).at(first_line));
    }
    if let Some(marked) = cells.iter().position(RowCells::has_marks) {
        return position(&cells, marked).map_err(|(kind, index)| kind.at(rows[index].line));
    }
    let left = left_edge(&cells).map_err(|(kind, index)| kind.at(rows[index].line))?;
    let digits = cells.iter().flat_map(|row| {
        let indent = row.fields.map_or(0, |fields| fields.start.saturating_sub(left));
        std::iter::repeat_n(None, indent).chain(row.digits.map(DigitSet::only)).take(9)
    });
    let board = Board::from_digits(Shape::Classic, digits);
    if has_labels_inside(&board) {
        return Err(ImportErrorKind::Size(8).at(first_line));
    }
    Ok(board.into())
}

/// An 8×8 board with numbers above and beside it fills nine rows of nine too.
fn has_labels_inside(board: &Board) -> bool {
    let counts_up = |step: usize| {
        let labels = || board.values().iter().copied().step_by(step).skip(1).take(8);
        labels().eq(1..=8) || labels().eq(0..=7)
    };
    counts_up(1) && counts_up(9)
}

/// Nine rows of which the one at `marked` has pencil marks, or a fault and its row's index.
fn position(cells: &[RowCells], marked: usize) -> Result<Imported, (ImportErrorKind, usize)> {
    // Beside a blank, several digits in a cell are as likely to be a typing mistake.
    if cells.iter().any(|row| row.digits.contains(&DigitSet::EMPTY)) {
        return Err((ImportErrorKind::PencilMarks, marked));
    }
    if let Some(index) = cells.iter().position(|row| row.words != 9) {
        return Err((ImportErrorKind::RowLength(cells[index].words.into()), index));
    }
    let marks = std::array::from_fn(|index| cells[index / 9].digits[index % 9]);
    if cells.iter().all(|row| row.entries == 0) {
        return Ok(Imported::of_candidates(marks));
    }
    let filled = marks.map(DigitSet::only);
    let is_clue = |index: usize| cells[index / 9].entries >> (index % 9) & 1 == 0;
    let clues = (0..filled.len()).map(|index| if is_clue(index) { filled[index] } else { None });
    let clues = Board::from_digits(Shape::Classic, clues);
    let filled = Board::from_digits(Shape::Classic, filled);
    Ok(Imported::new(clues, filled, marks))
}

/// The spreadsheet column in which the grid starts, or a fault and its row's index.
fn left_edge(cells: &[RowCells]) -> Result<usize, (ImportErrorKind, usize)> {
    let fields = || cells.iter().enumerate().filter_map(|(index, row)| Some((index, row.fields?)));
    let narrowest = fields().map(|(_, fields)| fields.count).min().unwrap_or(9);
    if let Some((index, wider)) = fields().find(|(_, fields)| fields.count > narrowest) {
        return Err((ImportErrorKind::RowLength(wider.count), index));
    }
    let used = || fields().map(|(_, fields)| fields).filter(|fields| fields.end > 0);
    let start = used().map(|fields| fields.start).min().unwrap_or(0);
    let end = used().map(|fields| fields.end).max().unwrap_or(9);
    // The grid must cover the used columns and lie within the row.
    let leftmost = end.saturating_sub(9);
    let rightmost = start.min(narrowest - 9);
    match leftmost.cmp(&rightmost) {
        std::cmp::Ordering::Equal => Ok(leftmost),
        std::cmp::Ordering::Less => Err((ImportErrorKind::UnclearEdges, 0)),
        std::cmp::Ordering::Greater => Err((ImportErrorKind::RowLength(end - start), 0)),
    }
}
