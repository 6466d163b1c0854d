//! Tries every way to make a sum, as its words tell it.

use super::super::{StatedEquation, Term};
use crate::engine::logic::{Candidate, Grid};
use crate::rules::{Cell, DigitSet};

/// Each choice of what is `left` in the cells that makes the two sides equal, without a clash.
pub fn ways(
    grid: &Grid,
    tally: &StatedEquation,
    left: &dyn Fn(Cell) -> DigitSet,
) -> Vec<Vec<Candidate>> {
    let (mut terms, mut balance) = (Vec::new(), 0);
    for (side, sign) in tally.sides.iter().zip([1, -1]) {
        for &term in side {
            match term {
                Term::Cell(cell, times) => terms.push((cell, sign * times as i32)),
                Term::Number(number) => balance += sign * number as i32,
            }
        }
    }
    let mut begun = vec![(Vec::<Candidate>::new(), balance)];
    for (index, &(cell, weight)) in terms.iter().enumerate() {
        let reach: i32 = terms[index + 1..].iter().map(|it| 9 * it.1.abs()).sum();
        let longer =
            |(way, balance): &(Vec<Candidate>, i32)| {
                let options = left(cell).iter().map(|digit| Candidate { cell, digit });
                let options =
                    options.filter(|&it| !way.iter().any(|&other| grid.tables().clash(it, other)));
                Vec::from_iter(options.map(|it| {
                    ([&way[..], &[it]].concat(), balance + weight * it.digit.value() as i32)
                }))
            };
        begun = begun.iter().flat_map(longer).filter(|it| it.1.abs() <= reach).collect();
    }
    begun.into_iter().map(|it| it.0).collect()
}
