//! Positions and puzzles in which a given technique is the way forward.
//!
//! Some techniques turn up once in many thousands of puzzles, so `stock.txt` lists seeds whose
//! puzzles have them. `sudoku stock` rebuilds it.

use serde::{Deserialize, Serialize};

pub mod search;
#[cfg(not(target_arch = "wasm32"))]
pub mod stock;
mod symmetry;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use super::generate::Generator;
use super::logic::{Detail, Grid, Level, Rating, Step, Technique, instances, next_hint, next_step};
use super::solve::Puzzle;
use crate::rules::{Board, Kind};
use symmetry::Symmetry;

/// A line for each technique and board: their names, then seeds.
const STOCK: &str = include_str!("stock.txt");

/// Up to this rating a technique is common enough to look for in this many fresh puzzles first.
const COMMON: Rating = Rating(30);
const FRESH_TRIES: u64 = 4;

/// Master steps are slow to find, so an example lies no more than this many into its puzzle.
const MOST_MASTER_STEPS: usize = 3;
/// An example of the law of leftovers has at most so many cells on both sides together.
const MOST_LEFTOVERS: usize = 6;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub grid: Grid,
    pub solution: Board,
}

impl Example {
    /// The same one every time, for a lesson.
    pub fn first(technique: Technique, kind: Kind) -> Option<Self> {
        Self::in_seed(technique, kind, *seeds(technique, kind).first()?)
    }

    /// One of many, for a drill.
    pub fn any(technique: Technique, kind: Kind, chance: u64) -> Option<Self> {
        let stock = seeds(technique, kind);
        if stock.is_empty() {
            return None;
        }
        let stocked = stock[(chance % stock.len() as u64) as usize];
        let tries = if technique.rating() <= COMMON { FRESH_TRIES } else { 0 };
        let mut tried = (0..tries).map(|more| chance.wrapping_add(more)).chain([stocked]);
        let found = tried.find_map(|seed| Self::in_seed(technique, kind, seed))?;
        // Turning a board or renaming its digits would break its added rules.
        if kind.is_bare() {
            found.varied(&Symmetry::any(kind.shape(), chance))
        } else {
            Some(found)
        }
    }

    /// The first position at which the technique is the puzzle's easiest hint.
    pub fn at_hint(technique: Technique, puzzle: &Puzzle) -> Option<Self> {
        let mut grid = Grid::new(puzzle);
        loop {
            let step = next_hint(&grid)?;
            if step.technique == technique {
                return Some(Self { grid, solution: *puzzle.solution() });
            }
            grid.apply(&step);
        }
    }

    fn varied(&self, symmetry: &Symmetry) -> Option<Self> {
        let puzzle = Puzzle::new(symmetry.board(self.grid.board())).ok()?;
        let mut grid = Grid::new(&puzzle);
        for cell in self.grid.open() {
            let gone = grid.tables().digits() - self.grid.candidates(cell);
            grid.eliminate(
                symmetry.cell(cell),
                gone.iter().map(|digit| symmetry.digit(digit)).collect(),
            );
        }
        Some(Self { grid, solution: *puzzle.solution() })
    }

    fn in_seed(technique: Technique, kind: Kind, seed: u64) -> Option<Self> {
        let puzzle = first_puzzle(kind, seed)?;
        let mut found = None;
        visit_positions(&puzzle, technique.is_master(), &mut |grid, step| {
            if shows(technique, grid, step) {
                found = Some(grid.clone());
            }
            found.is_none()
        });
        Some(Self { grid: found?, solution: *puzzle.solution() })
    }
}

/// The kinds that have examples of the technique.
pub fn kinds(technique: Technique) -> Vec<Kind> {
    Kind::ALL.into_iter().filter(|&kind| !seeds(technique, kind).is_empty()).collect()
}

/// The puzzles whose seeds are stocked for the technique.
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub fn stocked(technique: Technique, kind: Kind) -> Vec<Puzzle> {
    seeds(technique, kind).into_iter().filter_map(|seed| first_puzzle(kind, seed)).collect()
}

fn seeds(technique: Technique, kind: Kind) -> Vec<u64> {
    let name = [technique.name(), " ", kind.name(), " "].concat();
    let listed = STOCK.split('\n').find_map(|line| line.strip_prefix(&name));
    listed.unwrap_or_default().split(' ').filter_map(|seed| seed.parse().ok()).collect()
}

/// A seed's first puzzle, whatever its level.
fn first_puzzle(kind: Kind, seed: u64) -> Option<Puzzle> {
    Generator::new(kind, Level::Expert, seed).of_any_level()
}

/// Offers each position on the way through the puzzle with its step, while `visit` returns true.
fn visit_positions(
    puzzle: &Puzzle,
    with_master: bool,
    visit: &mut dyn FnMut(&Grid, &Step) -> bool,
) {
    let mut grid = Grid::new(puzzle);
    let mut master_steps = 0;
    let ceiling = if with_master { Rating::MAX } else { Rating::EXPERT };
    while master_steps < MOST_MASTER_STEPS
        && let Some(step) = next_step(&grid, ceiling)
        && visit(&grid, &step)
    {
        if step.technique.is_master() {
            master_steps += 1;
        }
        grid.apply(&step);
    }
}

/// Whether a position, whose easiest step this is, is a fair example of the technique.
fn shows(technique: Technique, grid: &Grid, step: &Step) -> bool {
    // A hidden quad is almost never the easiest step, because the rest of its group is a naked one.
    if technique == Technique::HiddenQuad && step.technique == Technique::NakedQuad {
        return !instances(grid, technique).is_empty();
    }
    if step.technique != technique {
        return false;
    }
    match technique {
        // Its plainest form leaves one cell of one group.
        Technique::RuleOf45 => {
            let Detail::Sum(equation) = step.detail else { return false };
            let (terms, _) = equation.terms(grid.tables());
            matches!(terms[..], [(_, 1)]) && equation.groups(grid.tables()).count() == 1
        }
        Technique::LawOfLeftovers => step.place.is_none() && step.cells.len() <= MOST_LEFTOVERS,
        // With fewer cells there is too little to subtract.
        Technique::SumRemainder => {
            let Detail::Sum(equation) = step.detail else { return false };
            let (terms, _) = equation.terms(grid.tables());
            terms.len() > 2
        }
        // Singles are shown without candidates, so they must follow from the board's digits alone.
        _ if technique.is_single() => {
            grid.open().iter().all(|cell| grid.candidates(cell) == grid.allowed(cell))
        }
        _ => step.place.is_none(),
    }
}
