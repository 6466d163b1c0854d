//! The fast path. Large collections are lines of digits and dots, which need no judgement.

use super::record::is_full;
use super::symbols::PUZZLE_LIKE;
use crate::rules::{Board, Shape};

const CLASSIC_CELLS: usize = 81;

/// A bare board, or a classic one beside a short id or rating.
pub fn read(line: &str) -> Option<Board> {
    let line = line.as_bytes();
    board(line).or_else(|| in_record(line))
}

fn in_record(line: &[u8]) -> Option<Board> {
    let spare = line.len().checked_sub(CLASSIC_CELLS).filter(|&spare| spare <= 2 * PUZZLE_LIKE)?;
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',');
    // The cells start by this index, so the last gap before it is where they do.
    let start = line[..spare].iter().rposition(is_gap).map_or(0, |gap| gap + 1);
    let (before, rest) = line.split_at(start);
    let (cells, after) = rest.split_at_checked(CLASSIC_CELLS)?;
    let is_aside = |part: &[u8]| {
        part.len() < PUZZLE_LIKE
            && part.iter().all(|byte| is_gap(byte) || byte.is_ascii_hexdigit() || *byte == b'.')
    };
    let stands_apart = is_aside(before) && is_aside(after) && after.first().is_none_or(is_gap);
    // A full board may be the solution of what stands beside it.
    let board = board(cells)?;
    (stands_apart && !is_full(&board)).then_some(board)
}

fn board(cells: &[u8]) -> Option<Board> {
    let shape = Shape::main_with(cells.len())?;
    let highest = shape.digits().len() as u8;
    // Without an early exit, the compiler checks many bytes at a time.
    let mut is_plain = true;
    for &byte in cells {
        is_plain &= (byte == b'.') | (byte.wrapping_sub(b'0') <= highest);
    }
    is_plain.then(|| Board::from_values(shape, cells.iter().map(|byte| byte.saturating_sub(b'0'))))
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::super::line::{ClassifiedLine, classify};
    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_record_with_an_id_and_a_rating_is_plain() {
        let cells = format!("{:0<81}", "08");
        assert_eq!(read(&format!("00005f662e09 {cells}  3.4")), Board::from_line(&cells));
        assert_eq!(read(&format!("{cells}7 3.4")), None);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_full_reader_agrees(line in "([0-9a-f., \t]{0,20}[ ,\t])?[0-9.]{81}([ ,\t][0-9a-f., \t]{0,20})?") {
            if let Some(board) = read(&line) {
                prop_assert!(matches!(classify(&line, None), ClassifiedLine::Single(Ok(found)) if found == board.into()));
            }
        }
    }
}
