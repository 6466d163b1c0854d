//! Reads one entry in the list of a rule, such as a cage or a thermometer.

use serde_json::Value;

use super::{Read, is_on, items, number, place};
use crate::formats::fpuzzles::{DIRECTIONS, Form, usual_number};
use crate::formats::import::error::ImportErrorKind;
use crate::rules::{Cell, HEADINGS, Rule, RuleFault, RuleKind, SetupError, Shape};

pub struct Item<'a> {
    pub shape: Shape,
    pub kind: RuleKind,
    pub item: &'a Value,
}

impl Item<'_> {
    /// What is drawn but says nothing, such as a little killer without its sum, gives no rule.
    pub fn rules(&self, form: Form) -> Read<Vec<Rule>> {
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
            (RuleKind::Xv, _) if value.is_none() => Ok(Vec::new()),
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
