//! Reads the JSON of f-puzzles. Its keys are a known set, so any other is a rule, and is refused.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::error::{ImportErrorKind, Name};
use super::fields::Field;
use crate::engine::solve::solutions_within;
use crate::formats::about::About;
use crate::formats::fpuzzles::{DIRECTIONS, Form, KEYS, usual_number, usual_region};
use crate::formats::imported::Imported;
use crate::rules::{
    Board, Cell, HEADINGS, Rule, RuleFault, RuleKind, Setup, SetupError, Shape, Sudoku,
};

const NO_RULES: [&str; 9] = [
    "title",
    "author",
    "ruleset",
    "solution",
    "negative",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The dead ends that the search for a second solution may meet: a tenth of a second's worth.
const PATIENCE: u64 = 10_000;

type Object = Map<String, Value>;
type Read<T> = Result<T, ImportErrorKind>;

#[derive(Deserialize)]
struct Puzzle {
    size: Value,
    grid: Vec<Vec<Object>>,
    #[serde(flatten)]
    fields: Object,
}

/// `None` if the text is no such object.
pub fn read(json: &str) -> Option<Read<Imported>> {
    let puzzle: Puzzle = match serde_json::from_str(json) {
        Ok(puzzle) => puzzle,
        Err(error) => {
            let has_rule = KEYS.iter().any(|(key, ..)| json.contains(&format!("\"{key}\"")));
            return (error.is_syntax() && has_rule).then_some(Err(ImportErrorKind::InvalidJson));
        }
    };
    let has = |key| puzzle.grid.iter().flatten().any(|cell| cell.contains_key(key));
    // Without `given` or a rule, the cells are another program's, and their values may be clues.
    let has_rule = KEYS.iter().any(|(key, ..)| puzzle.fields.contains_key(*key));
    (has("given") || has_rule || !has("value")).then_some(puzzle.read(number(&puzzle.size)?))
}

impl Puzzle {
    fn field(&self, key: &str) -> &Value {
        self.fields.get(key).unwrap_or(&Value::Null)
    }

    fn read(&self, size: usize) -> Read<Imported> {
        self.refuse_other_rules()?;
        let shape = Shape::with_side(size).ok_or(ImportErrorKind::Size(size))?;
        if self.grid.len() != size || self.grid.iter().any(|row| row.len() != size) {
            return Err(ImportErrorKind::Damaged("f-puzzles"));
        }
        let cells = Vec::from_iter(shape.cells().iter().zip(self.grid.iter().flatten()));
        let mut rules = cell_rules(shape, &cells)?;
        for (key, kind, form) in KEYS {
            match form {
                Form::Flag => rules.extend(is_on(self.field(key)).then(|| kind.into())),
                Form::Negative => rules.extend(
                    items(self.field("negative")).iter().find(|it| *it == key).map(|_| kind.into()),
                ),
                _ => {
                    for item in items(self.field(key)) {
                        rules.extend(Item { shape, kind, item }.rules(form)?);
                    }
                }
            }
        }
        let digits = |given: bool| -> Read<Vec<u8>> {
            let digit = |(_, it): &(Cell, &Object)| match it.get("value").filter(|it| is_on(it)) {
                Some(value) if !given || it.get("given").is_some_and(is_on) => number(value)
                    .map(|it| it.min(99) as u8)
                    .ok_or(ImportErrorKind::Damaged("f-puzzles")),
                _ => Ok(0),
            };
            cells.iter().map(digit).collect()
        };
        let sudoku = Setup { shape, rules, clues: digits(true)? }.check()?;
        let filled = Setup { shape, rules: Vec::new(), clues: digits(false)? }.check()?;
        let words = |key| self.field(key).as_str().unwrap_or_default();
        let about = About::new(words("title"), words("author"), words("ruleset"));
        if self.may_have_untold_rule(&sudoku, &about) && !self.has_its_solution(&sudoku) {
            return Err(ImportErrorKind::UntoldRule);
        }
        Ok(Imported::with_entries(sudoku, *filled.board()).described(about))
    }

    fn refuse_other_rules(&self) -> Read<()> {
        let is_key = |name: &str, negative| {
            KEYS.iter().any(|&(key, _, form)| key == name && (form == Form::Negative) == negative)
        };
        let keys =
            self.fields.iter().filter(|(_, value)| is_on(value)).map(|(key, _)| key.as_str());
        let mut keys = keys.filter(|key| !NO_RULES.contains(key) && !DRAWINGS.contains(key));
        let mut negatives =
            items(self.field("negative")).iter().map(|it| it.as_str().unwrap_or("?"));
        let other = keys.find(|key| !is_key(key, false)).map(str::to_owned);
        let other =
            other.or(negatives.find(|it| !is_key(it, true)).map(|it| format!("negative {it}")));
        other.map_or(Ok(()), |name| Err(ImportErrorKind::Rule(Name::new(&name))))
    }

    fn may_have_untold_rule(&self, sudoku: &Sudoku, about: &About) -> bool {
        let mirrors = |it: &Value| is_on(&it["fromConstraint"]) || is_on(&it["isNewConstraint"]);
        let is_told = Field::named("ruleset").rule(&about.ruleset, false).is_some();
        DRAWINGS.iter().any(|key| !items(self.field(key)).iter().all(mirrors))
            || (is_told && sudoku.variant().is_bare())
    }

    /// Whether nothing shows that the known rules are too few, or the wrong ones.
    fn has_its_solution(&self, sudoku: &Sudoku) -> bool {
        let (shape, stated) = (sudoku.shape(), items(self.field("solution")));
        let digits = stated.iter().map(|it| shape.first_digit(&it.to_string()));
        let stated = Board::from_digits(shape, digits);
        let found = solutions_within(sudoku.tables(), sudoku.board(), 2, PATIENCE);
        (!stated.blanks().is_empty() || sudoku.is_solved_by(&stated))
            && found.is_none_or(|found| found.count == 1)
    }
}

/// The regions and the given candidates.
fn cell_rules(shape: Shape, cells: &[(Cell, &Object)]) -> Read<Vec<Rule>> {
    let (mut rules, mut regions) = (vec![RuleKind::NoBoxes.into()], Vec::new());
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
        let marks = fields.get("givenPencilMarks").map_or(&[][..], items);
        if !marks.is_empty() {
            rules.push(Rule::on(
                RuleKind::Candidates,
                [cell],
                numbers(RuleKind::Candidates, marks)?,
            ));
        }
    }
    rules.extend(super::regions::rules(shape, &regions));
    Ok(rules)
}

