//! The facts that prove each argument.

use super::{Argument, Bond, Count, Ending, Link, Share};
use crate::engine::logic::{Fact, Grid, Step};
use crate::rules::{Cell, CellSet, DigitSet, Group};

impl Argument {
    pub(in crate::engine::logic) fn facts(&self, step: &Step, grid: &Grid) -> Vec<Fact> {
        match self {
            Self::Repeats { quadruple, .. } | Self::Fills { quadruple } => {
                vec![Fact::Quadruple(*quadruple)]
            }
            Self::Runs { .. } | Self::Alternates { .. } => in_cells(step.cells),
            Self::TooFewDigits { others, .. } => in_cells(*others),
            Self::TooFewPlaces { .. } | Self::SameDigits { .. } => {
                step.groups.iter().flat_map(|&group| in_group(step, grid, group)).collect()
            }
            Self::UsesUp { count, target } => {
                count.shares.iter().chain(target).flat_map(|share| of_share(share, grid)).collect()
            }
            Self::Follows { start, links, ending, .. } => {
                of_links(step, grid, *start, links, *ending)
            }
        }
    }

    /// The cells and digits that its words rely on, beyond those of its facts.
    pub(in crate::engine::logic) fn wider_scopes(&self, grid: &Grid) -> Vec<(CellSet, DigitSet)> {
        let mut scopes = Vec::new();
        match *self {
            Self::UsesUp { count: Count { group, half: Some(half), .. }, .. } => {
                scopes.push((group.cells, half.digits(grid.tables())));
            }
            Self::Follows { start, followed, ref links, .. } => {
                if followed == grid.candidates(start) {
                    scopes.push((CellSet::of(start), grid.tables().digits()));
                }
                for link in links {
                    if let Link::Lies { group, .. } = link {
                        scopes.push((group.cells, followed));
                    }
                }
            }
            _ => {}
        }
        scopes
    }
}

fn in_cells(cells: CellSet) -> Vec<Fact> {
    cells.iter().map(Fact::Cell).collect()
}

/// A fact for each of the step's digits that the group does not hold yet.
fn in_group(step: &Step, grid: &Grid, group: Group) -> Vec<Fact> {
    let held: DigitSet = group.cells.iter().filter_map(|cell| grid.board().get(cell)).collect();
    (step.digits - held).iter().map(|digit| Fact::Digit(digit, group)).collect()
}

fn of_share(share: &Share, grid: &Grid) -> Vec<Fact> {
    match share.bond {
        Bond::Sum(equation) => vec![Fact::Sum(equation)],
        Bond::Cell(_) | Bond::Pair(..) | Bond::Renban(_) => in_cells(share.bond.cells(grid)),
    }
}

/// The links may hold for more digits, but the proof needs them only for the step's.
fn of_links(step: &Step, grid: &Grid, start: Cell, links: &[Link], ending: Ending) -> Vec<Fact> {
    let mut facts = Vec::new();
    for link in links {
        match *link {
            Link::Lies { group, .. } => facts.extend(in_group(step, grid, group)),
            Link::Mirrors { cell, .. } => facts.push(Fact::Cell(cell)),
            Link::Differs { twin, .. } => facts.push(Fact::Cell(twin)),
        }
    }
    match ending {
        Ending::Lacks(_) => {}
        Ending::Blocks(group) => facts.extend(in_group(step, grid, group)),
        Ending::Narrows(_) => facts.insert(0, Fact::Cell(start)),
    }
    facts
}
