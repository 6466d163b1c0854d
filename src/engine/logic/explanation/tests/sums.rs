//! Tries every way to make a sum, as its words tell it.

use super::super::{StatedEquation, Term};
use crate::engine::logic::{Candidate, Grid};
use crate::rules::{Cell, DigitSet};

/// Each choice of what is `left` in the cells that makes the two sides equal, without a clash.
pub fn ways(
    grid: &Grid,
    equation: &StatedEquation,
    left: &dyn Fn(Cell) -> DigitSet,
) -> Vec<Vec<Candidate>> {
    let mut terms = Vec::new();
    let mut balance = 0;
    for (side, sign) in equation.sides.iter().zip([1, -1]) {
        for &term in side {
            match term {
                Term::Cell(cell, times) => terms.push((cell, sign * times as i32)),
                Term::Number(number) => balance += sign * number as i32,
            }
        }
    }
    // Each partial way comes with how much its left side exceeds its right.
    let mut begun = vec![(Vec::<Candidate>::new(), balance)];
    for (index, &(cell, weight)) in terms.iter().enumerate() {
        let reach: i32 = terms[index + 1..].iter().map(|(_, weight)| 9 * weight.abs()).sum();
        let mut longer = Vec::new();
        for (way, balance) in &begun {
            for digit in left(cell) {
                let option = Candidate { cell, digit };
                let clashes = way.iter().any(|&other| grid.tables().clash(option, other));
                let balance = balance + weight * digit.value() as i32;
                if !clashes && balance.abs() <= reach {
                    longer.push(([&way[..], &[option]].concat(), balance));
                }
            }
        }
        begun = longer;
    }
    begun.into_iter().map(|(way, _)| way).collect()
}