/// One entry in a rule's list.
struct Item<'a> {
    shape: Shape,
    kind: RuleKind,
    item: &'a Value,
}

impl Item<'_> {
    /// What is drawn but says nothing, such as a little killer without its sum, gives no rule.
    fn rules(&self, form: Form) -> Read<Vec<Rule>> {
        let (kind, item) = (self.kind, self.item);
        let value = match item["value"].as_str() {
            Some("X" | "x") if kind == RuleKind::Xv => Some(10),
            Some("V" | "v") if kind == RuleKind::Xv => Some(5),
            _ if is_on(&item["value"]) => Some(number(&item["value"]).ok_or(self.unreadable())?),
            _ => usual_number(kind, self.shape),
        };
        let one = |cells, numbers: Vec<usize>| Ok(vec![Rule::on(kind, cells, numbers)]);
        match (kind, form) {
            (RuleKind::LittleKiller, _) => {
                value.map_or(Ok(Vec::new()), |sum| self.little_killer(sum))
            }
            (RuleKind::Quadruple, _) if !is_on(&item["values"]) => Ok(Vec::new()),
            (RuleKind::Quadruple, _) => {
                let digits: Option<_> = items(&item["values"]).iter().map(number).collect();
                one(self.cells(&item["cells"])?, digits.ok_or(self.unreadable())?)
            }
            (_, Form::Lines) => self.lines(value.filter(|_| kind == RuleKind::Whisper)),
            (_, Form::Cell) => one(self.cells(&item["cell"])?, Vec::new()),
            _ => one(self.cells(&item["cells"])?, Vec::from_iter(value)),
        }
    }

    fn lines(&self, value: Option<usize>) -> Read<Vec<Rule>> {
        let is_arrow = self.kind == RuleKind::Arrow;
        let bulb = if is_arrow { self.cells(&self.item["cells"])? } else { Vec::new() };
        let (number, mut rules) = (if is_arrow { Some(bulb.len()) } else { value }, Vec::new());
        for line in self.item["lines"].as_array().ok_or(self.unreadable())? {
            let line = self.cells(line)?;
            let cells = bulb.iter().chain(&line).copied();
            rules.extend((line.len() > 1).then(|| Rule::on(self.kind, cells, number)));
        }
        Ok(rules)
    }

    fn little_killer(&self, sum: usize) -> Read<Vec<Rule>> {
        let heading = DIRECTIONS.iter().position(|&it| self.item["direction"] == it);
        let (heading, (row, column)) =
            heading.zip(place(&self.item["cell"])).ok_or(self.unreadable())?;
        let (down, across) = HEADINGS[heading];
        let first =
            self.cell((row.saturating_add_signed(down), column.saturating_add_signed(across)))?;
        Ok(vec![Rule::on(self.kind, [first], [heading, sum])])
    }

    fn cells(&self, names: &Value) -> Read<Vec<Cell>> {
        items(names).iter().map(|name| self.cell(place(name).ok_or(self.unreadable())?)).collect()
    }

    fn cell(&self, (row, column): (usize, usize)) -> Read<Cell> {
        let off_grid = ImportErrorKind::OffGrid { rule: self.kind, row, column };
        self.shape.cell_at(row, column).ok_or(off_grid)
    }

    fn unreadable(&self) -> ImportErrorKind {
        let first = items(&self.item["cells"]).first().and_then(place);
        let cell =
            first.and_then(|(row, column)| self.shape.cell_at(row, column)).map(Cell::number);
        SetupError::Rule(self.kind, RuleFault::Details { cell }, self.shape).into()
    }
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
        _ => value.as_f64().filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as usize),
    }
}

fn is_on(value: &Value) -> bool {
    let is_empty = value.as_str().is_some_and(|text| text.trim().is_empty());
    !items(value).is_empty() && !is_empty && number(value) != Some(0)
}
