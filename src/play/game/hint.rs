//! The next thing to show a player who asks.

use super::{Game, Move};
use crate::engine::logic::{Candidate, Grid, Rating, Step, next_step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// An entry to take back, since no reasoning from it can be trusted.
    Wrong(Candidate),
    Step(Step),
    /// Logic has stalled, so this comes from the solution.
    Reveal(Candidate),
}

impl Hint {
    /// `None` once the game is solved.
    pub fn for_game(game: &Game) -> Option<Self> {
        let position = game.position();
        if let Some(cell) = game.wrong().first() {
            return Some(Self::Wrong(Candidate { cell, digit: position.board.get(cell)? }));
        }
        let mut grid = Grid::new(game.puzzle());
        for cell in grid.open() {
            match position.board.get(cell) {
                Some(digit) => grid.place(Candidate { cell, digit }),
                None => grid.eliminate(cell, position.ruled_out(cell)),
            }
        }
        let cell = grid.open().iter().min_by_key(|&cell| grid.candidates(cell).len())?;
        let reveal = Self::Reveal(Candidate { cell, digit: game.puzzle().solution().get(cell)? });
        Some(next_step(&grid, Rating::MAX).map_or(reveal, Self::Step))
    }

    /// The one move that carries the hint out.
    pub fn to_move(&self) -> Move {
        match self {
            Self::Wrong(wrong) => Move::Erase(wrong.cell),
            Self::Reveal(right) | Self::Step(Step { place: Some(right), .. }) => {
                Move::Place(right.cell, right.digit)
            }
            Self::Step(step) => Move::Eliminate(step.eliminate.clone()),
        }
    }
}
