//! HoDoKu's library line, `:technique:digits:cells:deleted candidates:…`, and its cells alone.
//! Among the cells, a `+` marks the next digit as a player's entry.

use super::error::ImportErrorKind;
use super::symbols::{CleanLine, PUZZLE_LIKE, is_cell, trim};
use crate::formats::imported::Imported;
use crate::rules::{Board, Cell, Digit, DigitSet, MAX_CELLS, Shape};

/// `None` if the line is in another form.
pub fn read(line: &CleanLine) -> Option<Result<Imported, ImportErrorKind>> {
    if !line.symbols.iter().any(|symbol| matches!(symbol, ':' | '+')) {
        return None;
    }
    let mut fields = line.symbols.split(|&symbol| symbol == ':');
    let before = fields.next()?;
    let Some(code) = fields.next() else {
        // A `+` could also be an unknown blank or a frame, which the other readers deal with.
        if trim(before).iter().any(|symbol| symbol.is_whitespace()) {
            return None;
        }
        return position(line, 0, before, &[]).ok().map(Ok);
    };
    let digits = fields.next()?;
    let cells = fields.next()?;
    let deleted = fields.next().unwrap_or_default();
    let starts_word =
        before.last().is_none_or(|symbol| !symbol.is_alphanumeric() && !is_cell(*symbol));
    let is_technique = code.split(|&symbol| symbol == '-').next().is_some_and(|number| {
        matches!(number.len(), 4 | 5) && number.iter().all(char::is_ascii_digit)
    });
    if !starts_word || !is_technique || cells.len() < PUZZLE_LIKE {
        return None;
    }
    let colons = 3;
    let offset = before.len() + code.len() + digits.len() + colons;
    Some(position(line, offset, cells, deleted))
}

/// `offset` is where `cells` start in the line.
fn position(
    line: &CleanLine,
    offset: usize,
    cells: &[char],
    deleted: &[char],
) -> Result<Imported, ImportErrorKind> {
    let mut clues = Vec::new();
    let mut filled = Vec::new();
    for (index, &symbol) in cells.iter().enumerate() {
        match symbol {
            '+' if matches!(cells.get(index + 1), Some('1'..='9')) => {}
            ' ' | '\t' | '"' => {}
            _ if is_cell(symbol) => {
                let digit = Digit::from_char(symbol);
                let is_entry = cells[..index].ends_with(&['+']);
                clues.push(if is_entry { None } else { digit });
                filled.push(digit);
            }
            _ => return Err(line.blame(offset + index)),
        }
    }
    if clues.len() != MAX_CELLS {
        return Err(ImportErrorKind::LineLength(clues.len()));
    }
    let clues = Board::from_digits(Shape::Classic, clues);
    let filled = Board::from_digits(Shape::Classic, filled);
    if clues == filled && trim(deleted).is_empty() {
        return Ok(clues.into());
    }
    let mut marks = [DigitSet::EMPTY; MAX_CELLS];
    for cell in filled.blanks() {
        marks[cell.index()] = filled.allowed(cell);
    }
    for word in trim(deleted).split(|&symbol| symbol == ' ').filter(|word| !word.is_empty()) {
        let (cell, digit) = candidate(word).ok_or(ImportErrorKind::DeletedCandidate)?;
        marks[cell.index()].remove(digit);
    }
    Ok(Imported::new(clues, filled, marks))
}

/// A digit, a row and a column.
fn candidate(word: &[char]) -> Option<(Cell, Digit)> {
    let [digit, row, column] = <[char; 3]>::try_from(word).ok()?.map(Digit::from_char);
    Some((Shape::Classic.cell(row?.index() * 9 + column?.value())?, digit?))
}
