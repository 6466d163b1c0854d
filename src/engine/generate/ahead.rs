//! Attempts that are drawn ahead of their turn, so that other threads can make them.
//!
//! Filling a board takes an unforeseeable count of random numbers, so it stays in turn. Digging
//! takes one shuffle whatever comes of it, so digging and rating can wait.

use super::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::rules::Sudoku;

pub struct Attempt {
    generator: Generator,
    /// `None` where no board came of it.
    solved: Option<Sudoku>,
}

impl Generator {
    /// The attempts towards the next puzzle, each drawn as if those before it had missed.
    pub fn attempts_ahead(&self) -> impl Iterator<Item = Attempt> + use<> {
        let mut ahead = self.clone();
        ahead.renew();
        std::iter::from_fn(move || {
            ahead.attempts_left = ahead.attempts_left.checked_sub(1)?;
            let solved = ahead.board_to_dig();
            let attempt = Attempt { generator: ahead.clone(), solved: solved.clone() };
            if solved.is_some() {
                // This draws the numbers that digging will take.
                ahead.random.shuffled(ahead.blank.tables().cells());
            }
            ahead.solved = if ahead.hits_change_course() { solved } else { None };
            Some(attempt)
        })
    }

    /// Whether finding a puzzle makes the attempts drawn after it wrong. That is so at master level,
    /// where an attempt that misses passes its board on to the next.
    pub fn hits_change_course(&self) -> bool {
        self.level == Level::Master
    }

    /// Whether hits that change course come so often that the work done ahead would be wasted.
    pub fn is_best_in_turn(&self) -> bool {
        self.hits_change_course() && !self.tuning.scattered
    }
}

impl Attempt {
    /// The puzzle, if the attempt finds one, with the generator that goes on from it.
    pub fn make(mut self) -> Option<(Puzzle, Generator)> {
        let puzzle = self.generator.attempt_on(self.solved?)?;
        Some((puzzle, self.generator))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::kinds_and_levels;

    #[test]
    fn attempts_drawn_ahead_deal_the_seeds_puzzles() {
        for (kind, level) in kinds_and_levels() {
            let mut in_turn = Generator::new(kind, level, 3);
            let mut ahead = in_turn.clone();
            for _ in 0..2 {
                let hits = ahead.attempts_ahead().filter_map(Attempt::make);
                for (puzzle, next) in hits.take(if ahead.hits_change_course() { 1 } else { 2 }) {
                    assert_eq!(Some(puzzle), in_turn.puzzle());
                    ahead = next;
                }
            }
        }
    }
}
