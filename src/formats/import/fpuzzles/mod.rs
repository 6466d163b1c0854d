//! Reads the JSON of f-puzzles. Its keys are a known set, so any other is a rule, and is refused.

mod drawings;
mod metadata;
mod rule_entry;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::error::{ImportErrorKind, Name};
use super::fields::FieldRole;
use super::record::is_full;
use super::solution::{self, MOST_DEAD_ENDS};
use crate::engine::solve::solutions_within;
use crate::formats::about::About;
use crate::formats::fpuzzles::{RuleKey, usual_region};
use crate::formats::imported::Imported;
use crate::rules::{
    Board, Cell, FlatRule, Rule, RuleFault, RuleKind, Setup, SetupError, Shape, Sudoku,
    USUAL_FACTOR,
};
use metadata::Metadata;
use rule_entry::RuleEntry;

const NO_RULES: [&str; 5] =
    ["negative", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"];
pub const DAMAGED: ImportErrorKind = ImportErrorKind::Damaged("f-puzzles");

type JsonObject = Map<String, Value>;
type ReadResult<T> = Result<T, ImportErrorKind>;

#[derive(Deserialize)]
struct PuzzleJson {
    size: Value,
    grid: Vec<Vec<JsonObject>>,
    #[serde(flatten)]
    fields: JsonObject,
}

/// `None` if the text is no such object.
pub fn read(json: &str) -> Option<ReadResult<Imported>> {
    let puzzle: PuzzleJson = match serde_json::from_str(json) {
        Ok(puzzle) => puzzle,
        Err(error) => {
            let has_rule = rule_keys().any(|key| json.contains(&format!("\"{key}\"")));
            return (error.is_syntax() && has_rule).then_some(Err(ImportErrorKind::InvalidJson));
        }
    };
    if puzzle.is_another_programs() {
        return None;
    }
    let size = number(&puzzle.size)?;
    Some(puzzle.read(size))
}

/// Reads JSON that came in a link of f-puzzles, and so is no other program's.
pub fn read_linked(json: &str) -> ReadResult<Imported> {
    let puzzle: PuzzleJson = serde_json::from_str(json).or(Err(DAMAGED))?;
    let size = number(&puzzle.size).ok_or(DAMAGED)?;
    puzzle.read(size)
}

impl PuzzleJson {
    fn field(&self, key: &str) -> &Value {
        self.fields.get(key).unwrap_or(&Value::Null)
    }

    /// Whether it has values but no `given` and no rule. Then another program wrote it, and the
    /// values may be its clues.
    fn is_another_programs(&self) -> bool {
        let has = |key| self.grid.iter().flatten().any(|cell| cell.contains_key(key));
        let is_rule = |key: &String| {
            rule_keys().any(|known| known == key)
                || matches!(FieldRole::named(key), FieldRole::Rule(_))
        };
        has("value") && !has("given") && !self.fields.keys().any(is_rule)
    }

    fn read(mut self, size: usize) -> ReadResult<Imported> {
        let metadata = Metadata::take(&mut self.fields);
        if drawings::has_fog(&self) {
            return Err(ImportErrorKind::Fog);
        }
        if let Some(name) = self.other_rule(&metadata) {
            return Err(ImportErrorKind::Rule(name));
        }
        let shape = Shape::with_side(size).ok_or(ImportErrorKind::Size(size))?;
        if self.grid.len() != size || self.grid.iter().any(|row| row.len() != size) {
            return Err(DAMAGED);
        }
        let rules = self.rules(shape, &metadata)?;
        let sudoku = Setup { shape, rules, clues: self.digits(is_given)? }.check()?;
        let mut filled =
            *Setup { shape, rules: Vec::new(), clues: self.digits(|_| true)? }.check()?.board();
        let mut stated = metadata.solutions(shape)?;
        if is_solution_in_cells(&filled, &sudoku) {
            if stated.is_empty() {
                stated.push(filled);
            }
            // A solution must not show, but a player's wrong digits do.
            if sudoku.is_solved_by(&filled) {
                filled = *sudoku.board();
            }
        }
        let has_drawings = drawings::has_unshown(&self, &sudoku) || metadata.has("bgimage");
        let about = About { has_drawings, ..metadata.about() };
        check_understood(&sudoku, &stated, &about)?;
        Ok(Imported::with_entries(sudoku, filled).described(about))
    }

    fn rules(&self, shape: Shape, metadata: &Metadata) -> ReadResult<Vec<Rule>> {
        let cells: Vec<_> = shape.cells().iter().zip(self.grid.iter().flatten()).collect();
        let mut rules = cell_rules(shape, &cells)?;
        for kind in RuleKind::ALL {
            let is_switched_on = match RuleKey::of(kind) {
                RuleKey::Flag(key) => is_on(self.field(key)) || metadata.has(key),
                RuleKey::Negative(key) => {
                    items(self.field("negative")).iter().any(|name| name == key)
                }
                RuleKey::List(key) => {
                    for json in items(self.field(key)) {
                        rules.extend(RuleEntry { shape, kind, json }.rules()?);
                    }
                    continue;
                }
                RuleKey::InGrid => continue,
            };
            if is_switched_on {
                rules.extend(FlatRule { kind, cells: Vec::new(), numbers: Vec::new() }.to_rule());
            }
        }
        Ok(rules)
    }

    /// The value of each cell that `counts`, with 0 for the others and for blanks.
    fn digits(&self, counts: fn(&JsonObject) -> bool) -> ReadResult<Vec<u8>> {
        let mut digits = Vec::new();
        for cell in self.grid.iter().flatten() {
            let value = cell.get("value").unwrap_or(&Value::Null);
            let digit =
                if counts(cell) && is_on(value) { number(value).ok_or(DAMAGED)? } else { 0 };
            digits.push(digit.min(99) as u8);
        }
        Ok(digits)
    }

    /// The first rule that is not read: in a key, among the negatives, in the metadata or in a cell.
    fn other_rule(&self, metadata: &Metadata) -> Option<Name> {
        let keys = RuleKey::all();
        let is_negative = |name: &str| {
            keys.iter().any(|key| matches!(key, RuleKey::Negative(known) if *known == name))
        };
        let is_flag = |name: &str| {
            keys.iter().any(|key| matches!(key, RuleKey::Flag(known) if *known == name))
        };
        for (key, value) in &self.fields {
            let is_no_rule =
                NO_RULES.contains(&key.as_str()) || drawings::KEYS.contains(&key.as_str());
            if is_on(value) && !is_no_rule && !rule_keys().any(|known| known == key) {
                return Some(Name::new(key));
            }
        }
        for name in items(self.field("negative")) {
            let name = name.as_str().unwrap_or("?");
            if !is_negative(name) {
                return Some(Name::new(&format!("negative {name}")));
            }
        }
        if let Some(name) = metadata.rule_names().find(|name| !is_flag(name)) {
            return Some(Name::new(name));
        }
        for (key, value) in self.grid.iter().flatten().flatten() {
            let is_read = matches!(key.as_str(), "value" | "given" | "region" | "parity");
            if !is_read
                && is_on(value)
                && let FieldRole::Rule(name) | FieldRole::LikelyRule(name) = FieldRole::named(key)
            {
                return Some(name);
            }
        }
        None
    }
}

fn is_given(cell: &JsonObject) -> bool {
    cell.get("given").is_some_and(is_on)
}

fn rule_keys() -> impl Iterator<Item = &'static str> {
    RuleKey::all().into_iter().filter_map(RuleKey::name)
}

