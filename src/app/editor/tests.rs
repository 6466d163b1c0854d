use proptest::prelude::*;

use super::*;
use crate::app::jobs::Job;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::{Effort, Puzzle, PuzzleError};
use crate::rules::Kind;
use crate::testing::naive::solutions;
use crate::testing::sudoku;
use crate::testing::{any_puzzle, any_shape, board, seeded};

fn findings(clues: Board) -> Findings {
    advised(clues.into()).findings().unwrap().clone()
}

fn with(mut board: Board, cell: Cell, digit: Option<Digit>) -> Board {
    board.set(cell, digit);
    board
}

/// A puzzle as a setter might leave it: with clues dropped, added from its solution, or mistyped.
fn any_draft() -> impl Strategy<Value = Board> {
    let edits = prop::collection::vec(
        (any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..3u8),
        0..3,
    );
    (any_shape().prop_flat_map(any_puzzle), edits).prop_map(|(puzzle, edits)| {
        let mut clues = *puzzle.clues();
        for (which, digit, kind) in edits {
            let cells = if kind == 0 { clues.blanks() } else { clues.filled() };
            let cells: Vec<Cell> = cells.iter().collect();
            let cell = *which.get(&cells);
            let allowed: Vec<_> = clues.allowed(cell).iter().map(Some).chain([None]).collect();
            let written = match kind {
                0 => puzzle.solution().get(cell),
                1 => None,
                _ => *digit.get(&allowed),
            };
            clues.set(cell, written);
        }
        clues
    })
}

#[test]
fn edits_are_undone_and_symmetry_pairs_them() {
    let mut draft = Draft { symmetric: true, ..Draft::new(board(&format!("1{:.>30}", 2))) };
    let [first, second] = [1, 2].map(|number| draft.clues().shape().cell(number).unwrap());
    draft.set(second, Digit::new(3));
    assert_eq!(draft.unpaired().only().map(Cell::number), Some(30));
    draft.set(first, None);
    assert_eq!(draft.clues().filled(), CellSet::of(second));
    for step in [Draft::undo, Draft::undo, Draft::undo, Draft::redo] {
        step(&mut draft);
    }
    assert_eq!((draft.clues().filled().len(), draft.can_undo(), draft.can_redo()), (3, true, true));
}

#[test]
fn undo_reaches_a_replaced_draft_however_many_edits_follow() {
    let first = board(&format!("{:.<31}", 123));
    let linked = board(&format!("{:.>31}", 456));
    let mut draft = Draft::new(first);
    draft.replace(linked);
    for turn in 0..1000 {
        draft.set(Cell::FIRST, Digit::new(turn % 8 + 1));
    }
    assert!(draft.history().0.len() <= SINGLE_EDITS + 2);
    let last = draft.clues();
    while draft.can_undo() {
        draft.undo();
    }
    assert_eq!(draft.clues(), first);
    draft.replace(linked);
    assert_eq!(draft.history().0, [last, first, linked].map(|clues| clues.to_string()));
}

#[test]
fn an_empty_board_gets_advice_and_a_repeat_comes_first() {
    let found = findings(board(&".".repeat(81)));
    assert!(
        matches!(found, Findings::Several { count: MOST_COUNTED, undecided, best: Some(_) } if undecided.len() == 81)
    );
    assert!(matches!(findings(board(&format!("{:.<31}", 11))), Findings::Repeats));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_claim_holds_by_the_plain_solver(clues in any_draft()) {
        let all = solutions(clues, 300);
        let count_with = |cell, digit| solutions(with(clues, cell, digit), 2).len();
        prop_assume!(all.len() < 300);
        prop_assert_eq!(Advice::new(clues).solutions(), ["none", "one", "multiple"][all.len().min(2)]);
        match findings(clues) {
            Findings::Pending => prop_assert!(false, "a plain board is counted at once"),
            Findings::Repeats => prop_assert!(!clues.repeats().is_empty()),
            Findings::Unsolvable { suspects, likeliest, .. } => {
                prop_assert_eq!(suspects, clues.filled().filter(|cell| count_with(cell, None) > 0));
                let has_mending_digit = |cell| clues.allowed(cell).iter().any(|digit| count_with(cell, Some(digit)) == 1);
                prop_assert_eq!(likeliest, suspects.filter(has_mending_digit));
            }
            Findings::Several { count, undecided, best } => {
                let differs = |cell| all.iter().any(|solution| solution.get(cell) != all[0].get(cell));
                prop_assert_eq!(count, all.len());
                prop_assert_eq!(undecided, clues.blanks().filter(differs));
                let left = |cell, digit| all.iter().filter(|solution| solution.get(cell) == digit).count();
                let fewest = all.iter().flat_map(|solution| undecided.iter().map(|cell| left(cell, solution.get(cell)))).min();
                prop_assert_eq!(best.map(|(_, claimed)| claimed), fewest);
                prop_assert_eq!(best.map(|(clue, _)| left(clue.cell, Some(clue.digit))), fewest);
            }
            Findings::One { puzzle, needless, .. } => {
                prop_assert_eq!((*puzzle.solution(), needless), (all[0], clues.filled().filter(|cell| count_with(cell, None) == 1)));
            }
        }
    }

    #[test]
    fn making_it_unique_keeps_the_clues(start in any_draft(), kept in 0..40usize, symmetric: bool, seed: u64) {
        let mut clues = start;
        for cell in start.filled().iter().skip(kept) {
            clues.set(cell, None);
        }
        let mut draft = Draft { symmetric, ..Draft::new(clues) };
        if let Some(puzzle) = Generator::around(&clues.into(), symmetric, None, seed) {
            draft.replace(puzzle.sudoku());
        }
        prop_assert!(clues.filled().iter().all(|cell| draft.clues().get(cell) == clues.get(cell)));
        match clues.count_solutions(2) {
            0 => prop_assert_eq!(draft.clues(), clues),
            count => {
                prop_assert_eq!((solutions(draft.clues(), 2).len(), draft.unpaired()), (1, CellSet::EMPTY));
                prop_assert!(count == 2 || symmetric || draft.clues() == clues);
            }
        }
    }
}

