//! A solver that is too simple to be wrong, for tests to compare with. It reads the rules
//! themselves, and not the tables that are compiled from them.

use crate::rules::{Board, Cell, CellSet, DigitSet, Rule, Slant, Sudoku, Variant};

pub fn solutions(sudoku: impl Into<Sudoku>, limit: usize) -> Vec<Board> {
    let (sudoku, mut found) = (sudoku.into(), Vec::new());
    let (board, cells) = (*sudoku.board(), sudoku.board().shape().cells());
    let peers = |a| cells.filter(|b| must_differ(sudoku.variant(), a, b));
    let peers = Vec::from_iter(cells.iter().map(peers));
    let fits = |cell| board.get(cell).is_none_or(|it| allowed(&board, &peers, cell).contains(it));
    if cells.iter().all(fits) {
        fill(board, &peers, limit, &mut found);
    }
    found
}

pub fn must_differ(variant: &Variant, a: Cell, b: Cell) -> bool {
    let side = variant.shape().digits().len();
    let [(y1, x1), (y2, x2)] = [a, b].map(|cell| (cell.index() / side, cell.index() % side));
    let by_rule = |rule: &Rule| match rule {
        Rule::Diagonal(Slant::Falling) => x1 == y1 && x2 == y2,
        Rule::Diagonal(Slant::Rising) => x1 + y1 == side - 1 && x2 + y2 == side - 1,
        Rule::ExtraRegion(cells) => cells.contains(&a.number()) && cells.contains(&b.number()),
        Rule::AntiKnight => matches!((x1.abs_diff(x2), y1.abs_diff(y2)), (1, 2) | (2, 1)),
    };
    a != b && (variant.shape().peers(a).contains(b) || variant.rules().iter().any(by_rule))
}

fn allowed(board: &Board, peers: &[CellSet], cell: Cell) -> DigitSet {
    board.shape().digits() - peers[cell.index()].iter().filter_map(|it| board.get(it)).collect()
}

fn fill(mut board: Board, peers: &[CellSet], limit: usize, found: &mut Vec<Board>) {
    let tightest = board.blanks().iter().min_by_key(|&cell| allowed(&board, peers, cell).len());
    let Some(cell) = tightest else { return found.push(board) };
    for digit in allowed(&board, peers, cell) {
        if found.len() < limit {
            board.set(cell, Some(digit));
            fill(board, peers, limit, found);
        }
    }
}
