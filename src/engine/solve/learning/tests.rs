use proptest::prelude::*;

use super::LearningSearch;
use crate::engine::solve::state::State;
use crate::engine::solve::{Solutions, solutions_within};
use crate::rules::{Cell, Digit, Shape, Sudoku};
use crate::testing::{any_variant_puzzle, naive, seeded, sudoku};

/// By this search alone, with many pauses.
fn solutions(sudoku: &Sudoku, limit: usize) -> Solutions {
    let Some(start) = State::new(sudoku.board(), sudoku.tables()) else {
        return Solutions::default();
    };
    let mut search = LearningSearch::new(sudoku.tables(), sudoku.board(), &start, limit).unwrap();
    loop {
        if let Some(found) = search.run(sudoku.tables(), 500) {
            return found;
        }
    }
}

#[test]
fn renamings_of_unused_digits_are_counted() {
    let count = |line: &str| solutions(&sudoku(line), usize::MAX).count;
    assert_eq!(count("................"), 288);
    assert_eq!(count("1..............."), 288 / 4);
    assert_eq!(count("................_falling_rising"), 48);
    assert_eq!(count("................_odd.01"), 288 / 2);
    assert_eq!(count(&".".repeat(25)), 161_280);
}

/// This takes enough dead ends for clauses to be forgotten several times.
#[test]
fn a_long_count_matches_the_depth_first_search() {
    let draft = sudoku(&format!("{:.<36}_nonconsecutive_noboxes", ""));
    let expected = solutions_within(draft.tables(), draft.board(), usize::MAX, u64::MAX).unwrap();
    assert!(expected.count > 100);
    assert_eq!(solutions(&draft, usize::MAX).count, expected.count);
}

proptest! {
    #![proptest_config(seeded(400))]

    /// A puzzle with a clue or two changed has no solution, one, or a few.
    #[test]
    fn counts_match_the_naive_solver(
        puzzle in any_variant_puzzle(&[Shape::Square4, Shape::Square5, Shape::Square6, Shape::Honeycomb]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize), 0..3),
    ) {
        let mut board = *puzzle.clues();
        let clues: Vec<_> = board.filled().iter().chain([Cell::FIRST]).collect();
        for (which, value) in edits {
            let digit = Digit::new(value).filter(|&digit| board.shape().digits().contains(digit));
            board.set(*which.get(&clues), digit);
        }
        let draft = puzzle.sudoku().with(board);
        let found = solutions(&draft, 10);
        prop_assert_eq!(found.count, naive::solutions(draft.clone(), 10).len());
        prop_assert!(found.first.is_none_or(|solution| draft.is_solved_by(&solution)));
    }
}