fn advised(draft: Sudoku) -> Advice {
    Advice::new(draft).run(&|| true)
}

#[test]
fn a_mistyped_sum_is_found_in_its_cage() {
    let killer = Generator::new(Kind::Killer, Level::Medium, 1).puzzle().unwrap();
    let line = killer.sudoku().to_string();
    let cage = killer.variant().rules().last().unwrap();
    assert_eq!(advised(sudoku(&line)).solutions(), "one");

    let advice = advised(sudoku(&format!(
        "{}.{}",
        line.rsplit_once('.').unwrap().0,
        cage.cage_sum().unwrap() + 1
    )));
    assert_eq!(advice.wrong_total(), Some([406, 405]));
    let expected = cage.reach(killer.sudoku().shape());
    assert!(
        matches!(advice.findings(), Some(Findings::Unsolvable { rules, .. }) if expected.is_subset(*rules))
    );
}

#[test]
fn clues_are_added_under_rules_up_to_the_level_asked() {
    let draft = sudoku(&format!("{:.<81}_thermo.0102031221_thermo.6061626372", ""));
    assert!(matches!(
        advised(draft.clone()).findings(),
        Some(Findings::Several { best: Some(_), .. })
    ));
    let puzzle = Generator::around(&draft, false, Some(Level::Easy), 1).unwrap();
    assert_eq!((puzzle.variant(), Level::of(&puzzle)), (draft.variant(), Level::Easy));
    assert_eq!(advised(puzzle.sudoku().clone()).solutions(), "one");
}

/// The hard killer of seed 5, without ten of its cages.
fn loose_killer() -> Sudoku {
    let killer = Generator::new(Kind::Killer, Level::Hard, 5).puzzle().unwrap();
    let rules = killer.variant().rules()[10..].to_vec();
    Sudoku::new(
        crate::rules::Variant::new(killer.sudoku().shape(), rules).unwrap(),
        *killer.clues(),
    )
}

#[test]
fn only_a_clue_that_leaves_a_solution_is_suggested() {
    let draft = loose_killer();
    let is_possible = |cell, digit| {
        let changed = draft.with(with(*draft.board(), cell, Some(digit)));
        matches!(Puzzle::new(changed), Ok(_) | Err(PuzzleError::SeveralSolutions))
    };
    // With no effort, each search that takes more than one turn is given up.
    for effort in [Effort(0), Effort(1), Effort::DEFAULT] {
        let advice = Advice::with_effort(draft.clone(), effort).run(&|| true);
        let Some(&Findings::Several { undecided, best, .. }) = advice.findings() else {
            assert_eq!((advice.solutions(), effort), ("unknown", Effort(0)));
            continue;
        };
        assert!(best.is_none_or(|(clue, _)| is_possible(clue.cell, clue.digit)));
        for cell in undecided {
            assert!(draft.tables().digits().filter(|digit| is_possible(cell, digit)).len() > 1);
        }
        if effort == Effort::DEFAULT {
            assert!(best.is_some() && !advice.is_partial());
        }
    }
}

#[test]
fn stopped_advice_claims_nothing_that_it_has_not_found() {
    let said = |advice: &Advice| crate::words::editor::advice(advice).plain_english();
    let mut counting = Advice::new(loose_killer());
    counting.stop();
    assert_eq!(said(&counting), "The search stopped before it knew how many solutions there are.");
    assert!(!counting.with_more_effort().is_partial());

    let incomplete = "The search stopped early, so this advice may be incomplete.";
    for (line, verdict) in [
        ("5........17.....2.2......4.86.6".to_owned(), "One solution."),
        (format!("{:.<81}", "12345678.........9"), "No solution."),
        (format!("{:.<81}", "1"), "Several solutions."),
    ] {
        let mut advice = Advice::new(board(&line));
        advice.stop();
        assert_eq!(said(&advice), format!("{verdict} {incomplete}"));
    }
}
