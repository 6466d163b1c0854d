//! Knows large boards and tables of dots by their shape, so that they can be refused by name.

use std::ops::Range;

use super::line::ClassifiedLine;
use super::paragraph::HeldLine;
use super::symbols::is_filler;

/// The sides of the boards that people make and that are too large.
const LARGE_SIDES: [usize; 8] = [10, 12, 14, 15, 16, 20, 21, 25];
const SHORTEST_LARGE_LINE: usize = LARGE_SIDES[0] * LARGE_SIDES[0];
/// With fewer, a table is likelier to be a sparse grid that lacks a row.
pub const FEWEST_DOTS: usize = 3;
pub const SAMURAI_SIDE: usize = 21;
/// The cells in each row of a samurai, where spaces stand between its grids.
const SAMURAI_ROWS: [usize; SAMURAI_SIDE] =
    [18, 18, 18, 18, 18, 18, 21, 21, 21, 9, 9, 9, 21, 21, 21, 18, 18, 18, 18, 18, 18];

/// What a table's cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableCell {
    Blank,
    /// What tables write a dot or a sign with, such as `1`, `2`, `w` or `<`.
    Mark(char),
    /// A `#`, which fills the room between a samurai's grids.
    Padding,
    Other,
}

/// A line as a table's row: in fields, spaced out, or with a character for each cell. Words have
/// no cells.
pub fn cells(text: &str) -> Vec<TableCell> {
    let words: Vec<_> = text.split(is_filler).filter(|word| !word.is_empty()).collect();
    let is_prose = |word: &&str| {
        // Only a large board's row, which has blanks, writes a cell with these letters.
        let has_late_letter = word.contains(|letter| matches!(letter, 'h'..='n' | 'p'..='u'));
        word.len() > 2 && has_late_letter && word.matches('.').count() < 2
    };
    if words.iter().any(is_prose) {
        return Vec::new();
    }
    let are_short = words.iter().all(|word| word.chars().count() <= 2);
    let separator = ['\t', ';', ','].into_iter().find(|&sign| text.matches(sign).count() >= 2);
    if are_short && let Some(separator) = separator {
        return text.split(separator).map(|field| symbol(field.trim_matches([' ', '"']))).collect();
    }
    if are_short && words.len() > 2 {
        return words.into_iter().map(symbol).collect();
    }
    let mut cells = Vec::new();
    for character in words.iter().flat_map(|word| word.chars()) {
        cells.push(symbol(character.encode_utf8(&mut [0; 4])));
    }
    cells
}

fn symbol(word: &str) -> TableCell {
    match word {
        "" | "0" | "." | "-" | "_" => TableCell::Blank,
        "#" => TableCell::Padding,
        "-1" => TableCell::Mark('2'),
        "1" | "2" | "w" | "W" | "b" | "B" | "o" | "O" | "v" | "V" | "x" | "X" | "*" | "<" | ">"
        | "^" | "○" | "●" | "•" => {
            word.chars().next().map_or(TableCell::Other, TableCell::Mark)
        }
        _ => TableCell::Other,
    }
}

/// A line of a paragraph as a table's row.
struct TableRow<'a> {
    /// Its place among the paragraph's lines.
    index: usize,
    held: &'a HeldLine,
}

fn rows(lines: &[HeldLine], is_row: fn(&HeldLine) -> bool) -> Vec<TableRow<'_>> {
    let all = lines.iter().enumerate().map(|(index, held)| TableRow { index, held });
    all.filter(|row| is_row(row.held)).collect()
}

fn are_equally_wide(above: &TableRow, below: &TableRow) -> bool {
    above.held.cells.len() == below.held.cells.len()
}

/// The lines from the first of these rows to the last.
fn span(rows: &[TableRow]) -> Option<Range<usize>> {
    Some(rows.first()?.index..rows.last()?.index + 1)
}

/// The lines of the first board that is too large, and its side.
pub fn large_board(lines: &[HeldLine]) -> Option<(Range<usize>, usize)> {
    let rows = rows(lines, |held| !held.cells.is_empty());
    for window in rows.windows(SAMURAI_SIDE) {
        if window.iter().map(|row| unpadded_width(&row.held.cells)).eq(SAMURAI_ROWS) {
            return Some((span(window)?, SAMURAI_SIDE));
        }
    }
    for run in rows.chunk_by(are_equally_wide) {
        let width = run[0].held.cells.len();
        let (side, height) = if LARGE_SIDES.contains(&width) {
            (width, width)
        } else if run.len() == width {
            // Labels add a row and a column.
            (width - 1, width)
        } else {
            (width - 1, width - 1)
        };
        if !LARGE_SIDES.contains(&side) || !run.len().is_multiple_of(height) {
            continue;
        }
        let board = &run[..height];
        let readable = board.iter().filter(|row| is_readable(row.held)).count();
        if 2 * readable < height {
            return Some((span(board)?, side));
        }
    }
    None
}

