//! `validate` and `convert`.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{PUZZLE, finish, samples, start, sudoku};

#[test]
fn every_sample_gives_its_answers() {
    for (path, expected) in samples::all() {
        let run = sudoku(&["validate", &path, "--json"], "");
        let result = samples::without_message(serde_json::from_str(&run.out).unwrap());
        assert_eq!(result, expected["validate"], "{path}");
        let status = match result["valid"].as_bool() {
            Some(true) => 0,
            Some(false) => 1,
            None => 2,
        };
        assert_eq!(run.status, status);
        let convertible = !expected["convert"].is_null();
        assert_eq!(run.out.contains("sudoku convert"), run.status == 2 && convertible, "{path}");

        let run = sudoku(&["convert", &path, "--to", "line"], "");
        if convertible {
            assert_eq!(run.out.lines().collect::<Value>(), expected["convert"], "{path}");
            assert_eq!((run.status, run.errors.as_str()), (0, ""));
        } else {
            assert_eq!((run.status, run.out.as_str()), (2, ""), "{path}");
            assert!(run.errors.contains("Line "), "{}", run.errors);
        }
    }
}

#[test]
fn other_programs_files_give_their_puzzles_or_the_cause() {
    let expected = std::fs::read_to_string(samples::path("imports/expected.json")).unwrap();
    for (name, expected) in serde_json::from_str::<serde_json::Map<_, _>>(&expected).unwrap() {
        let run = sudoku(&["convert", &samples::path(&format!("imports/{name}")), "--to=line"], "");
        if let Some(cause) = expected.as_str() {
            assert_eq!((run.status, run.out.as_str()), (2, ""), "{name}");
            assert!(run.errors.contains(cause), "{name}: {}", run.errors);
        } else {
            assert_eq!((run.status, run.out.lines().collect::<Value>()), (0, expected), "{name}");
        }
    }
}

#[test]
fn other_sites_links_give_their_solution_or_are_refused_by_name() {
    let expected = std::fs::read_to_string(samples::path("links/expected.json")).unwrap();
    for (name, expected) in serde_json::from_str::<serde_json::Map<_, _>>(&expected).unwrap() {
        let path = samples::path(&format!("links/{name}"));
        let run = sudoku(&["solve", &path], "");
        let message = run.errors.replace(&path, "");
        if let Some(cause) = expected["refusal"].as_str() {
            assert_eq!((run.status, run.out.as_str()), (2, ""), "{name}");
            assert!(message.contains(cause) && message.lines().count() == 1, "{name}: {message}");
        } else {
            assert_eq!(run.out.trim_end(), expected["solution"], "{name}: {message}");
            assert!(message.contains(expected["note"].as_str().unwrap_or("")), "{name}");
        }
    }
}

#[test]
fn an_exported_link_refuses_a_rule_that_is_added_against_its_solution() {
    let link = sudoku(&["convert", "--to=fpuzzles"], PUZZLE).out;
    let units = lz_str::decompress_from_base64(link.trim().split_once('=').unwrap().1).unwrap();
    let mut puzzle: Value = serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap();
    assert!(puzzle["ruleset"].as_str().unwrap().contains("No digit repeats"));
    puzzle["antiknight"] = true.into();
    let run = sudoku(&["solve"], puzzle.to_string());
    assert!(run.errors.contains("solution breaks the rule “anti-knight”"), "{}", run.errors);
}

#[test]
fn a_solution_after_its_puzzle_is_skipped_with_a_note() {
    let run = sudoku(&["solve"], format!("{PUZZLE}\n{}", sudoku(&["solve"], PUZZLE).out));
    assert_eq!((run.status, run.out.lines().count()), (0, 1));
    assert!(run.errors.contains("Skipped 1 solution"), "{}", run.errors);
}

#[test]
fn results_go_to_standard_output_and_errors_to_standard_error() {
    let run = sudoku(&["validate"], format!("5.......5\n{}", ".........\n".repeat(8)));
    assert_eq!(
        (run.status, run.out.as_str()),
        (1, "Illegal: 1 repeat.\n  Digit 5 repeats in row 1: r1c1 and r1c9\n")
    );

    let run = sudoku(&["validate", "-"], "53");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert_eq!(run.errors, "sudoku: standard input: Found 1 non-blank line, expected 9.\n");
}

#[test]
fn unreadable_input_names_its_cause() {
    let cases: [(&[&str], &[u8], &str); 8] = [
        (&["validate", ".", "--json"], b"", "is a directory"),
        (&["convert", "."], b"", "is a directory"),
        (&["convert", "no-such-file"], b"", "cannot read no-such-file"),
        (&["validate"], b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (&["convert"], b"\x89PNG\r\n\x1a\n\0\0", "picture is damaged"),
        (&["validate"], b"5\x003\0.\0", "UTF-16 with a byte order mark"),
        (&["convert"], b"5\x003\0.\0", "UTF-16 with a byte order mark"),
        (&["convert"], &[b'['; 100_000], "nested"),
    ];
    for (args, input, cause) in cases {
        let run = sudoku(args, input);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{args:?}");
        assert!(run.errors.contains(cause), "{args:?}: {}", run.errors);
    }
}

#[test]
fn the_validator_does_not_wait_for_the_end_of_large_input() {
    let mut child = start(&["validate", "--json"]);
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(&[b' '; 65_537]).unwrap();
    assert!(finish(child).out.contains("\"too_large\""));
}

#[test]
fn a_bad_puzzle_is_reported_and_the_rest_are_written() {
    let run = sudoku(&["convert", "--to", "grid"], format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[1..]));
    let grid = std::fs::read_to_string(samples::path("plain.txt")).unwrap();
    assert_eq!((run.status, run.out), (2, format!("{grid}\n{grid}")));
    assert!(run.errors.contains("Line 2: found 80 cells"), "{}", run.errors);
}

#[test]
fn lines_stream_and_a_closed_pipe_is_quiet() {
    let mut child = start(&["convert", "--to", "line"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    writeln!(stdin, "{PUZZLE}").unwrap();
    let mut first = String::new();
    stdout.read_line(&mut first).unwrap();
    assert_eq!(first.trim(), PUZZLE);

    drop(stdout);
    while writeln!(stdin, "{PUZZLE}").is_ok() {}
    let run = finish(child);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn help_has_examples_and_the_version_is_the_crates() {
    assert!(sudoku(&["--help"], "").out.contains("Examples:"));
    assert_eq!(sudoku(&["--version"], "").out, format!("sudoku {}\n", env!("CARGO_PKG_VERSION")));
}
