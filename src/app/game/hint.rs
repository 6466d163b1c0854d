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
        let state = game.state();
        let mut grid = Grid::new(game.puzzle());
        for cell in grid.open() - game.wrong() {
            match state.board.get(cell) {
                Some(digit) => grid.place(Candidate { cell, digit }),
                None => grid.eliminate(cell, grid.candidates(cell) - state.candidates(cell)),
            }
        }
        Self { grid, step: StepSearch::default() }
    }

    /// Returns `None` while there is more to do, and always for a solved game, which has no hint.
    pub fn advance(&mut self, game: &Game) -> Option<Hint> {
        let state = game.state();
        let grid = &mut self.grid;
        let answer = |cell| Some(Candidate { cell, digit: game.puzzle().solution().get(cell)? });
        if let Some(cell) = game.wrong().first() {
            return Some(Hint::Wrong(Candidate { cell, digit: state.board.get(cell)? }));
        }
        if let Some(cell) = game.struck_answers().first() {
            return Some(Hint::Struck(answer(cell)?));
        }
        while let Some(step) = self.step.advance(grid)? {
            // The player's partial marks prove nothing. But if they already lack a candidate that
            // this step eliminates, it is removed silently and the search goes on.
            if step.eliminate.iter().all(|candidate| is_left(candidate, state)) {
                return Some(Hint::Step(step));
            }
            for candidate in &step.eliminate {
                if !is_left(candidate, state) {
                    grid.eliminate(candidate.cell, DigitSet::of(candidate.digit));
                }
            }
        }
        let cell = grid.open().iter().min_by_key(|&cell| grid.candidates(cell).len())?;
        answer(cell).map(Hint::Reveal)
    }
}

impl Hint {
    /// Where to look.
    pub fn area(&self) -> CellSet {
        match self {
            Self::Wrong(candidate) | Self::Struck(candidate) | Self::Reveal(candidate) => {
                CellSet::of(candidate.cell)
            }
            Self::Step(step) => area(step),
        }
    }

    /// The letter of the one cell that it is about. A step's explanation has letters of its own.
    pub fn letters(&self) -> Letters {
        match self {
            Self::Step(_) => Letters::default(),
            Self::Wrong(_) | Self::Struck(_) | Self::Reveal(_) => {
                Letters::default().and([self.area()])
            }
        }
    }

    /// The one move that carries the hint out.
    pub fn to_move(&self) -> Move {
        match self {
            Self::Wrong(wrong) => Move::Erase(CellSet::of(wrong.cell)),
            Self::Struck(candidate) => {
                Move::Mark(MarkKind::Candidates, CellSet::of(candidate.cell), candidate.digit)
            }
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
        if now.board != before.board {
            return false;
        }
        let blanks = now.board.blanks();
        match self {
            Self::Wrong(_) => true,
            Self::Struck(answer) => !now.candidates(answer.cell).contains(answer.digit),
            Self::Reveal(_) => {
                blanks.iter().all(|cell| now.candidates(cell) == before.candidates(cell))
            }
            Self::Step(step) => {
                let has_only_narrowed = blanks
                    .iter()
                    .all(|cell| now.candidates(cell).is_subset(before.candidates(cell)));
                let has_work_left = step.place.is_some()
                    || step.eliminate.iter().any(|candidate| is_left(candidate, now));
                game.struck_answers().is_empty() && has_only_narrowed && has_work_left
            }
        }
    }
}

/// Where to look for a step.
pub fn area(step: &Step) -> CellSet {
    match step.detail {
        // A net has no shape to spot: it starts from the candidate that it refutes.
        Detail::Net(_) => step.eliminate.iter().map(|candidate| candidate.cell).collect(),
        Detail::Leftovers { .. } => step.cells,
        _ if step.groups.is_empty() => step.cells,
        _ => step.groups.iter().flat_map(|group| group.cells).collect(),
    }
}

/// Whether the player still counts it a candidate: their marks list it, or the cell has none.
fn is_left(candidate: &Candidate, state: &BoardState) -> bool {
    let marks = state.notes(candidate.cell).marks;
    state.candidates(candidate.cell).contains(candidate.digit)
        && (marks.is_empty() || marks.contains(candidate.digit))
}
