//! Holds a paragraph's lines back until it ends. A large board, a list of cages or a table of dots
//! shows only as a whole, and line by line it would pass for broken rows of a 9×9.

use std::ops::Range;

use super::cage_list;
use super::error::ImportErrorKind;
use super::line::ClassifiedLine;
use super::regions::Map;
use super::tables::{self, TableCell, cells};

const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 200;
/// The cells of a 25×25, and a label.
const WIDEST_ROW: usize = 26;

pub struct HeldLine {
    pub number: usize,
    pub text: String,
    pub line: ClassifiedLine,
    pub cells: Vec<TableCell>,
}

pub enum ParagraphPart {
    Line(HeldLine),
    /// A table that starts on this line.
    Table(usize, Table),
}

#[derive(Clone, Copy)]
pub enum Table {
    /// A board that is too large, with its side.
    LargeBoard(usize),
    Rule(Map),
}

#[derive(Default)]
pub struct Paragraph {
    held: Vec<HeldLine>,
    /// Some row is too wide for a 9×9.
    has_wide_row: bool,
}

/// The table that starts first, with the range of its lines.
fn first_table(lines: &[HeldLine]) -> Option<(Range<usize>, Table)> {
    let mut found = Vec::new();
    if let Some((range, side)) = tables::large_board(lines) {
        found.push((range, Table::LargeBoard(side)));
    }
    if let Some(range) = tables::dots(lines) {
        found.push((range, Table::Rule(Map::Dots)));
    }
    if let Some(range) = cage_list::find(lines) {
        found.push((range, Table::Rule(Map::Cages)));
    }
    found.into_iter().min_by_key(|(range, _)| range.start)
}

impl Paragraph {
    pub fn is_full(&self) -> bool {
        self.held.len() >= MOST_LINES
    }

    /// Whether the line could be a part of such a table.
    pub fn takes(&self, text: &str, line: &ClassifiedLine) -> bool {
        if text.len() > LONGEST_LINE {
            return false;
        }
        match line {
            ClassifiedLine::Row(_)
            | ClassifiedLine::Border
            | ClassifiedLine::Words
            | ClassifiedLine::Remark => true,
            ClassifiedLine::Single(_) if cage_list::has_joined_pairs(text) => true,
            // The middle rows of a samurai may start with `#`.
            ClassifiedLine::Comment => self.has_wide_row && tables::is_padded_middle_row(text),
            ClassifiedLine::Single(Err(
                ImportErrorKind::LineLength(_) | ImportErrorKind::Symbol { .. },
            )) => cells(text).len() <= WIDEST_ROW,
            // Blank lines part a large board's bands.
            ClassifiedLine::Blank => self.has_wide_row,
            // A cage or a large board's row may look like a small puzzle.
            ClassifiedLine::Single(Ok(found)) => {
                !self.held.is_empty() && found.clues().values().len() <= WIDEST_ROW
            }
            _ => false,
        }
    }

    pub fn hold(&mut self, number: usize, text: &str, line: ClassifiedLine) {
        let cells = if matches!(line, ClassifiedLine::Border | ClassifiedLine::Blank) {
            Vec::new()
        } else {
            cells(text)
        };
        self.has_wide_row |= cells.len() > 9;
        self.held.push(HeldLine { number, text: text.into(), line, cells });
    }

    /// Returns the lines in order, with each table in place of its own.
    pub fn finish(&mut self) -> Vec<ParagraphPart> {
        self.has_wide_row = false;
        let mut settled = Vec::new();
        while !self.held.is_empty() {
            let Some((lines, table)) = first_table(&self.held) else {
                settled.extend(self.held.drain(..).map(ParagraphPart::Line));
                break;
            };
            let first = self.held[lines.start].number;
            settled.extend(self.held.drain(..lines.end).take(lines.start).map(ParagraphPart::Line));
            settled.push(ParagraphPart::Table(first, table));
        }
        settled
    }
}
