//! A solver that is too simple to be wrong, for tests to compare with.

use crate::rules::Board;

pub fn solutions(board: &Board, limit: usize) -> Vec<Board> {
    let mut found = Vec::new();
    if board.repeats().is_empty() {
        fill(*board, limit, &mut found);
    }
    found
}

fn fill(mut board: Board, limit: usize, found: &mut Vec<Board>) {
    let Some(cell) = board.blanks().iter().min_by_key(|&cell| board.allowed(cell).len()) else {
        return found.push(board);
    };
    for digit in board.allowed(cell) {
        if found.len() < limit {
            board.set(cell, Some(digit));
            fill(board, limit, found);
        }
    }
}
