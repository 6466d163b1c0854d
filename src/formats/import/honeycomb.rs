//! A honeycomb drawn as seven rows of spaced cells. Alone, each row would pass for a title or for
//! a grid's row cut short, so they are held back until it is clear what they are.

use super::error::{ImportError, ImportErrorKind};
use super::line::ClassifiedLine;
use super::symbols::{CleanLine, is_cell};
use crate::rules::{Board, Digit, Shape};

const WIDTHS: [usize; 7] = [2, 5, 6, 5, 6, 5, 2];

/// With this many rows of the right width, the lines are a honeycomb, though perhaps a broken one.
const TELLING_ROWS: usize = 3;

/// Lines with their numbers.
type Lines = Vec<(usize, ClassifiedLine)>;

#[derive(Default)]
pub(super) struct DrawnHoneycomb {
    held: Lines,
    widths: Vec<usize>,
    digits: Vec<Option<Digit>>,
    /// The first bad symbol or row.
    fault: Option<ImportError>,
}

impl DrawnHoneycomb {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Returns the lines that are now settled, with a honeycomb's rows as one.
    pub fn take(&mut self, number: usize, text: &str, line: ClassifiedLine) -> Lines {
        let row = match &line {
            ClassifiedLine::Single(_) | ClassifiedLine::Comment | ClassifiedLine::Heading(_) => {
                Vec::new()
            }
            // A spreadsheet's row may show as few cells, and leave the others empty.
            ClassifiedLine::Row(row) if row.cells.is_ok() => Vec::new(),
            _ => cells(text),
        };
        let opens = row.len() == WIDTHS[0] && row.iter().all(Result::is_ok);
        // If two successive lines could each be a honeycomb's first row, the second is taken as that.
        let starts_again = opens && self.held.len() == 1;
        let goes_on = !row.is_empty() && !self.held.is_empty() && !starts_again;
        let mut settled = if goes_on { Vec::new() } else { self.finish() };
        if !goes_on && !opens {
            settled.push((number, line));
            return settled;
        }
        if row.len() != WIDTHS[self.held.len()] {
            self.fault.get_or_insert(ImportErrorKind::HoneycombRows.at(number));
        }
        self.held.push((number, line));
        self.widths.push(row.len());
        for cell in row {
            match cell {
                Ok(digit) => self.digits.push(digit),
                Err(kind) => {
                    self.fault.get_or_insert(kind.at(number));
                }
            }
        }
        if self.held.len() == WIDTHS.len() { self.finish() } else { settled }
    }

    pub fn finish(&mut self) -> Lines {
        let Self { held, widths, digits, fault } = std::mem::take(self);
        if widths.iter().zip(&WIDTHS).filter(|(found, due)| found == due).count() < TELLING_ROWS {
            return held;
        }
        let last = held.last().map_or(1, |(number, _)| *number);
        let (number, result) = match fault {
            Some(fault) => (fault.line.unwrap_or(last), Err(fault.kind)),
            None if held.len() < WIDTHS.len() => (last, Err(ImportErrorKind::HoneycombRows)),
            None => (last, Ok(Board::from_digits(Shape::Honeycomb, digits).into())),
        };
        vec![(number, ClassifiedLine::Single(result))]
    }
}

/// The cells of a line of up to seven lone symbols, and none for any other line.
fn cells(text: &str) -> Vec<Result<Option<Digit>, ImportErrorKind>> {
    let line = CleanLine::new(text);
    let mut cells = Vec::new();
    let mut after_gap = true;
    for (index, &symbol) in line.symbols.iter().enumerate() {
        let is_gap = matches!(symbol, ' ' | '(' | ')');
        if !is_gap {
            if !after_gap || cells.len() == 7 {
                return Vec::new();
            }
            let fits = is_cell(symbol) && symbol != '9';
            cells.push(if fits { Ok(Digit::from_char(symbol)) } else { Err(line.blame(index)) });
        }
        after_gap = is_gap;
    }
    cells
}

/// Draws a honeycomb, with the centre of each ring in brackets.
#[cfg(not(target_arch = "wasm32"))]
pub fn write(board: &Board) -> String {
    let shape = board.shape();
    let mut rows = [const { String::new() }; WIDTHS.len()];
    for (cell, symbol) in shape.cells().iter().zip(board.to_string().chars()) {
        let ring = (crate::rules::GroupKind::Ring, cell.number());
        let is_centre = shape.groups().iter().any(|group| (group.kind, group.number) == ring);
        let (open, close) = if is_centre { ('(', ')') } else { (' ', ' ') };
        let spot = shape.spot(cell);
        let row = &mut rows[spot.y];
        let indent = 2 * spot.x;
        *row = format!("{row:indent$}{open}{symbol}{close}");
    }
    rows.iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
}