fn unpadded_width(cells: &[TableCell]) -> usize {
    cells.iter().filter(|&&cell| cell != TableCell::Padding).count()
}

/// Whether the line could be a row of a samurai's middle grid alone, with padding before it.
pub fn is_padded_middle_row(text: &str) -> bool {
    let cells = cells(text);
    cells.starts_with(&[TableCell::Padding; 6]) && unpadded_width(&cells) == 9
}

/// Whether the line reads as something other than a large board's row.
/// A 9×9 with labels or padding is as wide as a large board, and so is a 4×4 on one line.
fn is_readable(held: &HeldLine) -> bool {
    match &held.line {
        ClassifiedLine::Single(found) => found.is_ok(),
        ClassifiedLine::Row(row) => {
            row.cells.is_ok() || (row.label.is_some() && held.cells.len() <= 11)
        }
        _ => false,
    }
}

pub fn is_large_side(side: usize) -> bool {
    LARGE_SIDES.contains(&side)
}

/// The side of a board that is too large and has this many cells.
pub fn large_side(cell_count: usize) -> Option<usize> {
    match cell_count {
        // A samurai's own cells, or those of its five grids.
        369 | 405 => Some(SAMURAI_SIDE),
        _ => LARGE_SIDES.into_iter().find(|side| side * side == cell_count),
    }
}

/// The side of a board that is too large and stands on this one line, perhaps beside an id.
pub fn large_side_on_line(text: &str) -> Option<usize> {
    if text.len() < SHORTEST_LARGE_LINE {
        return None;
    }
    let is_blank = |byte: &u8| b".0-_*".contains(byte);
    for word in text.split([' ', '\t', ',', ';', ':', '"', '=', '&', '/']) {
        let has_blanks = 5 * word.bytes().filter(is_blank).count() >= word.len();
        let has_digits = word.contains(|symbol: char| symbol.is_ascii_digit());
        if has_blanks
            && has_digits
            && let Some(side) = large_side(word.len())
        {
            return Some(side);
        }
    }
    let is_spaced = text.split(is_filler).all(|word| word.len() <= 2);
    if is_spaced { large_side(cells(text).len()) } else { None }
}

/// The lines of the first table of dots.
///
/// A table has a place for each edge between the columns or between the rows, so it is one narrower
/// or one shorter than the board. It may be padded to a square.
pub fn dots(lines: &[HeldLine]) -> Option<Range<usize>> {
    let rows = rows(lines, |held| !matches!(held.line, ClassifiedLine::Border));
    for run in rows.chunk_by(are_equally_wide) {
        let width = run[0].held.cells.len();
        let symbols = || run.iter().flat_map(|row| row.held.cells.iter().copied());
        let is_foreign = |cell| matches!(cell, TableCell::Other | TableCell::Padding);
        if !(4..=9).contains(&width.max(run.len())) || symbols().any(is_foreign) {
            continue;
        }
        // These are also how some people write a blank.
        let is_dot =
            |cell: &TableCell| !matches!(cell, TableCell::Blank | TableCell::Mark('x' | 'X' | '*'));
        let has_edge_shape =
            width.abs_diff(run.len()) == 1 && symbols().filter(is_dot).count() >= FEWEST_DOTS;
        if has_edge_shape || (width == run.len() && is_padded_dots(run)) {
            return span(run);
        }
    }
    None
}

/// Whether a square has both colours of dot, one twice in a row, and an empty last row or column.
fn is_padded_dots(run: &[TableRow]) -> bool {
    let rows: Vec<_> = run.iter().map(|row| &row.held.cells).collect();
    let most_in_a_row = |mark| {
        let count = |row: &&Vec<TableCell>| {
            row.iter().filter(|&&cell| cell == TableCell::Mark(mark)).count()
        };
        rows.iter().map(count).max().unwrap_or(0)
    };
    let white = most_in_a_row('1');
    let black = most_in_a_row('2');
    let has_spare_column = rows.iter().all(|row| row.last() == Some(&TableCell::Blank));
    let has_spare_row =
        rows.last().is_some_and(|row| row.iter().all(|&cell| cell == TableCell::Blank));
    let marks =
        rows.iter().flat_map(|row| row.iter()).filter(|&&cell| cell != TableCell::Blank).count();
    white.min(black) > 0 && white.max(black) > 1 && marks > 4 && (has_spare_column || has_spare_row)
}
