//! `explain`, on puzzles and on positions.

use serde_json::{Value, json};

use crate::proofs::{choices, follow, generate, steps};
use crate::{PUZZLE, SOLUTION, json_lines, sudoku};

fn explain(args: &[&str], input: &str) -> String {
    let run = sudoku(&[&["explain"], args].concat(), input);
    assert_eq!((run.status, run.errors.as_str()), (0, ""), "{args:?} {input}");
    run.out
}

fn answer(args: &[&str], input: &str) -> Value {
    json_lines(&explain(&[&["--json"], args].concat(), input)).remove(0)
}

/// A line of 729 with the candidates that `keeps` keeps. Cells count from 1.
fn position(keeps: impl Fn(usize, char) -> bool) -> String {
    let slot = |cell, digit| if keeps(cell, digit) { digit } else { '.' };
    (1..=81).flat_map(|cell| ('1'..='9').map(move |digit| slot(cell, digit))).collect()
}

#[test]
fn hints_come_with_the_puzzles_own_rating() {
    let dealt = generate("honeycomb", "expert", "1") + &generate("killer", "hard", "2");
    let puzzles = format!("{PUZZLE}\n{:.<81}\n{dealt}", "");
    let mut explained = json_lines(&explain(&["--json"], &puzzles));
    let mut rated = json_lines(&sudoku(&["rate", "--json"], puzzles).out);
    for answer in explained.iter_mut().chain(&mut rated) {
        assert!(answer.as_object_mut().unwrap().remove("steps").is_some());
    }
    assert_eq!(explained, rated);
}

#[test]
fn the_words_number_each_step_and_end_with_the_solution() {
    let count = steps(&answer(&[], PUZZLE)).len();
    for (language, ending) in [("en", "Solution"), ("fa", "پاسخ"), ("ar", "الحل")] {
        let words = explain(&["--lang", language], PUZZLE);
        let lines: Vec<&str> = words.lines().filter(|line| !line.starts_with(' ')).collect();
        assert_eq!((lines[0], lines.len()), (PUZZLE, count + 2));
        assert!((1..=count).all(|number| lines[number].starts_with(&format!("{number}. "))));
        assert_eq!(lines[count + 1], format!("{ending}: {SOLUTION}"));
        assert_eq!(words.contains("Hidden single"), language == "en");
    }
}

#[test]
fn a_position_is_explained_from_its_candidates() {
    let puzzle = generate("classic", "expert", "1");
    let whole = answer(&[], &puzzle);
    let before = follow(puzzle.trim(), &whole);
    let first = steps(&whole).iter().position(|step| step["place"] == json!([])).unwrap();
    let line = before[first + 1].line();
    let rest = answer(&[], &line);
    follow(&line, &rest);
    assert_eq!(rest["solved"], true);
    assert!(!steps(&rest).contains(&steps(&whole)[first]));
}

#[test]
fn it_is_the_solutions_within_the_candidates_that_count() {
    // Only the 1s are filled, and they rule out every other cell's one wrong candidate.
    let right = |cell: usize| char::from(SOLUTION.as_bytes()[cell - 1]);
    let tight = position(|cell, digit| digit == right(cell) || digit == '1');
    assert_eq!(sudoku(&["solve"], &*tight).out, "multiple\n");
    assert!(explain(&[], &tight).ends_with(&format!("{SOLUTION}\n")));

    let struck = format!(":0000:x:{PUZZLE}:413::");
    assert_eq!(sudoku(&["solve"], &*struck).out.trim(), SOLUTION);
    assert_eq!(answer(&[], &struck)["solutions"], "none");
    assert!(explain(&[], &struck).contains("no solution"));
}

#[test]
fn entries_count_for_explain_alone() {
    let line = format!(":0000:x:{}:::", PUZZLE.replacen('.', "+4", 1));
    assert_eq!(answer(&[], &line)["puzzle"], PUZZLE.replacen('.', "4", 1));
    assert_eq!(sudoku(&["rate"], line).out, sudoku(&["rate"], PUZZLE).out);
}

#[test]
fn with_many_solutions_only_patterns_that_need_no_uniqueness_are_listed() {
    let line = position(|cell, digit| ![1, 2, 28].contains(&cell) || digit < '3');
    let pairs = answer(&["--technique", "naked_pair"], &line);
    assert_eq!(steps(&pairs)[0]["because"], json!([{"cell": 1}, {"cell": 2}]));
    assert_eq!(steps(&pairs).len(), 2);
    assert_eq!(answer(&["--technique", "unique_rectangle"], &line), json!({"steps": []}));
    let words = explain(&["--technique", "naked_pair"], &line);
    assert!(words.contains("\n2. ") && words.contains("several solutions"), "{words}");
}

#[test]
fn every_technique_answers_for_contradictory_positions() {
    let lines = [
        position(|_, digit| digit < '3'),
        position(|_, digit| digit == '1'),
        position(|cell, digit| (cell * 7 + digit as usize * (cell % 4 + 1)) % 9 < 3),
        format!(":0000:x:{PUZZLE}:113 213 413::"),
        format!("{:.<31}", "11"),
    ];
    for technique in choices(&["explain", "--technique"]) {
        let words = explain(&["--technique", &technique], &lines.join("\n"));
        assert_eq!(words.matches("no solution").count(), lines.len(), "{technique}");
    }
}
