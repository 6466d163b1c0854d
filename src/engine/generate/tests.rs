use super::*;
use crate::rules::Shape;

/// Runs on both targets: a seed means the same puzzle in the command and on the page.
#[wasm_bindgen_test::wasm_bindgen_test(unsupported = test)]
fn a_seed_keeps_its_puzzle() {
    let deal =
        |shape| Generator::new(shape, Level::Expert, 31).puzzle().unwrap().clues().to_string();
    assert_eq!(
        Shape::MAIN.map(deal),
        [
            "4..5.31...19.7.5.6.......8..957.........6.........821..4.......2.6.3.75...34.7..1",
            "5...6..5.4.237.6......8.......1"
        ]
    );
}

#[wasm_bindgen_test::wasm_bindgen_test(unsupported = test)]
fn a_seed_keeps_its_master_puzzle() {
    let deal =
        |shape| Generator::new(shape, Level::Master, 31).puzzle().unwrap().clues().to_string();
    assert_eq!(
        Shape::MAIN.map(deal),
        [
            ".56.8.9.......1.2.7..9....3.8..29.3...4...2...9.16..8.4....3..2.6.2.......2.9.51.",
            ".....4..8.37...25..2....85...6."
        ]
    );
}

#[test]
fn easy_honeycombs_have_three_ways_in_and_are_ranked() {
    for seed in 0..50 {
        let puzzle = Generator::new(Shape::Honeycomb, Level::Easy, seed).puzzle().unwrap();
        let clues = *puzzle.clues();
        let game = crate::app::game::Game::new(puzzle);
        assert_eq!(
            (clues.filled().len(), game.level(), game.is_ranked()),
            (15, Some(Level::Easy), true)
        );
        assert!(ways_in(&clues.into()) >= 3, "{clues}");
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn puzzles_are_unique_finished_by_logic_and_at_their_level() {
    use crate::testing::naive;

    for (kind, level) in crate::testing::kinds_and_levels() {
        for seed in 0..if kind.is_bare() { 8 } else { 3 } {
            let puzzle = Generator::new(kind, level, seed).puzzle().unwrap();
            let sudoku = puzzle.sudoku();
            let clues = puzzle.clues();
            // Under pairs and sums the plain solver would take hours, so the proofs stand in.
            let start = if sudoku.tables().has_only_groups() { clues } else { puzzle.solution() };
            assert_eq!(naive::solutions(sudoku.with(*start), 2), [*puzzle.solution()]);
            let path = SolvePath::of(&puzzle, crate::engine::logic::Rating::MAX);
            assert_eq!((path.level(kind), Level::of(&puzzle)), (Some(level), level));
            assert_eq!(Kind::from(sudoku.variant()).name(), kind.name());

            let tuning = Tuning::of(kind, level);
            let filled = clues.filled();
            assert!((tuning.fewest_clues..=tuning.most_clues).contains(&filled.len()), "{sudoku}");
            let turned: CellSet = filled.iter().map(|cell| kind.shape().opposite(cell)).collect();
            assert!(!tuning.symmetric || turned == filled, "{sudoku}");
            let is_jigsaw = kind.name() == "jigsaw";
            let without = crate::testing::sudoku(&format!(
                "{clues}{}",
                if is_jigsaw { "_noboxes" } else { "" }
            ));
            assert_eq!(naive::solutions(without, 2).len() > 1, !kind.is_bare(), "{sudoku}");
            assert!(kind.name() != "killer" || level == Level::Easy || filled.is_empty());
        }
    }
}

#[test]
fn a_level_out_of_reach_takes_no_attempt() {
    assert_eq!(Generator::new(Shape::Square4, Level::Hard, 1).count(), 0);
    assert_eq!(crate::generate(Shape::Square5, Level::Easy, 1), None);
}

#[test]
fn a_puzzle_of_singles_is_easy() {
    for kind in [Kind::Classic, Kind::Honeycomb] {
        for seed in 0..10 {
            let puzzle = Generator::new(kind, Level::Easy, seed).of_singles().unwrap();
            assert_eq!(Level::of(&puzzle), Level::Easy, "{kind:?} {seed}");
        }
    }
}
