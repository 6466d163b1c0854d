//! `--threads`, which changes nothing but the time taken.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};

use crate::{PUZZLE, SOLUTION, finish, start, sudoku};

fn assert_same_on_any_threads(args: &[&str], input: &str) {
    let run = |threads| {
        let run = sudoku(&[args, &["--threads", threads]].concat(), input);
        (run.status, run.out, run.errors)
    };
    let alone = run("1");
    assert!(alone == run("3"), "{args:?}");
    let (_, out, errors) = alone;
    assert!(!out.is_empty(), "{args:?}: {errors}");
}

#[test]
fn answers_and_complaints_keep_their_order() {
    let order = ["generate", "--board", "honeycomb", "--level", "medium", "--count", "20"];
    let dealt = sudoku(&[&order[..], &["--seed", "1"]].concat(), "").out;
    let bad = &PUZZLE[1..];
    let blank = ".".repeat(81);
    let input = format!("{dealt}{PUZZLE}\n{bad}\n{blank}\n{dealt}");
    for args in [&["rate"][..], &["rate", "--json"], &["explain"], &["explain", "--json"]] {
        assert_same_on_any_threads(args, &input);
    }
    assert_same_on_any_threads(&["solve"], &(dealt.repeat(150) + &input));
}

#[test]
fn a_seed_keeps_its_puzzles() {
    for (board, level) in [("classic", "medium"), ("honeycomb", "hard"), ("honeycomb", "master")] {
        let order = ["generate", "--board", board, "--level", level, "--count", "12"];
        assert_same_on_any_threads(&[&order[..], &["--seed", "5"]].concat(), "");
    }
}

#[test]
fn puzzles_without_a_seed_all_differ() {
    let order = ["generate", "--board", "honeycomb", "--level", "easy", "--count", "60"];
    let run = sudoku(&[&order[..], &["--threads", "3"]].concat(), "");
    assert_eq!(run.out.lines().collect::<BTreeSet<_>>().len(), 60);
}

#[test]
fn a_program_that_feeds_one_line_gets_its_answer_at_once() {
    for (command, answer) in
        [(&["solve"][..], SOLUTION), (&["rate"], PUZZLE), (&["explain", "--json"], PUZZLE)]
    {
        let mut child = start(&[command, &["--threads", "3"]].concat());
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(stdin, "{PUZZLE}").unwrap();
            assert!(lines.next().unwrap().unwrap().contains(answer));
        }
        drop(lines);
        let many = format!("{PUZZLE}\n").repeat(300);
        while stdin.write_all(many.as_bytes()).is_ok() {}
        let run = finish(child);
        assert_eq!((run.status, run.errors.as_str()), (0, ""));
    }
}

#[test]
fn no_threads_is_refused() {
    let run = sudoku(&["solve", "--threads", "0"], PUZZLE);
    assert_eq!((run.status, run.out.as_str()), (2, ""));
}
