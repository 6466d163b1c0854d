//! A whole puzzle on one line, perhaps between an id and a rating.

use super::error::ImportErrorKind;
use super::record::{self, is_full, is_mask};
use super::symbols::{CleanLine, PUZZLE_LIKE, all_alike, is_cell, trim};
use super::{candidates, regions, small, solution};
use crate::formats::imported::Imported;
use crate::rules::{Board, Digit, Shape};

/// Beside a puzzle, a run of cells longer than any hash is no id.
const LONGER_THAN_A_HASH: usize = 65;
/// A spreadsheet keeps no more of a number's digits than this.
const MOST_PRECISE: usize = 17;

/// A run of symbols between separators.
#[derive(Clone, Copy)]
struct Word<'a> {
    /// Where it starts in its line.
    offset: usize,
    symbols: &'a [char],
}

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
    if let Some(board) = small::line(cells) {
        return Ok(board.into());
    }
    let shape = Shape::main_with(cells.len()).ok_or_else(|| wrong_length(cells))?;
    if shape == Shape::Honeycomb && cells.contains(&'9') {
        return Err(ImportErrorKind::NineInHoneycomb);
    }
    Ok(Board::from_digits(shape, cells.iter().map(|&symbol| Digit::from_char(symbol))).into())
}

fn wrong_length(cells: &[char]) -> ImportErrorKind {
    let is_number = cells.first() != Some(&'0') && cells.iter().all(char::is_ascii_digit);
    match cells.len() {
        found @ 50..81 if is_number && cells.contains(&'0') => ImportErrorKind::LostZeros(found),
        found => ImportErrorKind::LineLength(found),
    }
}

/// `None` if the line is not meant as a whole puzzle.
pub fn read(line: &CleanLine) -> Option<Result<Imported, ImportErrorKind>> {
    let mut words = split_words(&line.symbols);
    if let Some(cells) = in_fields(&line.symbols).or_else(|| in_equal_words(&words)) {
        return Some(board(&cells));
    }
    if let Some(marks) = candidates::lists(words.iter().map(|word| word.symbols)) {
        return Some(Ok(Imported::of_candidates(marks)));
    }
    let map = remove_map(&mut words);
    let found = among_words(line, &words);
    let found = match map {
        Some(map) => {
            let jigsaw = found.and_then(Result::ok).and_then(|found| map.jigsaw(found.clues()));
            jigsaw.ok_or(ImportErrorKind::Rule(map.rule()?))
        }
        None => found?,
    };
    Some(found.and_then(|puzzle| {
        // Beside a puzzle, only a word of its length can be its solution.
        let cell_count = puzzle.clues().values().len();
        let boards = words.iter().filter(|word| word.symbols.len() == cell_count);
        solution::check_words(&puzzle.sudoku, boards.map(|word| String::from_iter(word.symbols)))?;
        Ok(puzzle)
    }))
}

fn split_words(line: &[char]) -> Vec<Word<'_>> {
    let mut offset = 0;
    let mut words = Vec::new();
    for symbols in line.split(is_separator) {
        if !symbols.is_empty() {
            words.push(Word { offset, symbols });
        }
        offset += symbols.len() + 1;
    }
    words
}

/// Removes the first word that is the map of a rule, unless it is the only word.
fn remove_map(words: &mut Vec<Word>) -> Option<regions::Map> {
    if words.len() < 2 {
        return None;
    }
    let as_map = |word: &Word| regions::map(word.symbols).filter(regions::Map::is_rule);
    let index = words.iter().position(|word| as_map(word).is_some())?;
    as_map(&words.remove(index))
}

