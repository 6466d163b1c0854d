//! Writes sums as clauses: by their sets of digits where the cells all differ, and otherwise by
//! running totals.

use super::encoding::{appears_in, holds};
use super::formula::{Formula, Literal};
use crate::engine::solve::state::State;
use crate::engine::sums::OpenSum;
use crate::rules::{Cell, DigitSet, MAX_CELLS, Tables};

/// A sum of so few cells is written in both ways, since running totals then narrow it further.
const MOST_TERMS_TWICE: usize = 3;

/// One value that a number can have, with the statements that bound the number by it.
#[derive(Clone, Copy)]
struct Value {
    value: i32,
    at_least: Literal,
    at_most: Literal,
}

/// The values of an unknown number, in rising order.
#[derive(Clone)]
struct Number(Vec<Value>);

impl Number {
    /// `values` rise.
    fn new(formula: &mut Formula, values: &[i32]) -> Self {
        let mut bounded = Vec::new();
        let mut at_least = Literal::TRUE;
        for (index, &value) in values.iter().enumerate() {
            let is_highest = index + 1 == values.len();
            let is_higher = if is_highest { Literal::FALSE } else { formula.new_variable() };
            formula.add(&[!is_higher, at_least]);
            bounded.push(Value { value, at_least, at_most: !is_higher });
            at_least = is_higher;
        }
        Self(bounded)
    }

    fn at_least(&self, bound: i32) -> Literal {
        let below = self.0.partition_point(|known| known.value < bound);
        self.0.get(below).map_or(Literal::FALSE, |known| known.at_least)
    }

    fn at_most(&self, bound: i32) -> Literal {
        !self.at_least(bound + 1)
    }

    fn times(&self, weight: i32) -> Self {
        let mut values = self.0.clone();
        for known in &mut values {
            known.value *= weight;
            if weight < 0 {
                std::mem::swap(&mut known.at_least, &mut known.at_most);
            }
        }
        if weight < 0 {
            values.reverse();
        }
        Self(values)
    }

    fn lowest(&self) -> i32 {
        self.0.first().map_or(0, |known| known.value)
    }

    fn highest(&self) -> i32 {
        self.0.last().map_or(0, |known| known.value)
    }
}

pub struct SumEncoder<'a> {
    tables: &'a Tables,
    start: &'a State,
    /// Each cell's digit as a number, once a sum has needed it.
    numbers: Vec<Option<Number>>,
}

impl<'a> SumEncoder<'a> {
    pub fn new(tables: &'a Tables, start: &'a State) -> Self {
        Self { tables, start, numbers: vec![None; MAX_CELLS] }
    }

    pub fn add(&mut self, formula: &mut Formula, sum: &OpenSum) {
        if let Some(combinations) = &sum.combinations {
            self.add_combinations(formula, sum, combinations);
        }
        if sum.combinations.is_none() || sum.terms.len() <= MOST_TERMS_TWICE {
            self.add_running_totals(formula, sum);
        }
    }

    /// The digits that appear in the cells are those of one combination.
    fn add_combinations(&self, formula: &mut Formula, sum: &OpenSum, combinations: &[DigitSet]) {
        let mut choices = Vec::new();
        for _ in combinations {
            choices.push(formula.new_variable());
        }
        formula.add(&choices);
        for digit in self.tables.digits() {
            let appears = appears_in(formula, sum.cells, digit);
            let mut with_digit = Vec::new();
            let mut without_digit = Vec::new();
            for (combination, &choice) in combinations.iter().zip(&choices) {
                if combination.contains(digit) {
                    formula.add(&[!choice, appears]);
                    with_digit.push(choice);
                } else {
                    formula.add(&[!choice, !appears]);
                    without_digit.push(choice);
                }
            }
            formula.implies_any(appears, with_digit);
            formula.implies_any(!appears, without_digit);
            for peer in self.tables.common_peers(sum.cells) {
                formula.add(&[!appears, !holds(peer, digit)]);
            }
        }
    }

    /// Each term leads from one running total to the next, and the last of those is the sum's.
    fn add_running_totals(&mut self, formula: &mut Formula, sum: &OpenSum) {
        let mut terms = Vec::new();
        for &(cell, weight) in &sum.terms {
            terms.push(self.number_in(formula, cell).times(weight));
        }
        let mut lowest_rest: i32 = terms.iter().map(Number::lowest).sum();
        let mut highest_rest: i32 = terms.iter().map(Number::highest).sum();
        if !(lowest_rest..=highest_rest).contains(&sum.total) {
            // The empty clause makes the formula unsatisfiable.
            formula.add(&[]);
            return;
        }
        let mut before = Number::new(formula, &[0]);
        for term in &terms {
            lowest_rest -= term.lowest();
            highest_rest -= term.highest();
            let lowest = (before.lowest() + term.lowest()).max(sum.total - highest_rest);
            let highest = (before.highest() + term.highest()).min(sum.total - lowest_rest);
            let after = Number::new(formula, &(lowest..=highest).collect::<Vec<_>>());
            for a in &before.0 {
                for b in &term.0 {
                    formula.add(&[!a.at_least, !b.at_least, after.at_least(a.value + b.value)]);
                    formula.add(&[!a.at_most, !b.at_most, after.at_most(a.value + b.value)]);
                }
            }
            before = after;
        }
    }

    fn number_in(&mut self, formula: &mut Formula, cell: Cell) -> &Number {
        let digits = self.start.candidates(cell);
        self.numbers[cell.index()].get_or_insert_with(|| {
            let values: Vec<_> = digits.iter().map(|digit| digit.value() as i32).collect();
            let number = Number::new(formula, &values);
            for (digit, known) in digits.iter().zip(&number.0) {
                formula.add(&[!holds(cell, digit), known.at_least]);
                formula.add(&[!holds(cell, digit), known.at_most]);
                formula.add(&[!known.at_least, !known.at_most, holds(cell, digit)]);
            }
            number
        })
    }
}
