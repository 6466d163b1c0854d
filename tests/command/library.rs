//! The crate's `Sudoku`, compared with the command.

use honeycomb_sudoku::{BuildError, Kind, Language, Level, PuzzleError, Rule, Shape, Sudoku};
use serde_json::json;

use crate::proofs::generate;
use crate::{json_lines, sudoku};

#[test]
fn every_kind_is_dealt_solved_rated_and_explained_as_the_command_does() {
    for kind in Kind::all() {
        let puzzle = Sudoku::generate(kind, Level::Easy, 1).unwrap();
        let line = generate(kind.name(), "easy", "1");
        assert_eq!(puzzle.to_string(), line.trim());
        assert_eq!(line.parse(), Ok(puzzle.clone()));
        assert_eq!(puzzle.kind(), Some(kind));

        let clues: Vec<u8> = puzzle.clues().cells().map(|cell| cell.unwrap_or(0)).collect();
        assert_eq!(Sudoku::new(kind.shape(), &clues, puzzle.rules().to_vec()), Ok(puzzle.clone()));

        let answer = |args: &[&str]| sudoku(args, line.as_str()).out;
        assert_eq!(puzzle.solve().unwrap().to_string(), answer(&["solve"]).trim());
        assert_eq!(puzzle.count_solutions(5), Ok(1));
        let analysis = puzzle.rate().unwrap();
        let rated = &json_lines(&answer(&["rate", "--json"]))[0];
        assert_eq!(json!(analysis.rating), rated["rating"]);
        assert_eq!(json!(analysis.steps), rated["steps"]);
        let hints = puzzle.explain(Language::English, None).unwrap();
        assert_eq!(json!(hints), json_lines(&answer(&["explain", "--json"]))[0]["steps"]);
    }
}

#[test]
fn a_search_beyond_the_effort_says_that_it_gave_up() {
    let hard: Sudoku = include_str!("../drafts/little-killers.txt").parse().unwrap();
    let hard = hard.with_effort(0);
    assert_eq!(hard.solve(), Err(PuzzleError::GaveUp));
    assert_eq!(hard.count_solutions(2), Err(PuzzleError::GaveUp));
    assert_eq!(hard.rate(), Err(PuzzleError::GaveUp));
}

#[test]
fn what_does_not_fit_the_shape_is_refused_by_its_cause() {
    let with_clues = |clues: &[u8]| Sudoku::new(Shape::Square4, clues, []).unwrap_err();
    assert_eq!(with_clues(&[0; 81]), BuildError::CellCount { found: 81, expected: 16 });
    assert_eq!(with_clues(&[5; 16]), BuildError::HighClue { cell: 1, highest: 4 });

    let cage = |cells: &[usize]| Rule::Cage { cells: cells.to_vec(), sum: None };
    let rule = "cage";
    for (rules, error) in [
        (vec![cage(&[0])], BuildError::OffBoard { rule, cell: 0 }),
        (vec![cage(&[])], BuildError::BadDetails { rule, cell: None }),
        (vec![cage(&[2, 2])], BuildError::CellTwice { rule, cell: 2 }),
        (vec![cage(&[1, 2]), cage(&[2, 3])], BuildError::Overlap { rule, cell: 2 }),
        (
            vec![cage(&(1..=9).collect::<Vec<_>>())],
            BuildError::GroupSize { rule, cell: 1, size: 9 },
        ),
        (vec![Rule::AntiKing], BuildError::NeedsSquare { rule: "antiking" }),
        (vec![Rule::NoXv; 501], BuildError::TooManyRules),
    ] {
        assert_eq!(Sudoku::new(Shape::Honeycomb, &[0; 31], rules), Err(error));
    }
}
