use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::testing::{any_board, seeded};

fn json_of(text: &str) -> Value {
    serde_json::from_str(&to_json(&validate(text))).unwrap()
}

fn fault(text: &str) -> (&'static str, Option<usize>, Option<usize>) {
    let error = validate(text).unwrap_err();
    (error.code(), error.line(), error.column())
}

/// The report by comparing cells in pairs, with no help from `rules`.
fn naive_report(line: &[u8]) -> Value {
    type UnitOf = fn(usize) -> usize;
    let units: [(&str, UnitOf); 3] =
        [("row", |i| i / 9), ("column", |i| i % 9), ("box", |i| i / 27 * 3 + i % 9 / 3)];
    let mut violations = Vec::new();
    for (kind, unit_of) in units {
        for (unit, digit) in (0..9).flat_map(|unit| (b'1'..=b'9').map(move |digit| (unit, digit))) {
            let holds = |i: usize| unit_of(i) == unit && line[i] == digit;
            let cells: Vec<Value> = (0..81)
                .filter(|&a| holds(a) && (0..81).any(|b| a != b && holds(b)))
                .map(|i| json!({"row": i / 9 + 1, "column": i % 9 + 1}))
                .collect();
            if !cells.is_empty() {
                violations.push(
                    json!({"type": kind, "index": unit + 1, "value": digit - b'0', "cells": cells}),
                );
            }
        }
    }
    json!({"valid": violations.is_empty(), "violations": violations})
}

#[test]
fn the_first_error_in_the_contracts_order_wins() {
    assert_eq!(fault(&"x".repeat(MAX_BYTES + 1)), ("too_large", None, None));
    assert_eq!(fault("1\n\n2 x"), ("unsupported_character", Some(3), Some(3)));
    assert_eq!(fault("1\n2"), ("line_count", None, None));
    assert_eq!(
        fault(&format!("\r\n.........\r1{}", "\n1".repeat(7))),
        ("cell_count", Some(3), None)
    );
}

#[test]
fn exactly_64_kib_is_read() {
    let board = ".........\n".repeat(9);
    assert!(validate(&(" ".repeat(MAX_BYTES - board.len()) + &board)).unwrap().is_valid());
}

#[test]
fn columns_count_characters_but_not_the_byte_order_mark() {
    assert_eq!(fault("\u{feff}۵😀"), ("unsupported_character", Some(1), Some(2)));
    assert_eq!(fault("\u{200f}۵،?"), ("unsupported_character", Some(1), Some(4)));
}

#[test]
fn messages_say_what_was_found_and_expected() {
    let message = |bytes: &[u8]| validate_bytes(bytes).unwrap_err().to_string();
    assert_eq!(
        message(b"53o"),
        "Line 1, character 3: found \"o\", expected a digit from 1 to 9, or . or 0 for a blank."
    );
    assert_eq!(message(b"1\n2"), "Found 2 non-blank lines, expected 9.");
    assert!(message(b"\x89PNG").contains("not text"));
    assert!(message(&[b'.'; 81]).contains("sudoku convert"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_report_equals_a_pairwise_check(
        board in any_board(Shape::Classic),
        gap in "|,|, |\t|،|\u{a0}|\u{200f}",
        end in "\n|\r|\r\n|\n\n",
    ) {
        let line = board.to_string();
        let cell = |(i, symbol): (usize, char)| format!("{symbol}{}", if i % 9 == 8 { &end } else { &gap });
        let text: String = line.chars().enumerate().map(cell).collect();
        prop_assert_eq!(json_of(&text), naive_report(line.as_bytes()));
        prop_assert_eq!(import::import(&text), [Ok(board.into())]);
    }

    #[test]
    fn any_text_gives_a_report_or_an_error(text in "(?s).*|[0-9.,\n ]{0,200}") {
        let json = json_of(&text);
        prop_assert!(json["valid"].is_boolean() != json["error"]["message"].is_string());
    }
}
