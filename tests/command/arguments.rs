//! The checker follows the setters' arguments: in hints, and in every instance under mixes of rules.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::checker::Checker;
use crate::mixes::mixed_puzzles;
use crate::proofs::{follow, rate, steps};
use crate::{json_lines, sudoku};

/// The lessons' puzzles, each after the name of the argument that it was made for.
const LESSONS: &str = include_str!("../../src/app/learn/argument_puzzles.txt");

/// A program that checks a step by trying every choice must not be given more facts than this.
const MOST_FACTS: usize = 16;

fn lessons() -> impl Iterator<Item = (&'static str, &'static str)> {
    LESSONS.lines().map(|entry| entry.split_once(' ').unwrap())
}

pub fn argument_names() -> BTreeSet<&'static str> {
    lessons().map(|(name, _)| name).collect()
}

fn explained(args: &[&str], puzzles: &[String]) -> Vec<Value> {
    let run = sudoku(&[&["explain", "--json"], args].concat(), puzzles.join("\n"));
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    json_lines(&run.out)
}

#[test]
fn hints_use_every_argument_and_ratings_use_none() {
    let puzzles: Vec<String> = lessons().step_by(2).map(|(_, puzzle)| puzzle.into()).collect();
    let mut used = BTreeSet::new();
    for (puzzle, answer) in puzzles.iter().zip(explained(&[], &puzzles)) {
        follow(puzzle, &answer);
        assert_eq!(answer["solved"], true, "{puzzle}");
        used.extend(
            steps(&answer).iter().map(|step| step["technique"].as_str().unwrap().to_owned()),
        );
    }
    assert!(argument_names().iter().all(|&name| used.contains(name)), "{used:?}");
    assert!(!used.iter().any(|name| name.contains("forcing")), "{used:?}");
    for rated in rate(&puzzles.join("\n")) {
        let is_argument =
            |step: &Value| argument_names().contains(step["technique"].as_str().unwrap());
        assert!(!steps(&rated).iter().any(is_argument));
    }
}

#[test]
fn every_instance_of_an_argument_is_proven_under_mixes_of_rules() {
    let mut puzzles = mixed_puzzles(0..40);
    for (puzzle, answer) in puzzles.iter().zip(explained(&[], &puzzles)) {
        follow(puzzle, &answer);
    }
    puzzles.extend(lessons().step_by(3).map(|(_, puzzle)| puzzle.into()));
    let mut found = BTreeSet::new();
    for name in argument_names() {
        for (puzzle, answer) in puzzles.iter().zip(explained(&["--technique", name], &puzzles)) {
            let checker = Checker::new(puzzle);
            for step in steps(&answer) {
                assert_eq!(checker.check(step), Ok(()), "{puzzle}: {step}");
                assert!(step["because"].as_array().unwrap().len() <= MOST_FACTS, "{step}");
                found.insert(name);
            }
        }
    }
    assert_eq!(found, argument_names());
}

#[test]
fn a_repeated_digit_needs_the_whole_rule_of_its_quadruple() {
    let (_, puzzle) = lessons().find(|&(name, _)| name == "repeated_digit").unwrap();
    let answer = &explained(&["--technique", "repeated_digit"], &[puzzle.into()])[0];
    let mut step = steps(answer)[0].clone();
    let rule = step["because"][0]["rule"].as_str().unwrap().to_owned();
    assert!(puzzle.split('_').any(|text| text == rule), "{rule}");
    step["because"][0]["rule"] = json!(rule.rsplit_once('.').unwrap().0);
    assert!(Checker::new(puzzle).check(&step).unwrap_err().contains("no rule"));
}

#[test]
fn no_puzzle_is_dealt_for_an_argument() {
    let run = sudoku(&["generate", "--board", "kropki", "--technique", "squeeze"], "");
    assert!(run.status != 0 && run.errors.contains("only hints use it"), "{}", run.errors);
}
