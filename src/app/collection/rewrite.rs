//! Rewrites one puzzle of a text, and leaves the rest of the text as it is.
//!
//! The importer says only on which line a puzzle starts. So each rewrite is a guess at where the
//! puzzle is written, which importing the result then confirms.

use std::ops::Range;

use super::cell_spans::CellSpans;
use super::source::{Source, char_start, line_start};
use super::tokens::Spelling;
use crate::formats::import::import;
use crate::rules::{Board, Sudoku};

/// No puzzle takes more lines than this, even with a frame around each cell.
const MOST_LINES: usize = 100;
/// No board's cells are spread over more bytes than this.
const MOST_BOARD_BYTES: usize = 16 << 10;

/// A text after some of a board's cells were changed in place.
pub struct Patched {
    pub source: Source,
    /// The byte at which the board's first cell starts.
    pub start: usize,
}

impl Patched {
    pub fn new(text: &str, cells: &CellSpans, board: Board) -> Self {
        Self { source: Source::new(&cells.write(text, board)), start: cells.extent().start }
    }
}

/// The cells of a board whose first cell is known to start at byte `start`.
pub fn cells_at(text: &str, start: usize, board: Board) -> Option<CellSpans> {
    let earliest = char_start(text, start.saturating_sub(MOST_BOARD_BYTES));
    let part = line_start(text, start).max(earliest)
        ..char_start(text, start.saturating_add(MOST_BOARD_BYTES));
    Spelling::ALL
        .into_iter()
        .flat_map(|spelling| CellSpans::find(text, part.clone(), board, spelling))
        .find(|cells| cells.extent().start == start)
}

/// Changes the cells of a text that is one board in the validator's own form.
pub fn patch_strict(text: &str, before: Board, after: Board) -> Option<Source> {
    let found = CellSpans::find(text, 0..text.len(), before, Spelling::DigitsAndDots);
    Some(Source::new(&found.first()?.write(text, after)))
}

/// Changes the cells of the puzzle with this index, if the text spells them one by one.
pub fn patch(source: &Source, index: usize, after: Board) -> Option<Patched> {
    let mut doubted = None;
    for cells in likely_cells(source, index) {
        let patched = Patched::new(source.text(), &cells, after);
        if changes_only(source, &patched.source, index, &after.into()) {
            return Some(patched);
        }
        if doubted.is_none() && patched.source.puzzles() != source.puzzles() {
            doubted = Some(patched);
        }
    }
    // The cells are the puzzle's, but the importer now refuses it or takes it for something else.
    // That happens when a new clue contradicts a solution that the text states.
    doubted
}

/// Writes a puzzle in place of the one with this index, replacing as little as will do.
pub fn replace(source: &Source, index: usize, puzzle: &Sudoku) -> Option<Source> {
    let lines = puzzle_lines(source, index)?;
    let written = &source.text()[lines.clone()];
    let mut guesses = Vec::new();
    if written.contains(['\n', '\r']) {
        guesses.push((lines.clone(), puzzle.to_grid()));
    } else {
        for gaps in [&[' ', '\t', ',', ';', '"'][..], &['"']] {
            let piece = longest_piece(written, gaps);
            guesses.push((lines.start + piece.start..lines.start + piece.end, puzzle.to_string()));
        }
    }
    guesses.push((lines, puzzle.to_string()));
    guesses
        .into_iter()
        .map(|(span, text)| source.with(span, text.trim_end()))
        .find(|replaced| changes_only(source, replaced, index, puzzle))
}

/// Writes one of several puzzles as nine lines. What shared its line becomes a comment above them.
pub fn convert(source: &Source, index: usize) -> Option<Source> {
    let puzzle = &source.puzzles().get(index)?.sudoku;
    let lines = puzzle_lines(source, index)?;
    let text = source.text();
    let mut grid = puzzle.to_grid();
    if !text[lines.clone()].contains(['\n', '\r']) {
        let cells = likely_cells(source, index).first().map(CellSpans::extent);
        let remark = match cells {
            Some(cells) if cells.end <= lines.end => {
                [&text[lines.start..cells.start], &text[cells.end..lines.end]].concat()
            }
            _ => text[lines.clone()].to_owned(),
        };
        if remark.contains(char::is_alphanumeric) {
            grid = format!("# {}\n{grid}", remark.trim());
        }
    } else {
        grid.pop();
    }
    let converted = source.with(lines, &grid);
    changes_only(source, &converted, index, puzzle).then_some(converted)
}

/// Where the puzzle's cells may be, the likeliest first.
fn likely_cells(source: &Source, index: usize) -> Vec<CellSpans> {
    let Some(board) = source.puzzles().get(index).map(|puzzle| *puzzle.clues()) else {
        return Vec::new();
    };
    // One line of JSON may hold the same puzzle several times.
    let is_earlier_copy = |other: &usize| {
        source.start(*other) == source.start(index) && *source.puzzles()[*other].clues() == board
    };
    let earlier_copies = (0..index).filter(is_earlier_copy).count();
    let mut likely = Vec::new();
    for spelling in Spelling::ALL {
        let found = CellSpans::find(source.text(), source.reach(index), board, spelling);
        // A comment or an id before the cells may look like them, so the next place is tried too.
        for cells in found.into_iter().skip(earlier_copies).take(2) {
            if !likely.contains(&cells) {
                likely.push(cells);
            }
        }
    }
    likely
}

/// The fewest whole lines that hold the puzzle, without the last line end.
fn puzzle_lines(source: &Source, index: usize) -> Option<Range<usize>> {
    let puzzle = &source.puzzles().get(index)?.sudoku;
    let reach = source.reach(index);
    let text = &source.text()[reach.clone()];
    let line_ends = text.match_indices(['\n', '\r']).map(|(end, _)| end).chain([text.len()]);
    let holds_puzzle =
        |end: &usize| import(&text[..*end]).iter().flatten().any(|found| found.sudoku == *puzzle);
    // A Windows line end counts twice.
    let end = line_ends.take(2 * MOST_LINES).find(holds_puzzle)?;
    Some(reach.start..reach.start + end)
}

fn longest_piece(line: &str, gaps: &[char]) -> Range<usize> {
    let mut longest = 0..0;
    let mut start = 0;
    for piece in line.split(gaps) {
        if piece.len() > longest.len() {
            longest = start..start + piece.len();
        }
        start += piece.len() + 1;
    }
    longest
}

/// Whether the texts read alike, except that `after` has this puzzle at this index.
fn changes_only(before: &Source, after: &Source, index: usize, puzzle: &Sudoku) -> bool {
    let old = before.puzzles();
    let new = after.puzzles();
    old.len() == new.len()
        && before.errors().len() == after.errors().len()
        && new.get(index).is_some_and(|found| found.sudoku == *puzzle)
        && old[..index] == new[..index]
        && old[index + 1..] == new[index + 1..]
}