/// The one puzzle among words that may also be its id, rating or solution.
fn among_words(line: &CleanLine, words: &[Word]) -> Option<Result<Imported, ImportErrorKind>> {
    // A 4×4 is as short as an id, so it counts only where nothing is longer.
    let longest = words.iter().map(|word| word.symbols.len()).max()?;
    let mut boards = Vec::new();
    let mut faults = Vec::new();
    for &Word { offset, symbols: word } in words {
        let found = match word.iter().position(|&symbol| !is_cell(symbol)) {
            _ if is_rounded(word, words) => Err(ImportErrorKind::RoundedNumber),
            None if word.len() == longest && !is_ruler(word) && small::line(word).is_some() => {
                board(word)
            }
            _ if !is_puzzle_like(word) => continue,
            Some(index) => Err(line.blame(offset + index)),
            None => board(word),
        };
        match found {
            Ok(board) => boards.push(board),
            Err(kind) => faults.push((kind, word)),
        }
    }
    // Beside 81 cells another long number is an id, but beside 31 it may be the rest of the 81.
    // Beside a solution it is the puzzle, whose place the solution must not take.
    let is_puzzle = |board: &Board| !is_full(board) && !is_mask(board);
    let puzzle = boards.iter().map(|found| *found.clues()).find(is_puzzle);
    faults.retain(|(_, word)| match puzzle {
        Some(puzzle) if puzzle.shape() == Shape::Classic => {
            word.len() >= LONGER_THAN_A_HASH && all_cells(word) && !word.iter().all(is_clue)
        }
        Some(_) => all_cells(word),
        None => true,
    });
    if let Some(&(kind, _)) = faults.first() {
        return Some(Err(kind));
    }
    if puzzle.is_none() && lacks_puzzle(&line.symbols, &boards) {
        return Some(Err(ImportErrorKind::OnlySolution));
    }
    if boards.len() < 2 {
        return boards.pop().map(Ok);
    }
    let clues: Vec<_> = boards.iter().map(|found| *found.clues()).collect();
    Some(record::puzzles(&clues).and_then(|found| match found[..] {
        [index] => Ok(boards.swap_remove(index)),
        _ => Err(ImportErrorKind::TwoPuzzlesOnALine),
    }))
}

fn is_clue(symbol: &char) -> bool {
    matches!(symbol, '1'..='9')
}

fn is_puzzle_like(word: &[char]) -> bool {
    let cells = word.iter().filter(|&&symbol| is_cell(symbol)).count();
    // One foreign symbol, however often it stands among digits, is an unknown blank.
    let has_odd_blanks = || {
        word.iter().any(char::is_ascii_digit)
            && all_alike(word.iter().filter(|&&symbol| !is_cell(symbol)))
    };
    word.len() >= PUZZLE_LIKE
        && (cells * 4 >= word.len() * 3 || has_odd_blanks())
        && !is_ruler(word)
}

/// Such as `4.006E+77`, or a solution with zeros for all but its first digits beside a puzzle
/// that has been cut as short.
fn is_rounded(word: &[char], line: &[Word]) -> bool {
    let is_number = |part: &[char]| part.iter().all(|symbol| matches!(symbol, '0'..='9' | '.'));
    match word {
        [number @ .., 'e' | 'E', '+', '2'..='8', '0'..='9'] => is_number(number),
        [number @ .., 'e' | 'E', '2'..='8', '0'..='9'] => is_number(number) && word[1] == '.',
        _ => {
            is_cut_to_zeros(word)
                && line.iter().filter(|word| is_cut_to_zeros(word.symbols)).count() > 1
                && line.iter().any(|word| is_cut_solution(word.symbols))
        }
    }
}

/// Whether the word is a long number with only zeros after the digits that a spreadsheet keeps.
fn is_cut_to_zeros(word: &[char]) -> bool {
    word.len() > 50 && word[MOST_PRECISE..].iter().all(|&symbol| symbol == '0')
}

fn is_cut_solution(word: &[char]) -> bool {
    /// Rounding may turn any later digit into a zero.
    const SURELY_KEPT: usize = 14;
    is_cut_to_zeros(word) && word[..SURELY_KEPT].iter().all(is_clue)
}

/// Whether full boards stand beside an empty field, or beside the pieces of a puzzle.
fn lacks_puzzle(symbols: &[char], boards: &[Imported]) -> bool {
    let digits: usize = boards.iter().map(|board| board.clues().filled().len()).sum();
    let is_empty = |field: &[char]| trim(field).is_empty();
    digits > 0
        && (symbols.iter().filter(|symbol| is_clue(symbol)).count() >= digits + MOST_PRECISE
            || symbols.split(|symbol| matches!(symbol, ',' | ';')).rev().skip(1).any(is_empty))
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
fn in_equal_words(words: &[Word]) -> Option<Vec<char>> {
    let length = words.first()?.symbols.len();
    let total = length * words.len();
    let is_small = matches!(total, 16 | 36) && (length == 1 || length == words.len());
    if words.len() == 1
        || !(is_small || Shape::main_with(total).is_some() || total == candidates::SLOTS)
    {
        return None;
    }
    let cells: Vec<char> = words.iter().flat_map(|word| word.symbols).copied().collect();
    let are_equal = words.iter().all(|word| word.symbols.len() == length);
    let is_row_of_marks =
        words.len() == 9 && words.iter().all(|word| word.symbols.iter().copied().eq('1'..='9'));
    let fits = !is_small || small::line(&cells).is_some();
    let is_board = are_equal && fits && all_cells(&cells) && !is_ruler(&cells) && !is_row_of_marks;
    is_board.then_some(cells)
}
