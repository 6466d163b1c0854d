//! A game: a puzzle, the moves made on it, and undo. No I/O.

mod hint;
mod state;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

pub use hint::Hint;
pub use state::{Move, BoardState};

use crate::engine::logic::{Level, Path};
use crate::rules::CellSet;
use crate::engine::solve::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    level: Level,
    /// Those from `done` on are undone, and wait for redo.
    moves: Vec<Move>,
    done: usize,
    position: BoardState,
    pub score: Score,
}

/// What a game has cost. Fewer hints beat a shorter time. Undo gives neither back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub hints: u32,
    pub milliseconds: u64,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        // Whatever lies above hard is expert, so the costly techniques need not run.
        let shape = puzzle.clues().shape();
        let rating = Path::of(&puzzle, Level::Hard.ceiling(shape)).rating();
        let level = rating.map_or(Level::Expert, |rating| Level::of(shape, rating));
        Self::replayed(puzzle, level, Vec::new(), 0, Score::default())
    }

    /// The game after the first `done` of `moves`.
    pub fn replayed(
        puzzle: Puzzle,
        level: Level,
        moves: Vec<Move>,
        done: usize,
        score: Score,
    ) -> Self {
        let position = BoardState::new(puzzle.clues());
        let mut game = Self { puzzle, level, done: done.min(moves.len()), moves, position, score };
        game.replay();
        game
    }

    fn replay(&mut self) {
        self.position = BoardState::new(self.puzzle.clues());
        for action in &self.moves[..self.done] {
            self.position.apply(action, self.puzzle.clues());
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn position(&self) -> &BoardState {
        &self.position
    }

    /// Every move, and how many of them are not undone.
    pub fn history(&self) -> (&[Move], usize) {
        (&self.moves, self.done)
    }

    /// A move that changes nothing is not recorded. A solved board takes only a restart.
    pub fn play(&mut self, action: Move) {
        let mut next = self.position.clone();
        next.apply(&action, self.puzzle.clues());
        if next != self.position && (!self.is_solved() || action == Move::Restart) {
            self.position = next;
            self.moves.truncate(self.done);
            self.moves.push(action);
            self.done += 1;
        }
    }

    /// The clock stops at the finish.
    pub fn add_time(&mut self, milliseconds: u64) {
        if !self.is_solved() {
            self.score.milliseconds = self.score.milliseconds.saturating_add(milliseconds);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    pub fn undo(&mut self) {
        self.done -= usize::from(self.can_undo());
        self.replay();
    }

    pub fn redo(&mut self) {
        self.done += usize::from(self.can_redo());
        self.replay();
    }

    pub fn is_solved(&self) -> bool {
        self.position.board == *self.puzzle.solution()
    }

    /// Whether its result may be a best time. A nearly full board would set one that no game beats.
    pub fn is_ranked(&self) -> bool {
        let clues = self.puzzle.clues();
        clues.blanks().len() >= clues.filled().len()
    }

    /// The entries that differ from the solution.
    pub fn wrong(&self) -> CellSet {
        let board = &self.position.board;
        board.filled().filter(|cell| board.get(cell) != self.puzzle.solution().get(cell))
    }
}
