//! One thing that a hint shows, and the move that carries it out.

use serde::{Deserialize, Serialize};

use super::{BoardState, Game, MarkKind, Move};
use crate::app::letters::Letters;
use crate::engine::logic::{Candidate, Detail, Step};
use crate::rules::CellSet;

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

impl Hint {
    pub fn first_mistake(game: &Game) -> Option<Self> {
        if let Some(cell) = game.wrong().first() {
            return Some(Self::Wrong(Candidate { cell, digit: game.state().board.get(cell)? }));
        }
        let cell = game.struck_answers().first()?;
        Some(Self::Struck(Candidate { cell, digit: game.puzzle().solution().get(cell)? }))
    }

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

    /// Whether it still has something to tell after the player's marks have changed. For a step,
    /// its route decides that.
    pub fn outlives(&self, before: &BoardState, now: &BoardState) -> bool {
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
            Self::Step(_) => false,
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
