//! Checks that a step's facts prove it. It reads only the command's JSON, and has its own groups,
//! candidates and search, so that it can share no mistake with the finders.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use crate::plain::{Candidate, Plain, Sum};

#[derive(Clone)]
pub struct Checker {
    rules: Rc<Plain>,
    /// A filled cell keeps its digit here.
    candidates: Vec<Candidate>,
}

/// The candidates of which one is true.
type Options = Vec<Candidate>;

fn number(value: &Value) -> usize {
    value.as_u64().unwrap().try_into().unwrap()
}

fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().unwrap().iter().map(number).collect()
}

fn candidates(list: &Value) -> Vec<Candidate> {
    list.as_array().unwrap().iter().map(|it| (number(&it["cell"]), number(&it["digit"]))).collect()
}

impl Checker {
    /// From a puzzle's line, or a line of 729 candidates.
    pub fn new(line: &str) -> Self {
        let (line, rules) = line.split_once('_').unwrap_or((line, ""));
        let cells = line.len().min(81);
        let mut checker = Self { rules: Rc::new(Plain::new(cells, rules)), candidates: Vec::new() };
        let mut filled = Vec::new();
        for (cell, text) in (1..).zip(line.as_bytes().chunks(line.len() / cells)) {
            let written = |&digit: &usize| text == b"." || text.contains(&(b'0' + digit as u8));
            let own: Options =
                (1..=checker.rules.digits).filter(written).map(|it| (cell, it)).collect();
            filled.extend(own.first().filter(|_| own.len() == 1).copied());
            checker.candidates.extend(own.into_iter().filter(|&it| !checker.rules.clash(it, it)));
        }
        filled.into_iter().for_each(|it| checker.place(it));
        checker
    }

    /// The candidates as a line of 729.
    pub fn line(&self) -> String {
        let mut line = vec![b'.'; 729];
        for &(cell, digit) in &self.candidates {
            line[(cell - 1) * 9 + digit - 1] = b'0' + digit as u8;
        }
        String::from_utf8(line).unwrap()
    }

    pub fn is_solved(&self) -> bool {
        self.candidates.iter().all(|it| self.of_cell(it.0).len() == 1)
    }

    pub fn apply(&mut self, step: &Value) {
        let gone = candidates(&step["eliminate"]);
        self.candidates.retain(|it| !gone.contains(it));
        candidates(&step["place"]).into_iter().for_each(|it| self.place(it));
    }

    pub fn check(&self, step: &Value) -> Result<(), String> {
        let (place, eliminate) = (candidates(&step["place"]), candidates(&step["eliminate"]));
        let mut changes = place.iter().chain(&eliminate).peekable();
        if changes.peek().is_none() || !changes.all(|it| self.candidates.contains(it)) {
            return Err("it changes nothing, or what is no candidate".into());
        }
        let (mut facts, mut sums) = (Vec::new(), Vec::new());
        for fact in step["because"].as_array().unwrap() {
            if fact["plus"].is_null() {
                facts.push(self.options(fact)?);
                continue;
            }
            // From here on, a term names its cell's place among the facts.
            let mut sum = self.equation(fact)?;
            for (cell, _) in &mut sum.terms {
                facts.push(self.of_cell(*cell));
                *cell = facts.len() - 1;
            }
            sums.push(sum);
        }
        if step["assumes_unique"] == true {
            let technique = step["technique"].as_str().unwrap();
            let may = technique.starts_with("unique_") || technique == "bug";
            return if may { Ok(()) } else { Err("it has no need of uniqueness".into()) };
        }
        let can_choose = |allowed: &dyn Fn(Candidate) -> bool| {
            self.can_choose(narrow(&facts, allowed), &sums, &[])
        };
        if let Some(it) = place.iter().find(|&&it| can_choose(&|other| other != it)) {
            return Err(format!("a choice lacks {it:?}"));
        }
        let is_spared = |&&it: &&Candidate| can_choose(&|other| !self.rules.clash(it, other));
        eliminate.iter().find(is_spared).map_or(Ok(()), |it| Err(format!("a choice spares {it:?}")))
    }

