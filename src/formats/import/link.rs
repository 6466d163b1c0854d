//! A puzzle inside an address: in its path, among its parameters, or after its `#`.

use super::symbols::{LONGER_THAN_AN_ID, PUZZLE_LIKE, is_cell};
use crate::rules::Shape;

/// Leaves only the puzzles of a link, in their place on the line.
pub fn blank_out_addresses(symbols: &mut [char]) {
    for word in symbols.split_mut(|symbol| matches!(symbol, ' ' | '\t')) {
        let is_address = word.iter().any(|symbol| matches!(symbol, '/' | '&'))
            && word.iter().any(|&symbol| symbol.is_ascii_alphabetic() && !is_cell(symbol));
        if !is_address {
            continue;
        }
        let is_ours = word.windows(2).any(|pair| pair == ['#', '/']);
        let shortest = if is_ours { PUZZLE_LIKE } else { LONGER_THAN_AN_ID };
        let mut kept = Vec::new();
        for part in word.split(|&symbol| symbol.is_ascii_punctuation() && !is_cell(symbol)) {
            let cells = part.iter().filter(|&&symbol| is_cell(symbol)).count();
            let end = kept.len() + part.len() + 1;
            if part.len() >= shortest && cells * 10 >= part.len() * 9 {
                kept.extend(without_full_stop(part));
            }
            kept.resize(end, ' ');
        }
        if kept.iter().any(|&symbol| symbol != ' ') {
            word.copy_from_slice(&kept[..word.len()]);
        }
    }
}

/// A last `.` ends the sentence if it is a cell too many, or if the blanks are zeros.
pub fn without_full_stop(cells: &[char]) -> &[char] {
    match cells {
        [rest @ .., '.']
            if Shape::with_cell_count(rest.len()).is_some()
                || (rest.contains(&'0') && !rest.contains(&'.')) =>
        {
            rest
        }
        _ => cells,
    }
}
