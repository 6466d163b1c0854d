//! `sudoku sheet`, and the drawn forms of `convert`.

use super::{PUZZLE, SOLUTION, sudoku};

const HONEYCOMB: &str = ".6..7.....4.551...4...12.....3.";

/// The digits of each picture, in reading order.
fn pictures(text: &str) -> Vec<String> {
    let digits = |svg: &str| {
        svg.match_indices("</text>").map(|(end, _)| &svg[end - 1..end]).collect::<String>()
    };
    text.split("<svg xmlns").skip(1).map(digits).collect()
}

#[test]
fn a_sheet_has_the_clues_and_then_the_answers_of_sound_puzzles() {
    let input = format!("{PUZZLE}\n{:.<81}\n{:.<31}\n", "1", "11");
    let run = sudoku(&["sheet", "--per-page", "2", "--answers"], input);
    assert_eq!(pictures(&run.out), [&PUZZLE.replace('.', ""), "1", "11", SOLUTION]);
    assert_eq!((run.status, run.out.matches(r#"class="leaf""#).count()), (0, 3));
    assert!(run.out.contains("Several solutions") && run.out.contains("No solution"));
    assert!(run.errors.contains("Puzzles 2 and 3 do not have exactly one solution"));
    assert_eq!(pictures(&sudoku(&["sheet"], PUZZLE).out).len(), 1);
}

#[test]
fn a_sheet_stands_alone_in_its_language_and_its_title_stays_text() {
    let run = sudoku(&["sheet", "--lang", "fa", "--title", "</title><script>&\u{1}"], HONEYCOMB);
    assert!(run.out.contains(r#"<html lang="fa" dir="rtl">"#) && run.out.contains("دایره"));
    assert_eq!(run.out.matches("&lt;/title&gt;&lt;script&gt;&amp;<").count(), 2);
    for outside in ["<script", "<link", "url(", "@import", "src="] {
        assert!(!run.out.contains(outside), "{outside}");
    }
}

#[test]
fn what_cannot_be_laid_out_writes_nothing_and_says_why() {
    let many = format!("{HONEYCOMB}\n").repeat(601);
    let long = "x".repeat(81);
    let cases: [(&[&str], &str, &str); 5] = [
        (&["sheet"], &many, "at most 600 puzzles"),
        (&["sheet"], "", "Found no puzzle"),
        (&["sheet", "--per-page", "3"], PUZZLE, "1, 2, 4, 6"),
        (&["sheet", "--title", &long], PUZZLE, "at most 80 characters"),
        (&["convert", "--to", "svg"], &many, "the input has several"),
    ];
    for (args, input, message) in cases {
        let run = sudoku(args, input);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{args:?}");
        assert!(run.errors.contains(message), "{}", run.errors);
    }
}

#[test]
fn an_svg_holds_the_clues_and_needs_no_css() {
    let run = sudoku(&["convert", "--to", "svg"], HONEYCOMB);
    assert_eq!((run.status, pictures(&run.out)), (0, vec![HONEYCOMB.replace('.', "")]));
    assert!(run.out.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg""#));
    assert!(!run.out.contains("style") && !run.out.contains("baseline"));
}

#[test]
fn a_drawn_honeycomb_is_read_back() {
    let lines = format!("{HONEYCOMB}\n{PUZZLE}\n{HONEYCOMB}\n");
    let drawn = sudoku(&["convert", "--to", "honeycomb"], lines.as_str()).out;
    assert_eq!(drawn.lines().count(), 7 + 1 + 9 + 1 + 7);
    assert_eq!(sudoku(&["convert", "--to", "line"], drawn).out, lines);
}

#[test]
fn a_sheet_takes_a_first_number_a_name_line_codes_and_local_numerals() {
    let args = [
        "sheet",
        "--first",
        "12",
        "--name-line",
        "--qr",
        "https://example.org/",
        "--lang",
        "fa",
        "--local-numerals",
    ];
    let run = sudoku(&args, format!("{PUZZLE}\n{PUZZLE}"));
    let counts = [">۱۳</span>", r#"<div class="name-line">"#, r#"<svg class="code""#, ">5</text>"]
        .map(|piece| run.out.matches(piece).count());
    assert_eq!(counts, [1, 1, 2, 0]);
    assert!(run.errors.contains("Puzzle 13 is on the sheet already."), "{}", run.errors);
}

#[test]
fn one_svg_holds_a_whole_set_with_its_answers_apart() {
    let svg = sudoku(&["sheet", "--svg", "--answers"], format!("{PUZZLE}\n{HONEYCOMB}")).out;
    assert!(["puzzle-1", "puzzle-2", "answer-1", "answer-2"].iter().all(|id| svg.contains(id)));
    assert_eq!(
        svg.matches(r##"fill="#444""##).count(),
        [PUZZLE, HONEYCOMB].concat().matches('.').count()
    );
}

#[test]
fn a_link_that_is_too_long_for_a_code_is_named() {
    let run = sudoku(&["sheet", "--qr", &format!("https://example.org/{:x<300}", "")], PUZZLE);
    assert!(!run.out.contains(r#"<svg class="code""#));
    assert!(run.errors.contains("No QR code is printed for puzzle 1,"), "{}", run.errors);
}