    fn place(&mut self, it: Candidate) {
        self.candidates.retain(|&other| !self.rules.clash(it, other));
    }

    fn of_cell(&self, cell: usize) -> Options {
        self.candidates.iter().copied().filter(|it| it.0 == cell).collect()
    }

    fn options(&self, fact: &Value) -> Result<Options, String> {
        if fact["cells"].is_null() {
            return Ok(self.of_cell(number(&fact["cell"])));
        }
        let (cells, digit) = (numbers(&fact["cells"]), number(&fact["digit"]));
        let is_quadruple =
            self.rules.quadruples.iter().any(|it| it.0 == cells && it.1.contains(&digit));
        if !is_quadruple && !self.rules.complete.contains(&cells) {
            return Err(format!("{cells:?} is no complete group"));
        }
        Ok(self
            .candidates
            .iter()
            .copied()
            .filter(|it| cells.contains(&it.0) && it.1 == digit)
            .collect())
    }

    /// The listed sums, added and subtracted.
    fn equation(&self, fact: &Value) -> Result<Sum, String> {
        let (mut weights, mut total) = (BTreeMap::new(), 0);
        for (side, sign) in [("plus", 1), ("minus", -1)] {
            for cells in fact[side].as_array().into_iter().flatten().map(numbers) {
                let sum = self.sum_of(&cells).ok_or(format!("{cells:?} has no sum"))?;
                sum.terms
                    .iter()
                    .for_each(|&(cell, weight)| *weights.entry(cell).or_insert(0) += sign * weight);
                total += sign * sum.total;
            }
        }
        Ok(Sum { terms: weights.into_iter().filter(|it| it.1 != 0).collect(), total })
    }

    fn sum_of(&self, cells: &Vec<usize>) -> Option<Sum> {
        let whole = || Sum {
            terms: cells.iter().map(|&it| (it, 1)).collect(),
            total: (1..=cells.len() as i32).sum(),
        };
        let has_them = |sum: &&Sum| {
            sum.terms.iter().all(|it| cells.contains(&it.0))
                && cells.iter().all(|cell| sum.terms.iter().any(|it| it.0 == *cell))
        };
        self.rules
            .complete
            .contains(cells)
            .then(whole)
            .or_else(|| self.rules.sums.iter().find(has_them).cloned())
    }

    /// Whether each fact can have an option, with no clash and with every sum right. The fact with
    /// the fewest goes first, which keeps the search small even for a net of dozens.
    fn can_choose(&self, facts: Vec<Options>, sums: &[Sum], chosen: &[usize]) -> bool {
        if facts.iter().any(Vec::is_empty) || !sums.iter().all(|sum| is_in_reach(sum, &facts)) {
            return false;
        }
        let next =
            (0..facts.len()).filter(|it| !chosen.contains(it)).min_by_key(|&it| facts[it].len());
        next.is_none_or(|next| {
            facts[next].iter().any(|&it| {
                let mut rest = narrow(&facts, &|other| !self.rules.clash(it, other));
                rest[next] = vec![it];
                self.can_choose(rest, sums, &[chosen, &[next]].concat())
            })
        })
    }
}

fn narrow(facts: &[Options], allowed: &dyn Fn(Candidate) -> bool) -> Vec<Options> {
    facts.iter().map(|fact| fact.iter().copied().filter(|&it| allowed(it)).collect()).collect()
}

fn is_in_reach(sum: &Sum, facts: &[Options]) -> bool {
    let values =
        |&(at, weight): &(usize, i32)| facts[at].iter().map(move |it| weight * it.1 as i32);
    let least: i32 = sum.terms.iter().filter_map(|term| values(term).min()).sum();
    (least..=sum.terms.iter().filter_map(|term| values(term).max()).sum()).contains(&sum.total)
}
