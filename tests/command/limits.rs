//! Searches that give up, and a server with slow requests.

use std::net::Shutdown;

use serde_json::{Value, json};

use crate::server::{Server, answer, code};
use crate::{PUZZLE, SOLUTION, json_lines, sudoku};

/// It has one solution, which takes a search of some length.
const HARD: &str = include_str!("../drafts/little-killers.txt");

fn post(server: &Server, route: &str, body: &str) -> (u16, Value) {
    let length = format!("Content-Length: {}", body.len());
    answer(server.request(&format!("POST {route}"), &length, body.as_bytes()))
}

#[test]
fn each_command_says_that_it_gave_up_and_goes_on_to_the_next_puzzle() {
    let file = format!("{HARD}{PUZZLE}\n");
    let run = |args: &[&str]| sudoku(&[args, &["--effort", "0"]].concat(), file.as_str());
    assert_eq!(run(&["solve"]).out, format!("unknown\n{SOLUTION}\n"));
    assert_eq!(run(&["rate"]).out, format!("{} unknown\n{PUZZLE} 1.2 easy\n", HARD.trim()));
    assert!(run(&["explain"]).out.contains("The search gave up"));

    let rated = json_lines(&run(&["rate", "--json"]).out);
    assert_eq!(rated[0]["solutions"], "unknown");
    assert_eq!(rated[0]["gave_up"], true);
    assert_eq!(rated[1].get("gave_up"), None);

    let sheet = run(&["sheet", "--answers"]);
    assert_eq!(sheet.status, 0);
    assert!(sheet.errors.contains("gave up on puzzle 1, so no answer"), "{}", sheet.errors);
    assert!(sheet.out.contains("Solution unknown"));
}

#[test]
fn a_rating_that_gives_up_is_not_called_stalled() {
    let order = ["generate", "--board", "classic", "--level", "master", "--seed", "1"];
    let master = sudoku(&order, "").out;
    // Neighbours differ anyway, but with this rule the nets are those for pairs, whose work counts.
    let line = format!("{}_whisper.0102.1", master.trim());
    assert!(sudoku(&["rate", "--effort", "0"], line.as_str()).out.ends_with(" unknown\n"));
    let rated = &json_lines(&sudoku(&["rate", "--json", "--effort", "0"], line.as_str()).out)[0];
    assert_eq!(rated["solutions"], "one");
    assert_eq!(rated["gave_up"], true);
    assert!(sudoku(&["rate"], line).out.ends_with(" master\n"));
}

#[test]
fn the_routes_take_an_effort_and_refuse_other_options() {
    let server = Server::start("60");
    let unknown = json!({"solutions": "unknown", "solution": null});
    assert_eq!(post(&server, "/api/solve?effort=0", HARD), (200, unknown));
    for route in ["/api/solve", "/api/rate", "/api/explain"] {
        assert_eq!(post(&server, &format!("{route}?effort=0"), HARD).1["solutions"], "unknown");
        assert_eq!(post(&server, &format!("{route}?effort=20"), PUZZLE).1["solutions"], "one");
        for option in ["effort=-1", "effort=much", "speed=1"] {
            let refusal = post(&server, &format!("{route}?{option}"), PUZZLE);
            assert_eq!(code(refusal), "400 invalid_option");
        }
    }
}

#[test]
fn a_client_that_closes_its_sending_side_gets_a_quick_answer() {
    let server = Server::start("60");
    let stream = server.request("POST /api/solve", "Content-Length: 81", PUZZLE.as_bytes());
    stream.shutdown(Shutdown::Write).unwrap();
    assert_eq!(answer(stream).1["solution"], SOLUTION);
}

#[test]
fn slow_work_lets_others_pass_and_is_dropped_when_its_client_leaves() {
    let server = Server::start("3600");
    let endless = format!("{:.<81}_antiknight_falling_noratio_rising", "");
    let length = format!("Content-Length: {}", endless.len());
    let mut slow = server.request("POST /api/solve?effort=1000000", &length, endless.as_bytes());
    assert_eq!(post(&server, "/api/solve", PUZZLE).1["solution"], SOLUTION);

    slow.shutdown(Shutdown::Write).unwrap();
    assert_eq!(std::io::read_to_string(&mut slow).unwrap(), "");
}
