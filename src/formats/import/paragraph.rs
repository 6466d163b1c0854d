//! Holds a paragraph's lines back until it ends. A large board, a list of cages or a table of dots
//! shows only as a whole, and line by line it would pass for broken rows of a 9×9.

use super::cage_list;
use super::error::ImportErrorKind;
use super::line::Line;
use super::regions::Map;
use super::tables::{self, Symbol, cells};

const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 200;
/// The cells of a 25×25, and a label.
const WIDEST_ROW: usize = 26;

pub struct HeldLine {
    pub number: usize,
    pub text: String,
    pub line: Line,
    pub cells: Vec<Symbol>,
}

pub enum Settled {
    Line(HeldLine),
    /// A table that starts on this line.
    Table(usize, Table),
}

#[derive(Clone, Copy)]
pub enum Table {
    /// With its side.
    LargeBoard(usize),
    Rule(Map),
}

#[derive(Default)]
pub struct Paragraph {
    held: Vec<HeldLine>,
    /// Some row is too wide for a 9×9.
    has_wide_row: bool,
}

impl Paragraph {
    pub fn is_full(&self) -> bool {
        self.held.len() >= MOST_LINES
    }

    /// Whether the line could be a part of such a table.
    pub fn takes(&self, text: &str, line: &Line) -> bool {
        if text.len() > LONGEST_LINE {
            return false;
        }
        match line {
            Line::Row(_) | Line::Border | Line::Words | Line::Remark => true,
            Line::Single(_) if cage_list::has_joined_pairs(text) => true,
            // The middle rows of a samurai may start with `#`.
            Line::Comment => self.has_wide_row && tables::is_padded_middle_row(text),
            Line::Single(Err(ImportErrorKind::LineLength(_) | ImportErrorKind::Symbol { .. })) => {
                cells(text).len() <= WIDEST_ROW
            }
            // Blank lines part a large board's bands.
            Line::Blank => self.has_wide_row,
            // A cage or a large board's row may look like a small puzzle.
            Line::Single(Ok(found)) => {
                !self.held.is_empty() && found.clues().values().len() <= WIDEST_ROW
            }
            _ => false,
        }
    }

    pub fn hold(&mut self, number: usize, text: &str, line: Line) {
        let cells =
            if matches!(line, Line::Border | Line::Blank) { Vec::new() } else { cells(text) };
        self.has_wide_row |= cells.len() > 9;
        self.held.push(HeldLine { number, text: text.into(), line, cells });
    }

    /// Returns the lines in order, with each table in place of its own.
    pub fn finish(&mut self) -> Vec<Settled> {
        self.has_wide_row = false;
        let mut settled = Vec::new();
        while !self.held.is_empty() {
            let large = tables::large_board(&self.held);
            let found = [
                large.map(|(lines, side)| (lines, Table::LargeBoard(side))),
                tables::dots(&self.held).map(|lines| (lines, Table::Rule(Map::Dots))),
                cage_list::find(&self.held).map(|lines| (lines, Table::Rule(Map::Cages))),
            ];
            let earliest = found.into_iter().flatten().min_by_key(|(lines, _)| lines.start);
            let Some((lines, table)) = earliest else {
                settled.extend(self.held.drain(..).map(Settled::Line));
                break;
            };
            let first = self.held[lines.start].number;
            settled.extend(self.held.drain(..lines.end).take(lines.start).map(Settled::Line));
            settled.push(Settled::Table(first, table));
        }
        settled
    }
}
