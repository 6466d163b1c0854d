//! Completes a setter's draft.

use super::tuning::Tuning;
use super::{Generator, PATIENCE, place_first_solvable};
use crate::engine::logic::{Level, SolvePath};
use crate::engine::solve::{Budget, Effort, Puzzle, count_solutions, solutions_within};
use crate::rules::{Board, Sudoku};

/// The search for a draft's first solution is repeated for each attempt, so it gets little effort.
const FIRST_EFFORT: Effort = Effort(1);

impl Generator {
    /// A puzzle that has the draft's rules and clues, and as few more clues as keep it within the level.
    pub fn around(
        draft: &Sudoku,
        symmetric: bool,
        level: Option<Level>,
        seed: u64,
    ) -> Option<Puzzle> {
        let mut generator = Self::new(draft.variant(), Level::Expert, seed);
        generator.tuning = Tuning { symmetric, ..Tuning::MINIMAL };
        let solved = generator.any_solution(draft)?;
        let puzzle = generator.thin(&draft.with(solved), draft.board().filled())?;
        let Some(level) = level.filter(|&level| level < Level::Master) else { return Some(puzzle) };

        let mut clues = *puzzle.clues();
        let kind = draft.variant().into();
        for cell in generator.random.shuffled(clues.blanks()) {
            let puzzle = Puzzle::solved_by(draft.with(clues), solved)?;
            if SolvePath::of(&puzzle, level.ceiling(kind)).solved {
                return Some(puzzle);
            }
            let partner = if symmetric { draft.shape().opposite(cell) } else { cell };
            clues.set(cell, solved.get(cell));
            clues.set(partner, solved.get(partner));
        }
        None
    }

    /// Each blank gets a random digit that is soon shown to leave a solution.
    fn any_solution(&mut self, draft: &Sudoku) -> Option<Board> {
        let tables = draft.tables();
        let mut board = *draft.board();
        let mut budget = Budget::new(FIRST_EFFORT.steps(), &|| true);
        let mut known = count_solutions(tables, &board, 1, &mut budget).ok()?.first?;
        for cell in self.random.shuffled(board.blanks()) {
            let digits = self.random.shuffled(board.allowed_by(tables, cell));
            known = place_first_solvable(&mut board, cell, digits, known, |board| {
                solutions_within(tables, board, 1, PATIENCE)?.first
            })?;
        }
        Some(board)
    }
}
