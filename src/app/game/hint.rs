//! The next thing to show a player who asks, starting from their own work.

use serde::{Deserialize, Serialize};

use super::{BoardState, Game, MarkKind, Move};
use crate::app::jobs::Job;
use crate::app::letters::Letters;
use crate::engine::logic::{Candidate, Detail, Grid, Step, next_step_within};
use crate::engine::solve::Budget;
use crate::rules::{Board, Cell, CellSet, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// An entry to take back, since no reasoning from it can be trusted.
    Wrong(Candidate),
    /// A cell's answer, which the player has struck from its marks.
    Struck(Candidate),
    Step(Step),
    /// Logic has stalled, so this comes from the solution.
    Reveal(Candidate),
}

/// A hint, with the candidates that it argues from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FoundHint {
    pub hint: Hint,
    pub grid: Grid,
}

/// All that a game's hint depends on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HintSearch {
    grid: Grid,
    /// For each cell, the digits that the player still counts as candidates.
    left: Vec<DigitSet>,
    solution: Board,
    /// The hint about the player's first mistake, which comes before any step.
    mistake: Option<Hint>,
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
        let left = grid.tables().cells().iter().map(|cell| digits_left(cell, state)).collect();
        Self { grid, left, solution: *game.puzzle().solution(), mistake: first_mistake(game) }
    }

    /// The hint, unless it needs one of the searches that can take long.
    pub fn at_once(&self) -> Option<FoundHint> {
        self.run(&|| false)
    }

    fn is_left(&self, candidate: &Candidate) -> bool {
        self.left[candidate.cell.index()].contains(candidate.digit)
    }
}

impl Job for HintSearch {
    /// A solved game has no hint.
    type Answer = Option<FoundHint>;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Option<FoundHint> {
        let mut grid = self.grid.clone();
        if let Some(hint) = self.mistake.clone() {
            return Some(FoundHint { hint, grid });
        }
        let mut budget = Budget::new(u64::MAX, go_on);
        while let Some(step) = next_step_within(&grid, &mut budget).ok()? {
            // The player's partial marks prove nothing. But if they already lack a candidate that
            // this step eliminates, it is removed silently and the search goes on.
            if step.eliminate.iter().all(|candidate| self.is_left(candidate)) {
                return Some(FoundHint { hint: Hint::Step(step), grid });
            }
            for candidate in &step.eliminate {
                if !self.is_left(candidate) {
                    grid.eliminate(candidate.cell, DigitSet::of(candidate.digit));
                }
            }
        }
        let cell = grid.open().iter().min_by_key(|&cell| grid.candidates(cell).len())?;
        let hint = Hint::Reveal(Candidate { cell, digit: self.solution.get(cell)? });
        Some(FoundHint { hint, grid })
    }
}

fn first_mistake(game: &Game) -> Option<Hint> {
    if let Some(cell) = game.wrong().first() {
        return Some(Hint::Wrong(Candidate { cell, digit: game.state().board.get(cell)? }));
    }
    let cell = game.struck_answers().first()?;
    Some(Hint::Struck(Candidate { cell, digit: game.puzzle().solution().get(cell)? }))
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
                    || step
                        .eliminate
                        .iter()
                        .any(|gone| digits_left(gone.cell, now).contains(gone.digit));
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

/// What the player still counts as candidates: those that their marks list, or all if the cell has none.
fn digits_left(cell: Cell, state: &BoardState) -> DigitSet {
    let marks = state.notes(cell).marks;
    if marks.is_empty() { state.candidates(cell) } else { state.candidates(cell) & marks }
}
