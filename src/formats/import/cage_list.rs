//! Knows a list of killer cages, so that it can be refused by name.

use std::ops::Range;

use super::paragraph::HeldLine;

/// What all the cages of a 6×6 and of a 9×9 add to.
const KILLER_TOTALS: [usize; 2] = [126, 405];
/// No cage has more cells.
const MOST_CELLS: usize = 9;
/// What parts a sum from its cells, and one cage from the next.
const PART_SEPARATORS: [char; 6] = [' ', '\t', ':', ';', '=', '|'];
const LABELS: [&str; 4] = ["sum", "total", "cell", "cells"];

/// A line of numbers and names of cells.
struct CageLine {
    words: usize,
    numbers: usize,
    named_cells: usize,
    /// Either its first number or its last may be the sum.
    first_number: usize,
    last_number: usize,
}

impl CageLine {
    /// Whether it names more cells than it has numbers. A list of clues has a number for each cell.
    fn is_named(&self) -> bool {
        self.named_cells > self.numbers
    }
}

/// Whether one line holds many cages.
pub fn is_whole_list(text: &str) -> bool {
    cage_line(text).is_some_and(|line| line.is_named() && line.named_cells > MOST_CELLS)
}

/// Whether the line is a cage such as `14 [(0, 0), (1, 0)]`, whose brackets hold no board.
pub fn is_sum_and_pairs(text: &str) -> bool {
    let Some((sum, cells)) = text.split_once(['[', '(', '{']) else { return false };
    let mut insides = cells.split([']', ')', '}']).filter(|part| part.contains(char::is_numeric));
    sum.trim_start().starts_with(char::is_numeric)
        && insides.all(|inside| inside.matches(char::is_numeric).count() == 2)
        && cage_line(text).is_some()
}

/// Programs write a cage's cells in many ways. So a list is known by its names of cells, such as
/// `r1c2` or `A2`, or else by the total of its sums.
pub fn find(lines: &[HeldLine]) -> Option<Range<usize>> {
    let read: Vec<_> = lines.iter().map(|held| cage_line(&held.text)).collect();
    let mut start = 0;
    for run in read.chunk_by(|above, below| above.is_some() == below.is_some()) {
        let cages: Vec<_> = run.iter().flatten().collect();
        let named = cages.iter().filter(|cage| cage.is_named()).count();
        if named > 1 || adds_up(&cages) {
            return Some(start..start + run.len());
        }
        start += run.len();
    }
    None
}

/// Whether the numbers at one end of the lines are the sums of a whole killer.
fn adds_up(cages: &[&CageLine]) -> bool {
    let first_numbers: Vec<usize> = cages.iter().map(|cage| cage.first_number).collect();
    let last_numbers: Vec<usize> = cages.iter().map(|cage| cage.last_number).collect();
    // The first column of a grid of pencil marks may have such a total by chance.
    let is_grid = cages.iter().all(|cage| cage.words == 9);
    !is_grid && (are_killer_sums(&first_numbers) || are_killer_sums(&last_numbers))
}

/// Whether these are the sums of cages that cover a board.
pub fn are_killer_sums(sums: &[usize]) -> bool {
    let above_a_digit = sums.iter().filter(|&&sum| sum > 9).count();
    sums.iter().all(|sum| (1..=45).contains(sum))
        && KILLER_TOTALS.contains(&sums.iter().sum())
        && 4 * above_a_digit >= sums.len()
}

fn cage_line(text: &str) -> Option<CageLine> {
    let mut words = 0;
    let mut named_cells = 0;
    let mut numbers = Vec::new();
    for part in text.split(PART_SEPARATORS) {
        if let Some(count) = joined_pairs(part) {
            words += 1;
            named_cells += count;
            continue;
        }
        let pieces = part.split(|symbol: char| !symbol.is_ascii_alphanumeric());
        for word in pieces.filter(|word| !word.is_empty()) {
            words += 1;
            let is_label = LABELS.iter().any(|label| word.eq_ignore_ascii_case(label));
            if let Ok(number) = word.parse() {
                numbers.push(number);
            } else if !is_label {
                named_cells += cell_names(word.as_bytes())?;
            }
        }
    }
    if words < 2 {
        return None;
    }
    let first_number = *numbers.first()?;
    let last_number = *numbers.last()?;
    Some(CageLine { words, numbers: numbers.len(), named_cells, first_number, last_number })
}

/// Whether the line has cells such as `0.0-1.0`. Many of them look like a puzzle on one line.
pub fn has_joined_pairs(text: &str) -> bool {
    text.contains('-') && text.split(PART_SEPARATORS).any(|part| joined_pairs(part).is_some())
}

/// How many cells the text has, if it is several rows and columns such as `0.0-1.0` or `0,0-1,0`.
fn joined_pairs(text: &str) -> Option<usize> {
    let text = text.trim_matches([',', '"']);
    let is_pair = |pair: &str| matches!(pair.as_bytes(), [b'0'..=b'9', b'.' | b',', b'0'..=b'9']);
    let count = text.split('-').count();
    ((2..=MOST_CELLS).contains(&count) && text.split('-').all(is_pair)).then_some(count)
}

/// How many names of cells the word is made of.
fn cell_names(mut word: &[u8]) -> Option<usize> {
    let mut count = 0;
    while !word.is_empty() {
        word = match word {
            [b'r' | b'R', b'0'..=b'9', b'c' | b'C', b'0'..=b'9', rest @ ..]
            | [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9', rest @ ..] => rest,
            _ => return None,
        };
        count += 1;
    }
    Some(count)
}
