//! Boards in JSON: nine rows of nine, one line of 81, or a list of either.

use super::symbols::{Clean, is_cell, trim};
use super::{Document, ImportErrorKind, ImportResult, Output, single};
use crate::formats::json::{Error, Value};

pub fn read(document: &Document, out: &mut Output) {
    let root = match Value::parse(document.text) {
        Ok(root) => root,
        Err(Error::TooDeep) => return out.push(Err(ImportErrorKind::JsonTooDeep.into())),
        Err(Error::Syntax(offset)) => {
            let offset = offset.min(document.text.trim_end().len());
            return out.push(Err(ImportErrorKind::JsonSyntax.at(document.line_at(offset))));
        }
    };
    match root.items() {
        Some(items) if items.iter().any(|&item| is_board(item)) || items.is_empty() => {
            items.into_iter().for_each(|item| out.push(board(document, item)));
        }
        _ => out.push(board(document, root)),
    }
}

/// A string's symbols, without the spaces.
fn string(value: Value) -> Option<Vec<char>> {
    let mut symbols = Clean::new(&value.string()?).symbols;
    symbols.retain(|&symbol| symbol != ' ');
    Some(symbols)
}

/// Whether the value is a whole board, as against a row or a cell.
fn is_board(value: Value) -> bool {
    let is_row = |&value: &Value| {
        value.text.starts_with('[') || string(value).is_some_and(|row| row.len() == 9)
    };
    match value.items() {
        Some(items) => items.len() >= 31 || items.iter().all(is_row) && !items.is_empty(),
        None => string(value).is_some_and(|line| line.len() >= 31),
    }
}

fn cell(value: Value) -> Result<char, ImportErrorKind> {
    let symbols = match value.text {
        "null" => Vec::new(),
        raw if raw.starts_with(['[', '{', 't', 'f', '-']) => {
            return Err(ImportErrorKind::JsonShape);
        }
        raw => {
            string(value).unwrap_or_else(|| raw.strip_suffix(".0").unwrap_or(raw).chars().collect())
        }
    };
    match *trim(&symbols) {
        [] => Ok('.'),
        [symbol] => Ok(symbol),
        _ if symbols.iter().all(char::is_ascii_digit) => Err(ImportErrorKind::PencilMarks),
        _ => Err(ImportErrorKind::JsonShape),
    }
}

/// The cells of a string or of a flat list.
fn cells(value: Value) -> Result<Vec<char>, ImportErrorKind> {
    let cells = match value.items() {
        Some(items) => items.into_iter().map(cell).collect::<Result<_, _>>()?,
        None => string(value).ok_or(ImportErrorKind::JsonShape)?,
    };
    match cells.iter().find(|&&symbol| !is_cell(symbol)) {
        Some(&symbol) => Err(ImportErrorKind::Symbol { symbol, column: None }),
        None => Ok(cells),
    }
}

fn board(document: &Document, value: Value) -> ImportResult {
    let blame = |value: Value, kind: ImportErrorKind| kind.at(document.line_at(value.offset));
    let all = match value.items() {
        Some(rows) if rows.len() < 31 => {
            let mut all = Vec::new();
            for &row in &rows {
                match cells(row).map_err(|kind| blame(row, kind))? {
                    cells if cells.len() == 9 => all.extend(cells),
                    cells => return Err(blame(row, ImportErrorKind::RowLength(cells.len()))),
                }
            }
            if rows.len() == 9 { Ok(all) } else { Err(ImportErrorKind::RowCount(rows.len())) }
        }
        _ => cells(value),
    };
    all.and_then(|all| single::board(&all)).map_err(|kind| blame(value, kind))
}
