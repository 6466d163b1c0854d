//! The engine over HTTP and from Rust gives the command's answers; and the command in a shell.

use std::io::Read;

use honeycomb_sudoku::{Board, Language, Level, Shape, explain, explain_cell, generate};
use serde_json::{Value, json};

use crate::openapi::Description;
use crate::server::{Server, answer, code};
use crate::{PUZZLE, SOLUTION, json_lines, samples, sudoku};

/// A server whose every answer must fit its description.
struct DescribedServer {
    process: Server,
    description: Description,
}

impl DescribedServer {
    fn start(timeout: &str) -> Self {
        let server = Server::start(timeout);
        let (_, description) = answer(server.request("GET /openapi.json", "Accept: */*", b""));
        Self { process: server, description: Description(description) }
    }

    fn ask(&self, route: &str, body: impl AsRef<[u8]>) -> (u16, Value) {
        let length = format!("Content-Length: {}", body.as_ref().len());
        let answer = answer(self.process.request(route, &length, body.as_ref()));
        assert!(self.description.allows(route, &answer), "{route}: {answer:?}");
        answer
    }
}

#[test]
fn the_description_has_working_examples_and_every_route() {
    let server = DescribedServer::start("60");
    assert_eq!(server.description.0["info"]["version"], env!("CARGO_PKG_VERSION"));
    let (_, missing) = answer(server.process.request("GET /", "Accept: */*", b""));
    let listed = missing["error"]["message"].as_str().unwrap().matches(" /").count();
    assert_eq!(server.description.operations().count(), listed);
    for (route, operation) in server.description.operations() {
        let body = &server.description.resolve(&operation["requestBody"])["content"]["text/plain"]
            ["example"];
        let mut query = String::new();
        if let Some(parameters) = operation["parameters"].as_array() {
            for parameter in parameters {
                if !parameter["example"].is_null() {
                    query += &format!("{}={}&", parameter["name"], parameter["example"]);
                }
            }
        }
        let example = format!("{route}?{}", query.replace('"', ""));
        assert_eq!(server.ask(&example, body.as_str().unwrap_or_default()).0, 200, "{example}");
        if body.is_string() {
            assert_eq!(server.ask(&route, "?").0, 400);
            assert_eq!(code(server.ask(&route, [b' '; 65_537])), "413 too_large");
        }
    }
}

#[test]
fn every_sample_is_rated_as_the_command_rates_it() {
    let server = DescribedServer::start("60");
    for (path, _) in samples::all() {
        let bytes = std::fs::read(&path).unwrap();
        server.ask("POST /api/validate", &bytes);
        let (status, rated) = server.ask("POST /api/rate", &bytes);
        assert_eq!(server.ask("POST /api/solve", &bytes).0, status, "{path}");
        match &json_lines(&sudoku(&["rate", "--json", &path], "").out)[..] {
            [only] => assert_eq!(&rated, only, "{path}"),
            _ => assert_eq!(status, 400, "{path}"),
        }
    }
}

#[test]
fn solve_takes_one_puzzle_and_counts_its_solutions() {
    let server = DescribedServer::start("60");
    let solve = |text: &str| server.ask("POST /api/solve", text);
    let solved = (200, json!({"solutions": "one", "solution": SOLUTION}));
    assert_eq!(solve(PUZZLE), solved);
    assert_eq!(solve(&format!("{PUZZLE}\n{SOLUTION}\n")), solved);
    assert_eq!(solve(&"0".repeat(31)).1, json!({"solutions": "multiple", "solution": null}));
    assert_eq!(
        solve(&PUZZLE.replace("53", "55")).1,
        json!({"solutions": "none", "solution": null})
    );
    assert_eq!(code(solve(&format!("{PUZZLE}\n{PUZZLE}\n"))), "400 several_puzzles");
    assert_eq!(code(solve("")), "400 unreadable_puzzle");
}

#[test]
fn a_seed_gives_the_commands_puzzle_over_http_and_in_rust() {
    let server = DescribedServer::start("60");
    for (board, shape) in [("classic", Shape::Classic), ("honeycomb", Shape::Honeycomb)] {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master] {
            let name = level.name();
            let run = sudoku(&["generate", "--board", board, "--level", name, "--seed", "7"], "");
            let puzzle: Board = run.out.parse().unwrap();
            assert_eq!(generate(shape, level, 7), Some(puzzle));

            let solution = puzzle.solve().unwrap();
            let analysis = puzzle.rate().unwrap();
            let expected = json!({
                "puzzle": puzzle.to_string(), "solution": solution.to_string(),
                "rating": analysis.rating, "level": name, "seed": 7,
            });
            let route = format!("GET /api/generate?board={board}&level={name}&seed=7");
            assert_eq!(server.ask(&route, "").1, expected);

            let (_, rated) = server.ask("POST /api/rate", &run.out);
            assert_eq!(rated["steps"].as_array().unwrap().len(), analysis.steps.len());
            for (step, json) in analysis.steps.iter().zip(rated["steps"].as_array().unwrap()) {
                assert_eq!(json["technique"], step.technique);
                assert_eq!(json["rating"], step.rating);
                assert_eq!(json["place"][0]["cell"], json!(step.place.map(|place| place.cell)));
            }
        }
    }
}

