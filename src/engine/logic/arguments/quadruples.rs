//! A quadruple that lists a digit more than once.

use super::{Argument, subsets};
use crate::engine::logic::search::{Flow, PatternSearch};
use crate::engine::logic::{Candidate, Grid, Step, Technique};
use crate::rules::{CellSet, Digit, DigitSet, Group};

pub fn find(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let mut steps = Vec::new();
    for must in grid.tables().musts() {
        let quadruple = must.group;
        let held = |digit| (grid.board().cells_holding(digit) & quadruple.cells).len();
        let missing = |digit| must.count(digit).saturating_sub(held(digit));
        let wanted = grid.tables().digits().filter(|digit| missing(digit) > 0);
        let repeated = wanted.filter(|digit| must.count(digit) > 1);
        for digit in repeated {
            if let Some(step) = repeats(grid, quadruple, digit, missing(digit)) {
                steps.push(step);
            }
        }
        for digits in (2..=wanted.len()).flat_map(|size| subsets(wanted, size)) {
            let cells = quadruple.cells.filter(|cell| grid.candidates(cell).meets(digits));
            let cells = cells & grid.open();
            let copies: usize = digits.iter().map(missing).sum();
            if digits.meets(repeated) && cells.len() == copies {
                let step =
                    Argument::Fills { quadruple }.step(Technique::RepeatedDigit, cells, digits);
                let eliminate = grid.existing(cells, grid.tables().digits() - digits);
                steps.push(Step { eliminate, ..step });
            }
        }
    }
    search.offer_all(steps)
}

/// Places the digit where every way has it, or else rules out what clashes with every way.
fn repeats(grid: &Grid, quadruple: Group, digit: Digit, missing: usize) -> Option<Step> {
    let tables = grid.tables();
    let places = quadruple.cells & grid.places(digit);
    let ways = ways_to_place(grid, digit, places, missing);
    let certain = ways.iter().copied().reduce(|common, way| common & way)?;
    let mut place = None;
    let mut eliminate = Vec::new();
    if let Some(cell) = certain.first() {
        place = Some(Candidate { cell, digit });
    } else {
        for other in tables.digits() {
            let mut losers = grid.places(other);
            for &way in &ways {
                let clashing = |cell| tables.clashing(Candidate { cell, digit }, other);
                losers &= way.iter().flat_map(clashing).collect();
            }
            eliminate.extend(grid.existing(losers, DigitSet::of(other)));
        }
    }
    let argument = Argument::Repeats { quadruple, digit, ways };
    let step = argument.step(Technique::RepeatedDigit, places, DigitSet::of(digit));
    Some(Step { place, eliminate, ..step })
}

/// Each set of `count` of the places that can all hold the digit at once.
fn ways_to_place(grid: &Grid, digit: Digit, places: CellSet, count: usize) -> Vec<CellSet> {
    if count == 0 {
        return vec![CellSet::EMPTY];
    }
    let mut ways = Vec::new();
    let mut later = places;
    for cell in places {
        later.remove(cell);
        let free = later - grid.tables().clashing(Candidate { cell, digit }, digit);
        for rest in ways_to_place(grid, digit, free, count - 1) {
            ways.push(rest | CellSet::of(cell));
        }
    }
    ways
}
