use proptest::prelude::*;

use super::*;
use crate::rules::{Digit, Shape};
use crate::testing::naive;
use crate::testing::{any_board, any_puzzle, any_shape, board, seeded};

#[test]
fn the_honeycomb_has_37484_solved_boards_up_to_renaming() {
    // A ring and its centre all differ, so naming them fixes every digit's name.
    let mut named = Board::empty(Shape::Honeycomb);
    for (index, cell) in [10, 11, 15, 16, 17, 21, 22].into_iter().enumerate() {
        named.set(Shape::Honeycomb.cell(cell).unwrap(), Digit::new(index + 1));
    }
    assert_eq!(named.count_solutions(usize::MAX), 37_484);
}

#[test]
fn flawed_boards_say_which_flaw_they_have() {
    let padded = |start: &str, cells| board(&format!("{start:.<cells$}"));
    for cells in [81, 31] {
        assert_eq!(Puzzle::new(padded("", cells)), Err(PuzzleError::SeveralSolutions));
        assert_eq!(Puzzle::new(padded("55", cells)), Err(PuzzleError::NoSolution));
        assert_eq!(padded("", cells).count_solutions(0), 0);
    }
    assert_eq!(Puzzle::new(padded("12345678.........9", 81)), Err(PuzzleError::NoSolution));
}

/// Three digits have only two cells left in the bottom box, which a search that keeps guessing
/// elsewhere never finds out.
#[test]
fn a_sparse_contradiction_is_found() {
    let mut sparse = Board::empty(Shape::Classic);
    for (cell, digit) in [(7, 1), (16, 2), (25, 3), (35, 1), (44, 2), (53, 3), (81, 4)] {
        sparse.set(Shape::Classic.cell(cell).unwrap(), Digit::new(digit));
    }
    let count_within = |dead_ends| Some(search::solutions_within(&sparse, 2, dead_ends)?.count);
    assert_eq!(count_within(0), None);
    assert_eq!(count_within(5_000), Some(0));
    assert_eq!(sparse.count_solutions(2), 0);
}

/// Whether the classic search answered. If so, the general one must agree.
fn classic_search_agrees(board: &Board, limit: usize) -> bool {
    let Some(found) = classic::solutions(board, limit) else { return false };
    let expected = search::solutions_within(board, limit, u64::MAX).unwrap();
    assert_eq!(
        (found.count, found.first.is_some()),
        (expected.count, expected.count > 0),
        "{board}"
    );
    if let Some(solved) = found.first {
        assert!(solved.blanks().is_empty() && solved.repeats().is_empty(), "{board}");
        assert!(board.filled().iter().all(|cell| solved.get(cell) == board.get(cell)), "{board}");
    }
    true
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_classic_search_matches_the_general_one_near_puzzles(
        puzzle in any_puzzle(Shape::Classic),
        edits in prop::collection::vec((1..=81usize, 0..14usize), 12),
    ) {
        for start in [*puzzle.clues(), *puzzle.solution()] {
            prop_assert!(classic_search_agrees(&start, 2));
            let mut drifting = start;
            for &(cell, value) in &edits {
                let (mut edited, cell) = (start, Shape::Classic.cell(cell).unwrap());
                edited.set(cell, Digit::new(value));
                drifting.set(cell, None);
                prop_assert!(classic_search_agrees(&edited, 50));
                classic_search_agrees(&drifting, 50);
            }
        }
    }

    /// Dropping clues that repeat leaves boards whose contradictions, if any, are hidden.
    #[test]
    fn the_classic_search_matches_the_general_one_on_any_board(mut board in any_board(Shape::Classic)) {
        for cell in board.filled() {
            classic_search_agrees(&board, 3);
            if board.repeated().contains(cell) {
                board.set(cell, None);
            }
        }
        classic_search_agrees(&board, 3);
    }

    /// A puzzle with a clue or two changed has no solution, one, or a few.
    #[test]
    fn counts_match_the_naive_solver(
        puzzle in any_shape().prop_flat_map(any_puzzle),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize), 0..3),
    ) {
        let mut board = *puzzle.clues();
        let clues = Vec::from_iter(board.filled());
        for (which, value) in edits {
            board.set(*which.get(&clues), Digit::new(value).filter(|&d| board.shape().digits().contains(d)));
        }
        let expected = naive::solutions(&board, 10);
        prop_assert_eq!(board.count_solutions(10), expected.len());
        prop_assert!(expected.len() == 10 || board.any_solution().is_none_or(|one| expected.contains(&one)));
    }
}
