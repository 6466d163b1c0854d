//! A solver that is too simple to be wrong, for tests to compare with.

use super::plain::Plain;
use crate::rules::{Board, Cell, Digit, DigitSet, Sudoku};

/// The digits that each cell has left.
type Left = Vec<DigitSet>;

pub fn solutions(sudoku: impl Into<Sudoku>, limit: usize) -> Vec<Board> {
    let (sudoku, mut found) = (sudoku.into(), Vec::new());
    let (board, shape) = (*sudoku.board(), sudoku.shape());
    let rules = Plain::new(shape.cell_count(), &sudoku.to_string()[shape.cell_count()..]);
    let own = |cell: Cell| {
        shape.digits().filter(|digit| {
            !rules.clash((cell.number(), digit.value()), (cell.number(), digit.value()))
        })
    };
    let mut left = Left::from_iter(shape.cells().iter().map(own));
    for cell in board.filled() {
        left = after(&rules, &left, cell, board.get(cell).unwrap());
    }
    if left.iter().all(|digits| !digits.is_empty()) {
        fill(&rules, board, &left, limit, &mut found);
    }
    found
}

fn after(rules: &Plain, left: &Left, cell: Cell, digit: Digit) -> Left {
    let fits = |other, it: Digit| !rules.clash((cell.number(), digit.value()), (other, it.value()));
    (1..).zip(left).map(|(other, digits)| digits.filter(|it| fits(other, it))).collect()
}

/// Looks at a sum or a quadruple only once it is full.
fn is_broken(rules: &Plain, board: &Board) -> bool {
    let value = |cell| Some(board.get(board.shape().cell(cell)?)?.value());
    let lacks = |(cells, wanted): &(Vec<usize>, Vec<usize>)| {
        let held: Vec<usize> = cells.iter().map(|&it| value(it)).collect::<Option<_>>()?;
        let count = |list: &[usize], digit| list.iter().filter(|&it| it == digit).count();
        Some(wanted.iter().any(|digit| count(&held, digit) < count(wanted, digit)))
    };
    rules.quadruples.iter().any(|it| lacks(it) == Some(true))
        || rules.sums.iter().any(|sum| {
            let total: Option<i32> =
                sum.terms.iter().map(|&(cell, weight)| Some(weight * value(cell)? as i32)).sum();
            total.is_some_and(|total| total != sum.total)
        })
}

fn fill(rules: &Plain, mut board: Board, left: &Left, limit: usize, found: &mut Vec<Board>) {
    if is_broken(rules, &board) {
        return;
    }
    let tightest = board.blanks().iter().min_by_key(|cell| left[cell.index()].len());
    let Some(cell) = tightest else { return found.push(board) };
    for digit in left[cell.index()] {
        if found.len() < limit {
            board.set(cell, Some(digit));
            fill(rules, board, &after(rules, left, cell, digit), limit, found);
        }
    }
}
