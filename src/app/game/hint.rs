//! The next thing to show a player who asks, starting from their own work.

use super::{BoardState, Game, MarkKind, Move};
use crate::app::letters::Letters;
use crate::engine::logic::{Candidate, Detail, Grid, Step, StepSearch};
use crate::rules::{CellSet, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// An entry to take back, since no reasoning from it can be trusted.
    Wrong(Candidate),
    /// A cell's answer, which the player has struck from its marks.
    Struck(Candidate),
    Step(Step),
    /// Logic has stalled, so this comes from the solution.
    Reveal(Candidate),
}

/// Finds a game's hint a little at a time. The game must stay as it is meanwhile.
#[derive(Clone)]
pub struct HintSearch {
    /// The candidates that the hint argues from.
    pub grid: Grid,
    step: StepSearch,
}

impl HintSearch {
    pub fn new(game: &Game) -> Self {
        let (state, mut grid) = (game.state(), Grid::new(game.puzzle()));
        for cell in grid.open() - game.wrong() {
            match state.board.get(cell) {
                Some(digit) => grid.place(Candidate { cell, digit }),
                None => grid.eliminate(cell, grid.candidates(cell) - state.candidates(cell)),
            }
        }
        Self { grid, step: StepSearch::default() }
    }

    /// `None` while there is more to do. A solved game has no hint, so that lasts for ever.
    pub fn advance(&mut self, game: &Game) -> Option<Hint> {
        let (state, grid) = (game.state(), &mut self.grid);
        let answer = |cell| Some(Candidate { cell, digit: game.puzzle().solution().get(cell)? });
        if let Some(cell) = game.wrong().first() {
            return Some(Hint::Wrong(Candidate { cell, digit: state.board.get(cell)? }));
        }
        if let Some(cell) = game.struck_answers().first() {
            return Some(Hint::Struck(answer(cell)?));
        }
        while let Some(step) = self.step.advance(grid)? {
            // Partial marks prove nothing, but what a step proves and they lack needs no telling.
            let known = Vec::from_iter(step.eliminate.iter().filter(|it| !is_left(it, state)));
            if known.is_empty() {
                return Some(Hint::Step(step));
            }
            known.iter().for_each(|it| grid.eliminate(it.cell, DigitSet::of(it.digit)));
        }
        let cell = grid.open().iter().min_by_key(|&cell| grid.candidates(cell).len())?;
        answer(cell).map(Hint::Reveal)
    }
}

impl Hint {
    /// Where to look.
    pub fn area(&self) -> CellSet {
        match self {
            Self::Wrong(it) | Self::Struck(it) | Self::Reveal(it) => CellSet::of(it.cell),
            Self::Step(step) => area(step),
        }
    }

    /// The letter of the one cell that it is about. A step's explanation has letters of its own.
    pub fn letters(&self) -> Letters {
        Letters::default().and((!matches!(self, Self::Step(_))).then(|| self.area()))
    }

    /// The one move that carries the hint out.
    pub fn to_move(&self) -> Move {
        match self {
            Self::Wrong(wrong) => Move::Erase(CellSet::of(wrong.cell)),
            Self::Struck(it) => Move::Mark(MarkKind::Candidates, CellSet::of(it.cell), it.digit),
            Self::Reveal(right) | Self::Step(Step { place: Some(right), .. }) => {
                Move::Place(CellSet::of(right.cell), right.digit)
            }
            Self::Step(step) => Move::Eliminate(step.eliminate.clone()),
        }
    }

    /// Whether it still has something to tell after the player's marks went from `before` to the
    /// game's. It then stays up while they carry it out by hand.
    pub fn outlives(&self, before: &BoardState, game: &Game) -> bool {
        let now = game.state();
        let narrowed = |cell| now.candidates(cell).is_subset(before.candidates(cell));
        now.board == before.board
            && match self {
                Self::Wrong(_) => true,
                Self::Struck(it) => !now.candidates(it.cell).contains(it.digit),
                Self::Reveal(_) => now
                    .board
                    .blanks()
                    .iter()
                    .all(|cell| now.candidates(cell) == before.candidates(cell)),
                Self::Step(step) => {
                    game.struck_answers().is_empty()
                        && now.board.blanks().iter().all(narrowed)
                        && (step.place.is_some()
                            || step.eliminate.iter().any(|it| is_left(it, now)))
                }
            }
    }
}

/// Where to look for a step.
pub fn area(step: &Step) -> CellSet {
    match step.detail {
        // A net has no shape to spot: it starts from the candidate that it refutes.
        Detail::Net(_) => step.eliminate.iter().map(|it| it.cell).collect(),
        Detail::Leftovers { .. } => step.cells,
        _ => step
            .groups
            .iter()
            .map(|it| it.cells)
            .reduce(|all, more| all | more)
            .unwrap_or(step.cells),
    }
}

/// Whether the player still counts it a candidate: their marks list it, or the cell has none.
fn is_left(it: &Candidate, state: &BoardState) -> bool {
    let marks = state.notes(it.cell).marks;
    state.candidates(it.cell).contains(it.digit) && (marks.is_empty() || marks.contains(it.digit))
}