/// Values without `given` that fill the board state its solution.
fn is_solution_in_cells(filled: &Board, sudoku: &Sudoku) -> bool {
    is_full(filled)
        && solution::has_sound_lines(filled)
        && filled != sudoku.board()
        && !sudoku.is_blank()
}

/// Fails if the rules that were read are shown to be the wrong ones, or too few.
fn check_understood(sudoku: &Sudoku, stated: &[Board], about: &About) -> ReadResult<()> {
    let agreement = stated.iter().try_for_each(|board| solution::check(sudoku, board));
    if has_unclear_ratio(sudoku) {
        let is_confirmed = stated.iter().any(is_full) && agreement.is_ok() && may_be_unique(sudoku);
        return if is_confirmed { Ok(()) } else { Err(ImportErrorKind::UnclearRatio) };
    }
    agreement?;
    // Words beside a draft's rules are likelier to describe those than to add one.
    let is_finished = sudoku.variant().is_bare() || !stated.is_empty();
    let tells_rules = FieldRole::named("ruleset").rule(&about.ruleset).is_some();
    let may_have_untold_rule = about.has_drawings || (tells_rules && is_finished);
    if may_have_untold_rule && !may_be_unique(sudoku) {
        return Err(ImportErrorKind::UntoldRule);
    }
    Ok(())
}

