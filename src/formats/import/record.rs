//! The boards of one record, such as a spreadsheet's row or a JSON object. Besides its puzzle it
//! may have the solution, a player's progress, a mask of the clues or a map of regions.

use super::error::ImportErrorKind;
use super::regions::{self, Map};
use crate::rules::Board;

/// The indices of the boards that are puzzles, in any order of the fields.
pub fn puzzles(boards: &[Board]) -> Result<Vec<usize>, ImportErrorKind> {
    if let Some(rule) = boards.iter().find_map(|board| regions::of_board(board)?.rule()) {
        return Err(ImportErrorKind::Rule(rule));
    }
    let is_new = |&index: &usize| !boards[..index].contains(&boards[index]);
    let mut found: Vec<usize> = (0..boards.len()).filter(is_new).collect();
    // Each sort of board is set aside in turn, unless nothing else would be left.
    let sorts: [fn(&Board) -> bool; 4] = [is_boxes, is_mask, is_full, is_empty];
    for is_aside in sorts {
        if !found.iter().all(|&index| is_aside(&boards[index])) {
            found.retain(|&index| !is_aside(&boards[index]));
        }
    }
    let open: Vec<Board> = found.iter().map(|&index| boards[index]).collect();
    let is_progress =
        |board: &Board| open.iter().any(|other| other != board && extends(board, other));
    found.retain(|&index| !is_progress(&boards[index]));

    let puzzles = || found.iter().map(|&index| &boards[index]);
    for board in boards.iter().filter(|&board| !puzzles().any(|puzzle| puzzle == board)) {
        if is_mask(board) && !puzzles().any(|puzzle| masks(board, puzzle)) {
            return Err(ImportErrorKind::UnclearGrid);
        } else if is_full(board) && !is_boxes(board) {
            check_solution(board, puzzles())?;
        }
    }
    // Two puzzles nearly always have a clue in the same cell. Boards that do not are probably one
    // puzzle's clues and a player's entries, and it is unclear which is which.
    let are_apart = |a: &Board| puzzles().any(|b| (a.filled() & b.filled()).is_empty() && a != b);
    if puzzles().any(are_apart) { Err(ImportErrorKind::UnclearGrid) } else { Ok(found) }
}

/// Fails unless the board solves one of the puzzles.
pub fn check_solution<'a>(
    solution: &Board,
    puzzles: impl Iterator<Item = &'a Board>,
) -> Result<(), ImportErrorKind> {
    let mut fault = ImportErrorKind::TwoPuzzlesOnALine;
    for puzzle in puzzles.filter(|puzzle| puzzle.shape() == solution.shape()) {
        let Some(index) = disagreement(solution, puzzle) else { return Ok(()) };
        fault = ImportErrorKind::SolutionDisagrees { cell: index + 1 };
    }
    Err(fault)
}

/// The index of the first clue that the board lacks.
fn disagreement(board: &Board, puzzle: &Board) -> Option<usize> {
    puzzle
        .values()
        .iter()
        .zip(board.values())
        .position(|(&clue, &digit)| clue != 0 && clue != digit)
}

/// Whether the board is the puzzle, perhaps with more digits.
pub fn extends(board: &Board, puzzle: &Board) -> bool {
    board.shape() == puzzle.shape() && disagreement(board, puzzle).is_none() && !is_empty(puzzle)
}

pub fn is_full(board: &Board) -> bool {
    board.values().iter().all(|&value| value != 0)
}

fn is_empty(board: &Board) -> bool {
    board.values().iter().all(|&value| value == 0)
}

pub fn is_boxes(board: &Board) -> bool {
    regions::of_board(board) == Some(Map::Boxes)
}

/// Blanks and ones, and more ones than a board has room for.
pub fn is_mask(board: &Board) -> bool {
    board.values().iter().all(|&value| value <= 1) && board.filled().len() > 9 && !is_full(board)
}

/// Whether the mask marks exactly the puzzle's clues, or exactly its blanks.
pub fn masks(mask: &Board, puzzle: &Board) -> bool {
    mask.shape() == puzzle.shape() && [puzzle.filled(), puzzle.blanks()].contains(&mask.filled())
}
