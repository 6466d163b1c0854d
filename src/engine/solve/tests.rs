use proptest::prelude::*;

use super::*;
use crate::rules::{Digit, Rule, Shape};
use crate::testing::naive;
use crate::testing::{any_board, any_puzzle, any_shape, any_variant_puzzle, board, seeded, sudoku};

/// The general search alone.
fn within(tables: &Tables, board: &Board, limit: usize, dead_ends: u64) -> Option<Solutions> {
    DepthFirstSearch::new(tables, board, State::new(board, tables), limit).run(tables, dead_ends)
}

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
    let count_within =
        |dead_ends| Some(within(Shape::Classic.tables(), &sparse, 2, dead_ends)?.count);
    assert_eq!(count_within(0), None);
    assert_eq!(count_within(5_000), Some(0));
    assert_eq!(sparse.count_solutions(2), 0);
}

#[test]
fn small_squares_have_their_known_counts() {
    let count = |line: &str| {
        let sudoku = sudoku(line);
        solutions(sudoku.tables(), sudoku.board(), usize::MAX).count
    };
    assert_eq!(count("................"), 288);
    assert_eq!(count("................_falling_rising"), 48);
    // 161,280 Latin squares of five, and 28,200,960 boards of six, each for one first row.
    assert_eq!(count(&format!("{:.<25}", "12345")), 161_280 / 120);
    assert_eq!(count(&format!("{:.<36}", "123456")), 28_200_960 / 720);
}

#[test]
fn the_classic_search_leaves_an_added_rule_to_the_general_one() {
    let clues = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    assert!(classic::solutions(Shape::Classic.tables(), &board(clues), 2).is_some());
    // Its one solution has a 4 in cells 3 and 17, and breaks each of these.
    for rule in ["antiknight", "falling", "extra.0317"] {
        let sudoku = sudoku(&format!("{clues}_{rule}"));
        assert!(classic::solutions(sudoku.tables(), sudoku.board(), 2).is_none());
        assert_eq!(Puzzle::new(sudoku), Err(PuzzleError::NoSolution), "{rule}");
    }
}

#[test]
fn a_digits_last_spot_is_found_in_the_thirty_third_group() {
    let window = |corner: usize| [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|cell| corner + cell);
    let windows = [11, 15, 47, 51].map(|corner| Rule::ExtraRegion { cells: window(corner).into() });
    let diagonals = [Rule::FallingDiagonal, Rule::RisingDiagonal];
    let variant = Variant::new(Shape::Classic, [&windows[..], &diagonals].concat()).unwrap();
    let tables = variant.tables();
    let digit = Digit::new(1).unwrap();
    let [.., last] = tables.complete_groups() else { panic!() };
    assert_eq!(tables.complete_groups().len(), 33);

    let mut state = state::State::new(&Board::empty(Shape::Classic), tables).unwrap();
    let spot = last.cells.first().unwrap();
    state.places[digit.index()] -= last.cells.without(spot);
    assert!(state.settle(tables).is_ok());
    assert_eq!(tables.cells() - state.open, crate::rules::CellSet::of(spot));
}

fn answer(line: &str, effort: Effort) -> Result<Puzzle, PuzzleError> {
    Puzzle::prove(sudoku(line.trim()), effort, &|| true)
}

#[test]
fn drafts_that_defeat_depth_first_search_take_little_effort() {
    let jigsaw = include_str!("../../../tests/drafts/jigsaw.txt");
    let switches = include_str!("../../../tests/drafts/knight-king-diagonals.txt");
    assert_eq!(answer(jigsaw, Effort(1)), Err(PuzzleError::NoSolution));
    assert_eq!(answer(switches, Effort(1)), Err(PuzzleError::NoSolution));
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let line = include_str!("../../../tests/drafts/little-killers.txt");
    assert_eq!(answer(line, Effort(0)), Err(PuzzleError::GaveUp));
    assert_eq!(
        Puzzle::prove(sudoku(line.trim()), Effort::DEFAULT, &|| false),
        Err(PuzzleError::GaveUp)
    );
    let puzzle = answer(line, Effort(3)).unwrap();
    assert_eq!(naive::solutions(puzzle.sudoku().with(*puzzle.solution()), 1).len(), 1);
}

/// Whether the classic search answered. If so, the general one must agree.
fn classic_search_agrees(board: &Board, limit: usize) -> bool {
    let Some(found) = classic::solutions(Shape::Classic.tables(), board, limit) else {
        return false;
    };
    let expected = within(Shape::Classic.tables(), board, limit, u64::MAX).unwrap();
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
                let mut edited = start;
                let cell = Shape::Classic.cell(cell).unwrap();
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

}

proptest! {
    #![proptest_config(seeded(600))]

    /// A puzzle with a clue or two changed has no solution, one, or a few.
    #[test]
    fn counts_match_the_naive_solver(
        puzzle in prop_oneof![1 => any_shape().prop_flat_map(any_puzzle), 5 => any_variant_puzzle(&[Shape::Square4, Shape::Square5, Shape::Square6, Shape::Honeycomb])],
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize), 0..3),
    ) {
        let mut board = *puzzle.clues();
        let clues: Vec<_> = board.filled().iter().chain([crate::rules::Cell::FIRST]).collect();
        for (which, value) in edits {
            board.set(*which.get(&clues), Digit::new(value).filter(|&d| board.shape().digits().contains(d)));
        }
        let expected = naive::solutions(puzzle.sudoku().with(board), 10);
        let found = solutions(puzzle.sudoku().tables(), &board, 10);
        prop_assert_eq!(found.count, expected.len());
        prop_assert!(expected.len() == 10 || found.first.is_none_or(|one| expected.contains(&one)));
    }
}
