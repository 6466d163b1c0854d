//! A stated solution is compared with its puzzle, wherever it stands.

use serde_json::{Value, json};

use super::*;
use crate::formats::about::About;
use crate::formats::fpuzzles;
use crate::rules::RuleKind;
use crate::testing::sudoku;
use ImportErrorKind::{
    SolutionBreaksRule, SolutionDisagrees, StraySolution, UnreadableSolution, UntoldRule,
};

const THERMO: &str = ".2.4.4.221434321_thermo.0102";
const RISING: &str = "1234341221434321";
const FALLING: &str = "3214143221434321";

fn thermo_with(change: impl Fn(&mut Value)) -> String {
    let mut puzzle = fpuzzles::write(&sudoku(THERMO), &About::default(), None).unwrap();
    change(&mut puzzle);
    puzzle.to_string()
}

/// The ways to state a solution for the thermometer puzzle.
fn thermo_texts(solution: &str) -> Vec<String> {
    let digits: Vec<_> = solution.bytes().map(|digit| digit - b'0').collect();
    let strings: Vec<_> = solution.chars().map(String::from).collect();
    let in_cage = json!([{"cells": ["R1C1"], "value": format!("solution: {solution}")}]);
    let link = fpuzzles::link(&serde_json::from_str(&thermo_with(|_| ())).unwrap());
    vec![
        thermo_with(|puzzle| puzzle["solution"] = json!(digits)),
        thermo_with(|puzzle| puzzle["solution"] = json!(strings)),
        thermo_with(|puzzle| puzzle["solution"] = json!(digits.chunks(4).collect::<Vec<_>>())),
        thermo_with(|puzzle| puzzle["solution"] = json!(solution)),
        thermo_with(|puzzle| puzzle["solution"] = json!(strings.join(","))),
        thermo_with(|puzzle| puzzle["solution"] = json!(format!("{:?<16}", &solution[..1]))),
        thermo_with(|puzzle| puzzle["metadata"] = json!({"solution": solution})),
        thermo_with(|puzzle| puzzle["cage"] = in_cage.clone()),
        thermo_with(|puzzle| puzzle["killercage"] = in_cage.clone()),
        thermo_with(|puzzle| {
            for (index, digit) in digits.iter().enumerate() {
                puzzle["grid"][index / 4][index % 4]["value"] = json!(digit);
            }
        }),
        format!("{THERMO},{solution}"),
        format!("{THERMO}\n{solution}"),
        format!("{link}\t{solution}"),
        format!(r#"{{"link": "{link}", "solution": "{solution}"}}"#),
        format!(r#"{{"puzzle": {}, "solution": "{solution}"}}"#, thermo_with(|_| ())),
    ]
}

#[test]
fn a_solution_that_keeps_the_rules_does_not_show() {
    for text in thermo_texts(RISING) {
        assert_eq!(import(&text), [Ok(sudoku(THERMO).into())], "{text}");
    }
}

#[test]
fn a_solution_that_breaks_a_rule_refuses_the_puzzle() {
    for text in thermo_texts(FALLING) {
        let blamed = if text.contains("???") { None } else { Some(RuleKind::Thermometer) };
        assert_eq!(kinds(&text), [Err(SolutionBreaksRule(blamed))], "{text}");
    }
}

#[test]
fn a_solution_that_states_nothing_is_passed_over_and_a_spoilt_one_is_not() {
    for nothing in [json!([]), json!(""), json!(vec![0; 16]), json!(null), json!("see the video")] {
        let text = thermo_with(|puzzle| puzzle["solution"] = nothing.clone());
        assert_eq!(kinds(&text), [Ok(THERMO.into())], "{text}");
    }
    for spoilt in [&RISING[1..], &RISING.replace('4', "7")] {
        let text = thermo_with(|puzzle| puzzle["solution"] = json!(spoilt));
        assert_eq!(kinds(&text), [Err(UnreadableSolution)], "{text}");
    }
}

#[test]
fn words_with_a_solution_that_is_one_of_several_stand_for_a_rule() {
    let text = thermo_with(|puzzle| {
        puzzle["thermometer"] = json!([{"lines": [["R3C2", "R3C3"]]}]);
        puzzle["ruleset"] = json!("The first row rises too.");
        puzzle["solution"] = json!(RISING);
    });
    assert_eq!(kinds(&text), [Err(UntoldRule)]);
}

fn classic_texts(solution: &str) -> Vec<String> {
    vec![
        format!("puzzle,solution\n{A},{solution}"),
        format!("{A}:1:{solution}"),
        format!("{A}\n{solution}"),
        format!("{}Solution: {solution}", grid(A)),
        format!("{}\nSolution\n{}", grid(A), grid(solution)),
        format!("[Puzzle]\n{}[Solution]\n{}", grid(A), grid(solution)),
        format!(r#"{{"puzzle": "{A}", "solution": "{solution}"}}"#),
        format!("{{solution: {{grid: '{solution}'}}, puzzle: {{grid: '{A}'}}}}"),
        format!(r#"[["{A}", "{solution}"]]"#),
        format!("puzzle = ['{A}']\nsolution = ['{solution}']"),
        format!("<opensudoku><game data='{A}' solution='{solution}'/></opensudoku>"),
        format!("<game data='{A}'><solution>{solution}</solution></game>"),
    ]
}

#[test]
fn a_classic_puzzle_is_compared_too() {
    for text in classic_texts(SOLVED) {
        assert_eq!(kinds(&text), [Ok(A.into())], "{text}");
    }
    // The third and fourth cells are blanks, and the first two are clues.
    for text in classic_texts(&SOLVED.replacen("5346", "5364", 1)) {
        assert_eq!(kinds(&text), [Err(SolutionBreaksRule(None))], "{text}");
    }
    for text in classic_texts(&SOLVED.replacen("53", "35", 1)) {
        assert_eq!(kinds(&text), [Err(SolutionDisagrees { cell: 1 })], "{text}");
    }
}

#[test]
fn each_solution_in_a_list_must_solve_a_puzzle() {
    let wrong = SOLVED.replacen("5346", "5364", 1);
    assert_eq!(
        kinds(&format!("{A}\n{B}\n\nSolutions\n{wrong}")),
        [Ok(A.into()), Ok(B.into()), Err(StraySolution)]
    );
    assert_eq!(
        kinds(&format!(r#"{{"puzzles": ["{A}", "{B}"], "solutions": ["{SOLVED}", "{SOLVED}"]}}"#)),
        [Ok(A.into()), Err(SolutionDisagrees { cell: 1 })]
    );
}

#[test]
fn an_unrelated_full_board_and_a_players_attempt_are_no_solutions() {
    let unrelated: String = SOLVED.chars().rev().collect();
    assert_eq!(kinds(&format!("{A}\n{unrelated}")), [Ok(A.into()), Ok(unrelated)]);
    let attempt = SOLVED.replacen("5346", "5364", 1);
    assert_eq!(kinds(&format!("{}\n{}", grid(A), grid(&attempt))), [Ok(A.into())]);
}
