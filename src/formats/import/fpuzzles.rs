//! The JSON of f-puzzles. Its fields are a known set, so any other is a rule.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::{ImportErrorKind, Name};
use super::fields::Field;
use super::regions::{self, Map};
use super::single;
use crate::formats::imported::Imported;

const NO_RULES: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];
/// These may stand for a rule, but the field of the rule itself has the better name.
const DRAWINGS: [&str; 6] = ["ruleset", "line", "circle", "rectangle", "text", "cage"];
const GIVEN_MARKS: &str = "givenPencilMarks";

type Object<'a> = BTreeMap<&'a str, &'a RawValue>;

#[derive(Deserialize)]
struct Puzzle<'a> {
    size: usize,
    #[serde(borrow)]
    grid: Vec<Vec<Object<'a>>>,
}

/// `None` if the text is no such object.
pub fn read(json: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let Puzzle { size, grid } = serde_json::from_str(json).ok()?;
    let fields: Object = serde_json::from_str(json).ok()?;
    let cells = grid.concat();
    let rules = fields.iter().filter(|&(&name, value)| match name {
        "ruleset" => Field::named(name).rule(value.get(), false).is_some(),
        _ => !NO_RULES.contains(&name) && is_on(value),
    });
    let rule = rules.map(|(&name, _)| name).min_by_key(|name| DRAWINGS.contains(name));
    let has_marks = cells.iter().any(|it| it.get(GIVEN_MARKS).is_some_and(|marks| is_on(marks)));
    let rule = rule.or(has_other_regions(&cells).then_some("jigsaw"));
    Some(match rule.or(has_marks.then_some(GIVEN_MARKS)) {
        Some(rule) if size == 9 || rule != "jigsaw" => Err(ImportErrorKind::Rule(Name::new(rule))),
        _ if size != 9 => Err(ImportErrorKind::Size(size)),
        _ if grid.iter().any(|row| row.len() != 9) => Err(ImportErrorKind::JsonShape),
        // Without `given`, the cells are another program's, and their values may well be clues.
        _ if !cells.iter().any(|cell| cell.contains_key("given")) => return None,
        _ => single::board(&Vec::from_iter(cells.iter().flat_map(clue))),
    })
}

fn is_on(value: &RawValue) -> bool {
    let is_empty = value.get().trim_matches(['[', ']', '"', ' ', '\n']).is_empty();
    !is_empty && !matches!(value.get(), "false" | "null")
}

fn has_other_regions(cells: &[Object]) -> bool {
    const BOXES: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
    let usual = |index: usize| BOXES[(index / 27 * 3 + index % 9 / 3) % 9];
    let labels = cells.iter().enumerate();
    let labels = labels.map(|(index, cell)| cell.get("region").map_or(usual(index), |it| it.get()));
    regions::map(&Vec::from_iter(labels)) != Some(Map::Boxes)
}

/// A value without `given` is a player's entry.
fn clue<'a>(cell: &Object<'a>) -> std::str::Chars<'a> {
    let value = cell.get("value").filter(|it| is_on(it));
    let value = value.filter(|_| cell.get("given").is_some_and(|given| given.get() == "true"));
    value.map_or(".", |value| value.get().trim_matches('"')).chars()
}