/// With dots that are not 1:2, some programs forbid 1:2 between unmarked cells, and some the dots' ratios.
fn has_unclear_ratio(sudoku: &Sudoku) -> bool {
    let rules = sudoku.variant().rules();
    rules.contains(&Rule::NoRatio)
        && rules
            .iter()
            .any(|rule| matches!(rule, Rule::Ratio { factor, .. } if *factor != USUAL_FACTOR))
}

/// Whether a short search fails to show that it has no solution or several.
fn may_be_unique(sudoku: &Sudoku) -> bool {
    let found = solutions_within(sudoku.tables(), sudoku.board(), 2, MOST_DEAD_ENDS);
    found.is_none_or(|found| found.count == 1)
}

/// The regions, the parities and the given candidates.
fn cell_rules(shape: Shape, cells: &[(Cell, &JsonObject)]) -> ReadResult<Vec<Rule>> {
    let mut rules = vec![Rule::NoBoxes];
    let mut regions = Vec::new();
    for &(cell, fields) in cells {
        let numbers = |kind, values: &[Value]| {
            let numbers: Option<Vec<usize>> = values.iter().map(number).collect();
            let fault = RuleFault::Details { cell: Some(cell.number()) };
            numbers.ok_or(SetupError::Rule(kind, fault, shape))
        };
        let region = match fields.get("region") {
            Some(region) => numbers(RuleKind::Region, items(region))?.pop(),
            None => Some(usual_region(shape, cell)),
        };
        regions.push(region);
        if let Some(parity) = fields.get("parity").filter(|parity| is_on(parity)) {
            match parity.as_str().unwrap_or_default().trim().to_lowercase().as_str() {
                "odd" => rules.push(Rule::Odd { cell: cell.number() }),
                "even" => rules.push(Rule::Even { cell: cell.number() }),
                "none" => {}
                _ => return Err(ImportErrorKind::Rule(Name::new("parity"))),
            }
        }
        let marks = fields.get("givenPencilMarks").map_or(&[][..], items);
        if !marks.is_empty() {
            let digits = numbers(RuleKind::Candidates, marks)?;
            rules.push(Rule::Candidates { cell: cell.number(), digits });
        }
    }
    rules.extend(super::regions::rules(shape, &regions));
    Ok(rules)
}

/// The row and column in a name such as `R1C9`.
fn place(name: &Value) -> Option<(usize, usize)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    row.parse().ok().zip(column.parse().ok())
}

/// A list's items. Any other value but an empty one is a list of itself.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null | Value::Bool(false) => &[],
        _ => std::slice::from_ref(value),
    }
}

fn number(value: &Value) -> Option<usize> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => {
            let number = value.as_f64()?;
            (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
        }
    }
}

/// Whether the value says anything: it is not null, false, zero or empty.
fn is_on(value: &Value) -> bool {
    let is_empty = value.as_str().is_some_and(|text| text.trim().is_empty());
    !items(value).is_empty() && !is_empty && number(value) != Some(0)
}
