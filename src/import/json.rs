//! Boards in JSON: nine rows of nine, one line of 81, or a list of either.

use serde_json::value::RawValue;

use super::line::{Clean, is_cell, trim};
use super::{Document, Entry, Fault, Output, single};

/// A list of grids nests three deep; anything well beyond is no puzzle file.
pub const MAX_JSON_DEPTH: usize = 16;

/// Values stay raw text until they are needed, which keeps their place in the file.
type Value<'a> = &'a RawValue;

pub fn read(document: &Document, out: &mut Output) {
    let root: Value = match serde_json::from_str(document.text) {
        _ if is_too_deep(document.text) => return out.push(Err(Fault::JsonTooDeep.into())),
        Ok(root) => root,
        Err(error) => {
            let line = document.first_line + error.line().saturating_sub(1);
            return out.push(Err(Fault::JsonSyntax.at(line)));
        }
    };
    match list(root) {
        Some(items) if items.iter().any(|item| is_board(item)) || items.is_empty() => {
            items.into_iter().for_each(|item| out.push(board(document, item)));
        }
        _ => out.push(board(document, root)),
    }
}

fn is_too_deep(text: &str) -> bool {
    let mut depth: usize = 0;
    text.bytes().any(|byte| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_JSON_DEPTH
    })
}

fn list(value: Value<'_>) -> Option<Vec<Value<'_>>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// A string's symbols, without the spaces.
fn string(value: Value) -> Option<Vec<char>> {
    let text: String =
        value.get().starts_with('"').then(|| serde_json::from_str(value.get()).ok())??;
    Some(Clean::new(&text).symbols.into_iter().filter(|&symbol| symbol != ' ').collect())
}

/// Whether the value is a whole board, as against a row or a cell.
fn is_board(value: Value) -> bool {
    let is_row = |value: &Value| {
        value.get().starts_with('[') || string(value).is_some_and(|row| row.len() == 9)
    };
    match list(value) {
        Some(items) => items.len() >= 31 || items.iter().all(is_row) && !items.is_empty(),
        None => string(value).is_some_and(|line| line.len() >= 31),
    }
}

fn cell(value: Value) -> Result<char, Fault> {
    let symbols = match value.get() {
        "null" => Vec::new(),
        raw if raw.starts_with(['[', '{', 't', 'f', '-']) => return Err(Fault::JsonShape),
        raw => {
            string(value).unwrap_or_else(|| raw.strip_suffix(".0").unwrap_or(raw).chars().collect())
        }
    };
    match *trim(&symbols) {
        [] => Ok('.'),
        [symbol] => Ok(symbol),
        _ if symbols.iter().all(char::is_ascii_digit) => Err(Fault::PencilMarks),
        _ => Err(Fault::JsonShape),
    }
}

/// The cells of a string or of a flat list.
fn cells(value: Value) -> Result<Vec<char>, Fault> {
    let cells = match list(value) {
        Some(items) => items.into_iter().map(cell).collect::<Result<_, _>>()?,
        None => string(value).ok_or(Fault::JsonShape)?,
    };
    match cells.iter().find(|&&symbol| !is_cell(symbol)) {
        Some(&symbol) => Err(Fault::Symbol { symbol, column: None }),
        None => Ok(cells),
    }
}

fn board(document: &Document, value: Value) -> Entry {
    let blame = |value: Value, fault: Fault| {
        fault.at(document.line_at(value.get().as_ptr().addr() - document.text.as_ptr().addr()))
    };
    let all = match list(value) {
        Some(rows) if rows.len() < 31 => {
            let mut all = Vec::new();
            for &row in &rows {
                match cells(row).map_err(|fault| blame(row, fault))? {
                    cells if cells.len() == 9 => all.extend(cells),
                    cells => return Err(blame(row, Fault::RowLength(cells.len()))),
                }
            }
            if rows.len() == 9 { Ok(all) } else { Err(Fault::RowCount(rows.len())) }
        }
        _ => cells(value),
    };
    all.and_then(|all| single::board(&all)).map_err(|fault| blame(value, fault))
}