#[test]
fn generate_gives_back_a_seed_that_repeats_it_and_refuses_bad_options() {
    let server = DescribedServer::start("60");
    let ask = |query: &str| server.ask(&format!("GET /api/generate?{query}"), "");
    let seeded = |seed: &str| ask(&format!("board=honeycomb&level=easy&seed={seed}"));
    let random = seeded("");
    assert!(random.1["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(seeded(&random.1["seed"].to_string()), random);
    let largest = "GET /api/generate?board=honeycomb&level=easy&seed=18446744073709551615";
    assert_eq!(
        answer(server.process.request(largest, "Accept: */*", b"")).1["seed"],
        "18446744073709551615"
    );
    let refused = [
        ask(""),
        ask("board=classic"),
        seeded("-1"),
        seeded("18446744073709551616"),
        seeded("1&colour=red"),
    ];
    assert_eq!(refused.map(code), ["400 invalid_option"; 5]);
}

#[test]
fn generate_takes_a_technique_or_a_count_of_clues_as_the_command_does() {
    let server = DescribedServer::start("60");
    for [board, name, value] in [["killer", "technique", "rule_of_45"], ["classic", "clues", "32"]]
    {
        let flag = format!("--{name}");
        let run = sudoku(
            &["generate", "--board", board, "--level", "easy", &flag, value, "--seed", "3"],
            "",
        );
        let (_, made) = server
            .ask(&format!("GET /api/generate?board={board}&level=easy&{name}={value}&seed=3"), "");
        assert_eq!(made["puzzle"], run.out.trim());
    }
}

#[test]
fn explain_gives_the_commands_hints_over_http_and_in_rust() {
    let server = DescribedServer::start("60");
    let killer = crate::proofs::generate("killer", "medium", "1");
    let whole =
        json_lines(&sudoku(&["explain", "--json", "--lang", "fa"], killer.as_str()).out).remove(0);
    assert_eq!(server.ask("POST /api/explain?lang=fa", &killer).1, whole);
    let first_two = json!(whole["steps"].as_array().unwrap()[..2]);
    assert_eq!(server.ask("POST /api/explain?lang=fa&limit=2", &killer).1["steps"], first_two);
    assert_eq!(json!(explain(&killer, Language::Persian, Some(2)).unwrap()), first_two);
    let cell = killer.find('.').unwrap() + 1;
    let args = ["explain", "--json", "--cell", &cell.to_string()];
    let to_cell = json_lines(&sudoku(&args, killer.as_str()).out).remove(0);
    assert_eq!(server.ask(&format!("POST /api/explain?cell={cell}"), &killer).1, to_cell);
    assert_eq!(json!(explain_cell(&killer, Language::English, cell).unwrap()), to_cell["steps"]);
    for query in ["lang=de", "limit=-1", "steps=2", "cell=0", "cell=82", "cell=a"] {
        assert_eq!(
            code(server.ask(&format!("POST /api/explain?{query}"), &killer)),
            "400 invalid_option"
        );
    }
}

#[test]
fn more_work_than_fits_gets_503_and_the_rest_still_answers() {
    let server = DescribedServer::start("1");
    let route = "GET /api/generate?board=classic&level=master&seed=1";
    let count = std::thread::available_parallelism().unwrap().get() + 120;
    let waiting =
        (0..count).map(|_| server.process.request(route, "Accept: */*", b"")).collect::<Vec<_>>();
    assert_eq!(server.ask("GET /health", "").0, 200);
    assert_eq!(server.ask("POST /api/validate", ".........\n".repeat(9)).0, 200);
    let answers = waiting.into_iter().map(answer).collect::<Vec<_>>();
    assert!(answers.iter().all(|answer| server.description.allows(route, answer)));
    assert!(answers.iter().any(|(status, body)| *status == 503 && body["error"]["code"] == "busy"));
}

#[test]
fn cors_is_off_until_an_origin_is_named() {
    let response = |server: &Server, route| {
        let mut text = String::new();
        server.request(route, "Origin: https://a.test", b"").read_to_string(&mut text).unwrap();
        text
    };
    let closed = Server::start("10");
    let open = Server::with(&["--cors", "https://a.test"]);
    for (route, status) in
        [("GET /health", "200"), ("POST /api/solve", "400"), ("OPTIONS /api/rate", "200")]
    {
        assert!(!response(&closed, route).contains("access-control"), "{route}");
        let text = response(&open, route);
        assert_eq!(&text[9..12], status);
        assert!(text.contains("access-control-allow-origin: https://a.test\r\n"), "{text}");
        assert!(text.contains("application/json") || text.contains("allow-headers"), "{text}");
    }
    for origin in ["a.test", "https://a.test/", "https://A.test", "a\nb", ""] {
        assert_eq!(sudoku(&["serve", "--port", "0", "--cors", origin], "").status, 2, "{origin}");
    }
}

#[test]
fn completions_name_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let run = sudoku(&["completions", shell], "");
        assert!(run.status == 0 && run.out.contains("generate") && run.out.contains("cors"));
        assert!(!run.out.contains("stock"), "{shell}");
    }
}

#[test]
fn control_characters_in_file_names_are_spelled_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a\u{1b}[2J\n\u{202e}ب");
    std::fs::write(&path, "?").unwrap();
    let name = path.to_str().unwrap();
    let missing = format!("{name}.txt");
    for args in
        [&["validate", name][..], &["solve", name], &["rate", &missing], &["rate", "-", name]]
    {
        let errors = sudoku(args, "").errors;
        assert!(errors.contains(r"a\u{1b}[2J\n\u{202e}ب"), "{errors:?}");
    }
}
