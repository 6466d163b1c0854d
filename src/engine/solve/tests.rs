use proptest::prelude::*;

use super::*;
use crate::rules::{Digit, Shape};
use crate::testing::naive;
use crate::testing::{any_puzzle, any_shape, board, seeded};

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

proptest! {
    #![proptest_config(seeded(120))]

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
