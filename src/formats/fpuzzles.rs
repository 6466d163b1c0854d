//! The form of f-puzzles, which setters share puzzles in: its keys, and how a puzzle is written.
//! `import::fpuzzles` reads it.

use serde_json::{Value, json};

use super::about::About;
use super::packed::pack;
use crate::rules::{Board, Cell, Rule, RuleKind, Shape, Sudoku};

/// How a key's value describes its rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Flag,
    /// The key is in the list `negative`.
    Negative,
    /// A list of `{"cell"}`.
    Cell,
    /// A list of `{"cells", "value"}`.
    Cells,
    /// A list of `{"lines"}`.
    Lines,
}

pub const KEYS: [(&str, RuleKind, Form); 24] = [
    ("diagonal-", RuleKind::FallingDiagonal, Form::Flag),
    ("diagonal+", RuleKind::RisingDiagonal, Form::Flag),
    ("disjointgroups", RuleKind::Disjoint, Form::Flag),
    ("antiknight", RuleKind::AntiKnight, Form::Flag),
    ("antiking", RuleKind::AntiKing, Form::Flag),
    ("nonconsecutive", RuleKind::NonConsecutive, Form::Flag),
    ("extraregion", RuleKind::ExtraRegion, Form::Cells),
    ("killercage", RuleKind::Cage, Form::Cells),
    ("difference", RuleKind::Difference, Form::Cells),
    ("ratio", RuleKind::Ratio, Form::Cells),
    ("xv", RuleKind::Xv, Form::Cells),
    ("quadruple", RuleKind::Quadruple, Form::Cells),
    ("littlekillersum", RuleKind::LittleKiller, Form::Cell),
    ("odd", RuleKind::Odd, Form::Cell),
    ("even", RuleKind::Even, Form::Cell),
    ("minimum", RuleKind::Minimum, Form::Cell),
    ("maximum", RuleKind::Maximum, Form::Cell),
    ("arrow", RuleKind::Arrow, Form::Lines),
    ("thermometer", RuleKind::Thermometer, Form::Lines),
    ("whispers", RuleKind::Whisper, Form::Lines),
    ("renban", RuleKind::Renban, Form::Lines),
    ("palindrome", RuleKind::Palindrome, Form::Lines),
    ("ratio", RuleKind::NoRatio, Form::Negative),
    ("xv", RuleKind::NoXv, Form::Negative),
];

/// In the order of [`HEADINGS`](crate::rules::HEADINGS).
pub const DIRECTIONS: [&str; 4] = ["UL", "UR", "DL", "DR"];

/// The region of a cell that names none, counted from 0.
pub fn usual_region(shape: Shape, cell: Cell) -> usize {
    let ((row, column), (height, width)) =
        (shape.row_and_column(cell), shape.box_size().unwrap_or((1, 1)));
    (row - 1) / height * height + (column - 1) / width
}

/// The number of a rule that has no `value`.
pub fn usual_number(kind: RuleKind, shape: Shape) -> Option<usize> {
    match kind {
        RuleKind::Difference => Some(1),
        RuleKind::Ratio => Some(2),
        RuleKind::Whisper => Some(shape.digits().len().div_ceil(2)),
        _ => None,
    }
}

pub fn link(puzzle: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", pack(&puzzle.to_string()))
}

/// `None` for a board that is no square.
pub fn write(sudoku: &Sudoku, about: &About, solution: Option<&Board>) -> Option<Value> {
    let shape = sudoku.shape();
    let size = shape.side()?;
    let mut puzzle = json!(about);
    if let Some(solution) = solution {
        puzzle["solution"] = json!(solution.values());
    }
    let cells = Vec::from_iter(shape.cells().iter().map(|cell| write_cell(sudoku, cell)));
    puzzle["size"] = json!(size);
    puzzle["grid"] = json!(Vec::from_iter(cells.chunks(size)));
    for rule in sudoku.variant().rules() {
        match KEYS.into_iter().find(|(_, kind, _)| *kind == rule.kind) {
            Some((key, _, Form::Flag)) => puzzle[key] = json!(true),
            Some((key, _, Form::Negative)) => push(&mut puzzle["negative"], json!(key)),
            Some((key, _, form)) => add_rule(&mut puzzle, key, write_rule(rule, form, shape)),
            None => {}
        }
    }
    Some(puzzle)
}

fn add_rule(puzzle: &mut Value, key: &str, item: Value) {
    // Only an add-on to f-puzzles knows these two, so the site itself needs a drawing.
    for (name, colour) in [("Whispers", "#67F067"), ("Renban", "#F067F0")] {
        if key.eq_ignore_ascii_case(name) {
            let line = json!({
                "lines": item["lines"],
                "outlineC": colour,
                "width": 0.25,
                "fromConstraint": name,
                "isNewConstraint": true,
            });
            push(&mut puzzle["line"], line);
        }
    }
    push(&mut puzzle[key], item);
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

fn write_cell(sudoku: &Sudoku, cell: Cell) -> Value {
    let (rules, mut written) = (sudoku.variant().rules(), json!({}));
    let of_kind = |kind| rules.iter().filter(move |rule| rule.kind == kind);
    let has_cell = |rule: &Rule| rule.cells.contains(&cell.number());
    if let Some(digit) = sudoku.board().get(cell) {
        written = json!({"value": digit.value(), "given": true});
    }
    if of_kind(RuleKind::NoBoxes).next().is_some() {
        written["region"] = json!(sudoku.shape().row_and_column(cell).0 - 1);
    } else if of_kind(RuleKind::Region).next().is_some() {
        written["region"] = json!(of_kind(RuleKind::Region).position(has_cell));
    }
    let marks = of_kind(RuleKind::Candidates).filter(|rule| has_cell(rule));
    if let Some(marks) = marks.map(|rule| rule.numbers.clone()).reduce(|mut all, more| {
        all.retain(|digit| more.contains(digit));
        all
    }) {
        written["givenPencilMarks"] = json!(marks);
        // SudokuPad shows only these.
        written["centerPencilMarks"] = json!(marks);
    }
    written
}

fn write_rule(rule: &Rule, form: Form, shape: Shape) -> Value {
    let name = |cell, (down, across): (isize, isize)| {
        let (row, column) = shape.row_and_column(cell);
        format!("R{}C{}", row as isize - down, column as isize - across)
    };
    let cells = rule.cells_on(shape);
    let names = Vec::from_iter(cells.iter().map(|&cell| name(cell, (0, 0))));
    let number = rule.number().filter(|&it| Some(it) != usual_number(rule.kind, shape));
    let mut item = match (rule.kind, form) {
        (RuleKind::Quadruple, _) => return json!({"cells": names, "values": rule.numbers}),
        (RuleKind::Xv, _) => {
            return json!({"cells": names, "value": if number == Some(5) { "V" } else { "X" }});
        }
        (RuleKind::Arrow, _) => {
            let (bulb, line) = names.split_at(number.unwrap_or(0));
            return json!({"cells": bulb, "lines": [line]});
        }
        (RuleKind::LittleKiller, _) => json!({
            "cell": name(cells[0], rule.heading().unwrap_or_default()),
            "cells": Vec::from_iter(rule.reach(shape).iter().map(|cell| name(cell, (0, 0)))),
            "direction": DIRECTIONS[rule.numbers[0]],
        }),
        (_, Form::Cell) => json!({"cell": names[0]}),
        (_, Form::Lines) => json!({"lines": [names]}),
        _ => json!({"cells": names}),
    };
    if let Some(number) = number {
        item["value"] = json!(number.to_string());
    }
    item
}
