//! A whole puzzle on one line, perhaps between an id and a rating.

use super::symbols::{Clean, all_alike, is_cell, trim};
use super::{ImportErrorKind, candidates};
use crate::formats::imported::Imported;
use crate::rules::{Board, Digit, Shape};

/// A run of cells this long is meant as a puzzle, and is no row, id or date.
pub const PUZZLE_LIKE: usize = 20;
/// Among the ids and times of links and records, a run must be this long.
pub const LONGER_THAN_AN_ID: usize = 28;

fn is_separator(symbol: &char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '#' | '=' | '(' | ')' | '[' | ']'
    )
}

fn all_cells(word: &[char]) -> bool {
    word.iter().all(|&symbol| is_cell(symbol))
}

/// Dashes or stars without a digit among them draw a line.
fn is_ruler(word: &[char]) -> bool {
    word.iter().any(|symbol| matches!(symbol, '-' | '*')) && !word.iter().any(char::is_ascii_digit)
}

/// The board that these cells spell, or the position if they are slots for its candidates.
pub fn board(cells: &[char]) -> Result<Imported, ImportErrorKind> {
    if let Some(&symbol) = cells.iter().find(|&&symbol| !is_cell(symbol)) {
        return Err(ImportErrorKind::Symbol { symbol, column: None });
    }
    if cells.len() == candidates::SLOTS {
        return candidates::slots(cells);
    }
    let shape =
        Shape::with_cell_count(cells.len()).ok_or(ImportErrorKind::LineLength(cells.len()))?;
    if shape == Shape::Honeycomb && cells.contains(&'9') {
        return Err(ImportErrorKind::NineInHoneycomb);
    }
    Ok(Board::from_digits(shape, cells.iter().map(|&symbol| Digit::from_char(symbol))).into())
}

/// `None` if the line is not meant as a whole puzzle.
pub fn read(line: &Clean) -> Option<Result<Imported, ImportErrorKind>> {
    let mut offset = 0;
    let mut words = Vec::new();
    for word in line.symbols.split(is_separator) {
        words.extend((!word.is_empty()).then_some((offset, word)));
        offset += word.len() + 1;
    }
    if let Some(cells) = in_fields(&line.symbols).or_else(|| in_equal_words(&words)) {
        return Some(board(&cells));
    }
    if let Some(marks) = candidates::lists(words.iter().map(|&(_, word)| word)) {
        return Some(Ok(Imported::of_candidates(marks)));
    }

    words.retain(|(_, word)| {
        let cells = word.iter().filter(|&&symbol| is_cell(symbol)).count();
        // One foreign symbol, however often it stands among digits, is an unknown blank.
        let odd_blanks = word.iter().any(char::is_ascii_digit)
            && all_alike(word.iter().filter(|&&symbol| !is_cell(symbol)));
        word.len() >= PUZZLE_LIKE && (cells * 4 >= word.len() * 3 || odd_blanks) && !is_ruler(word)
    });
    let whole = words.iter().filter(|(_, word)| all_cells(word));
    let mut boards: Vec<_> = whole.map(|(_, word)| board(word)).collect();
    // Beside 81 cells another long number is an id, but beside 31 it may be the rest of the 81.
    if boards.iter().flatten().any(|board| board.clues.shape() == Shape::Classic) {
        boards.retain(Result::is_ok);
    }
    match boards.into_iter().collect::<Result<Vec<_>, _>>().as_deref() {
        Ok([]) => {
            let (offset, word) = words.first()?;
            Some(Err(line.blame(offset + word.iter().position(|&symbol| !is_cell(symbol))?)))
        }
        Ok([puzzle]) => Some(Ok(puzzle.clone())),
        Ok([puzzle, same]) if puzzle == same => Some(Ok(puzzle.clone())),
        Ok([puzzle, other] | [other, puzzle]) if may_solve(&other.clues, &puzzle.clues) => {
            Some(match disagreement(&other.clues, &puzzle.clues) {
                Some(index) => Err(ImportErrorKind::SolutionDisagrees { cell: index + 1 }),
                None => Ok(puzzle.clone()),
            })
        }
        Ok(_) => Some(Err(ImportErrorKind::TwoPuzzlesOnALine)),
        Err(kind) => Some(Err(*kind)),
    }
}

/// Collections often give each puzzle's solution beside it.
fn may_solve(solution: &Board, puzzle: &Board) -> bool {
    solution.shape() == puzzle.shape()
        && solution.blanks().is_empty()
        && !puzzle.blanks().is_empty()
}

/// The index of the first clue that the board lacks.
fn disagreement(board: &Board, puzzle: &Board) -> Option<usize> {
    puzzle.filled().iter().find(|&cell| puzzle.get(cell) != board.get(cell)).map(|it| it.index())
}

/// Whether the board is the puzzle, perhaps with more digits.
pub fn extends(board: &Board, puzzle: &Board) -> bool {
    board.shape() == puzzle.shape()
        && !puzzle.filled().is_empty()
        && disagreement(board, puzzle).is_none()
}

/// A spreadsheet row of 81 fields, which may be empty.
fn in_fields(symbols: &[char]) -> Option<Vec<char>> {
    let cell = |field| match *trim(field) {
        [] => Some('.'),
        [symbol] if is_cell(symbol) => Some(symbol),
        _ => None,
    };
    let fields = symbols.split(|symbol| matches!(symbol, ',' | ';' | '\t'));
    let cells: Vec<char> = fields.map(cell).collect::<Option<_>>()?;
    (cells.len() == 81 && symbols.iter().any(char::is_ascii_digit)).then_some(cells)
}

/// Cells spaced out one by one, or in threes or nines. Words of mixed lengths may hide an id.
fn in_equal_words(words: &[(usize, &[char])]) -> Option<Vec<char>> {
    let length = words.first()?.1.len();
    let total = length * words.len();
    if words.len() == 1 || (Shape::with_cell_count(total).is_none() && total != candidates::SLOTS) {
        return None;
    }
    let cells: Vec<char> = words.iter().flat_map(|(_, word)| word.iter().copied()).collect();
    let even = words.iter().all(|(_, word)| word.len() == length);
    let is_row_of_marks =
        words.len() == 9 && words.iter().all(|(_, word)| word.iter().copied().eq('1'..='9'));
    (even && all_cells(&cells) && !is_ruler(&cells) && !is_row_of_marks).then_some(cells)
}
