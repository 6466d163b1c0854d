//! `solve`, `rate` and `generate`.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLUTION, json_lines, sudoku};

const HONEYCOMB: &str = "3478651451237237866845127123468";

#[test]
fn solve_answers_each_board_of_a_mixed_file() {
    let input = format!(
        "{PUZZLE}\n{}\n{:.<81}\n{:.<31}\n",
        HONEYCOMB.replace("1237237", "1237.37"),
        "55",
        ""
    );
    let run = sudoku(&["solve"], input);
    assert_eq!((run.status, run.out), (0, format!("{SOLUTION}\n{HONEYCOMB}\nnone\nmultiple\n")));
}

#[test]
fn rate_gives_steps_that_fill_the_board() {
    let rated = &json_lines(&sudoku(&["rate", "--json"], PUZZLE).out)[0];
    assert_eq!(
        [&rated["puzzle"], &rated["solved"], &rated["level"]],
        [&json!(PUZZLE), &json!(true), &json!("easy")]
    );
    let mut board = PUZZLE.as_bytes().to_vec();
    for step in rated["steps"].as_array().unwrap() {
        assert!(step["technique"].is_string() && step["eliminate"].is_array());
        for placed in step["place"].as_array().unwrap() {
            board[placed["cell"].as_u64().unwrap() as usize - 1] =
                b'0' + placed["digit"].as_u64().unwrap() as u8;
        }
    }
    assert_eq!(board, SOLUTION.as_bytes());
    assert_eq!(sudoku(&["rate"], PUZZLE).out, format!("{PUZZLE} 1.2 easy\n"));
}

#[test]
fn rate_keeps_a_line_for_what_it_cannot_rate() {
    let stalls =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let run = sudoku(&["rate", "--json"], format!("{:.<81}\n{}\n{stalls}", "", &PUZZLE[1..]));
    let lines = json_lines(&run.out);
    let summary =
        |line: &Value| json!([line["solutions"], line["solved"], line["rating"], line["level"]]);
    assert_eq!(summary(&lines[0]), json!(["multiple", false, null, null]));
    assert_eq!((run.status, &lines[1]["error"]["line"]), (2, &json!(2)));
    assert_eq!(summary(&lines[2]), json!(["one", false, null, null]));
}

#[test]
fn generate_follows_its_seed_and_level() {
    let args =
        ["generate", "--board", "honeycomb", "--level", "hard", "--count", "4", "--seed", "9"];
    let puzzles = sudoku(&args, "").out;
    assert_eq!(puzzles, sudoku(&args, "").out);
    assert_ne!(sudoku(&args[..7], "").out, sudoku(&args[..7], "").out);
    let rated = sudoku(&["rate"], puzzles).out;
    assert_eq!(rated.lines().filter(|line| line.ends_with(" hard")).count(), 4);
    assert_eq!(sudoku(&["generate", "--board", "round", "--level", "easy"], "").status, 2);
}

#[test]
fn generate_gives_the_clues_asked_for_or_says_why_not() {
    let run = |board, level, clues| {
        sudoku(
            &["generate", "--board", board, "--level", level, "--clues", clues, "--seed", "1"],
            "",
        )
    };
    for (board, clues) in
        [("classic", "25"), ("classic", "40"), ("classic", "41"), ("honeycomb", "18")]
    {
        let puzzle = run(board, "easy", clues).out;
        assert_eq!(puzzle.matches(char::is_numeric).count().to_string(), clues);
        assert!(sudoku(&["rate"], puzzle).out.ends_with(" easy\n"));
    }
    for (failed, cause) in [
        (run("classic", "easy", "16"), "has 17 to 80"),
        (run("honeycomb", "easy", "31"), "has 7 to 30"),
        (run("honeycomb", "expert", "30"), "no attempt reached that count"),
    ] {
        assert!(failed.status == 2 && failed.errors.contains(cause), "{}", failed.errors);
    }
}

#[test]
fn generate_gives_puzzles_that_use_a_technique_or_says_why_not() {
    let generate = |more: &str| {
        sudoku(&format!("generate --seed 1 {more}").split(' ').collect::<Vec<_>>(), "")
    };
    for (order, technique) in [
        ("--board classic --count 2", "x_wing"),
        ("--board honeycomb --level expert", "naked_pair"),
    ] {
        let rated = json_lines(
            &sudoku(&["rate", "--json"], generate(&format!("{order} --technique {technique}")).out)
                .out,
        );
        let uses_it = |answer: &Value| {
            answer["steps"].as_array().unwrap().iter().any(|step| step["technique"] == technique)
        };
        assert!(!rated.is_empty() && rated.iter().all(uses_it));
        assert!(!order.contains("expert") || rated[0]["level"] == "expert");
    }
    for (order, cause) in [("x_wing", "cannot occur"), ("xy_wing --level easy", "none was found")] {
        let run = generate(&format!("--board honeycomb --technique {order}"));
        assert!(run.status == 2 && run.errors.contains(cause), "{}", run.errors);
    }
}
