//! Every step that the command prints is proven by its `because`.

use serde_json::{Value, json};

use crate::checker::Checker;
use crate::{PUZZLE, json_lines, sudoku};

/// The values that an option takes, as the command lists them when it refuses another.
pub fn choices(args: &[&str]) -> Vec<String> {
    let errors = sudoku(&[args, &["?"]].concat(), "").errors;
    let list = errors.split_once("possible values: ").unwrap().1.split_once(']').unwrap().0;
    list.split(',').map(|name| name.trim().into()).collect()
}

pub fn generate(board: &str, level: &str, count: &str) -> String {
    sudoku(&["generate", "--board", board, "--level", level, "--count", count, "--seed", "1"], "")
        .out
}

pub fn steps(answer: &Value) -> &[Value] {
    answer["steps"].as_array().unwrap()
}

/// Checks the steps of an answer in turn, and returns the position before each.
pub fn follow(start: &str, answer: &Value) -> Vec<Checker> {
    let (mut checker, mut before) = (Checker::new(start), Vec::new());
    for step in steps(answer) {
        assert_eq!(checker.check(step), Ok(()), "{start}: {step}");
        before.push(checker.clone());
        checker.apply(step);
    }
    assert!(answer["solved"] == false || checker.is_solved(), "{start}");
    before
}

fn rate(puzzles: &str) -> Vec<Value> {
    let run = sudoku(&["rate", "--json"], puzzles);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    json_lines(&run.out)
}

fn follow_rated(rated: &Value) -> Vec<Checker> {
    follow(rated["puzzle"].as_str().unwrap(), rated)
}

#[test]
fn generated_puzzles_are_proven_at_every_level() {
    for board in choices(&["generate", "--board"]) {
        for level in choices(&["generate", "--level"]) {
            let all = rate(&generate(&board, &level, "8"));
            assert_eq!(all.len(), 8);
            for rated in &all {
                assert_eq!(rated["level"], level);
                follow_rated(rated);
            }
        }
    }
}

#[test]
fn every_instance_of_a_technique_is_proven() {
    let mut positions =
        Vec::from_iter(generate("honeycomb", "expert", "4").lines().map(Into::into));
    for rated in rate(&generate("classic", "expert", "6")) {
        let hard = follow_rated(&rated).into_iter().zip(steps(&rated));
        let hard = hard.filter(|(_, step)| step["rating"].as_f64() > Some(4.0));
        positions.extend(hard.map(|(checker, _)| checker.line()).take(2));
    }
    let mut found = 0;
    for technique in choices(&["explain", "--technique"]) {
        let run = sudoku(&["explain", "--json", "--technique", &technique], positions.join("\n"));
        let answers = json_lines(&run.out);
        assert_eq!((run.status, answers.len()), (0, positions.len()));
        for (position, answer) in positions.iter().zip(&answers) {
            let checker = Checker::new(position);
            for step in steps(answer) {
                assert_eq!(step["technique"], technique);
                assert_eq!(checker.check(step), Ok(()), "{position}: {step}");
            }
        }
        found += usize::from(answers.iter().any(|answer| !steps(answer).is_empty()));
    }
    assert!(found >= 15, "only {found} techniques were found");
}

#[test]
fn a_step_fails_the_check_without_any_one_of_its_facts() {
    let puzzles = generate("classic", "hard", "8") + &generate("honeycomb", "expert", "8");
    let mut largest = 0;
    for rated in rate(&puzzles) {
        for (checker, step) in follow_rated(&rated).iter().zip(steps(&rated)) {
            let size = step["because"].as_array().unwrap().len();
            for index in (0..size).filter(|_| step["assumes_unique"] != true) {
                let mut weaker = step.clone();
                weaker["because"].as_array_mut().unwrap().remove(index);
                assert!(checker.check(&weaker).is_err(), "{}: {weaker}", rated["puzzle"]);
                largest = largest.max(size);
            }
        }
    }
    assert!(largest >= 4);
}

#[test]
fn a_fact_about_part_of_a_group_fails_the_check() {
    let mut step = steps(&rate(PUZZLE)[0])[0].clone();
    step["because"][0]["cells"] = json!([step["place"][0]["cell"]]);
    assert!(Checker::new(PUZZLE).check(&step).unwrap_err().contains("no complete group"));
}

#[test]
#[ignore = "needs a file of puzzles, named in PUZZLES"]
fn a_file_of_puzzles_is_proven() {
    let all = rate(&std::fs::read_to_string(std::env::var("PUZZLES").unwrap()).unwrap());
    let count: usize = all.iter().map(|rated| follow_rated(rated).len()).sum();
    let solved = all.iter().filter(|rated| rated["solved"] == true).count();
    println!("{count} steps checked in {} puzzles, of which {solved} are solved", all.len());
    assert!(count > 0);
}
