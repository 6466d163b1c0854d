//! The way through a puzzle, worked out a step at a time so that a page never waits for it.

use super::explanation::Explanation;
use crate::engine::logic::{Grid, Level, PathFinder, Rating, SolvePath};
use crate::engine::solve::{Effort, Puzzle, PuzzleError};
use crate::rules::Sudoku;

/// Why the clues are no puzzle. Under added rules the search may be long, and is left to the game page.
pub fn quick_flaw(clues: &Sudoku) -> Option<PuzzleError> {
    if clues.variant().is_bare() { Puzzle::new(clues).err() } else { None }
}

/// Returns `None` if logic stalls on the puzzle. Under pairs or sums, nets may take long, so a puzzle
/// that needs them also gets `None` here, and is rated later by a [`PathSearch`].
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    let ceiling =
        if puzzle.sudoku().tables().has_only_groups() { Rating::MAX } else { Rating::EXPERT };
    SolvePath::of(puzzle, ceiling).level(puzzle.variant())
}

#[derive(Clone)]
pub struct PathSearch {
    puzzle: Puzzle,
    finder: PathFinder,
}

impl PathSearch {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_effort(puzzle, Effort::DEFAULT)
    }

    pub fn with_effort(puzzle: Puzzle, effort: Effort) -> Self {
        Self { finder: PathFinder::new(Grid::new(&puzzle), effort), puzzle }
    }

    /// Works towards one more step. Returns whether there may be others.
    pub fn extend(&mut self) -> bool {
        self.finder.advance()
    }

    pub fn give_up(&mut self) {
        self.finder.give_up();
    }

    /// The work so far, in the steps that an [`Effort`] counts.
    pub fn work(&self) -> u64 {
        self.finder.work()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// `None` while steps are still to be found, and where logic stalls.
    pub fn level(&self) -> Option<Level> {
        self.path()?.level(self.puzzle.variant())
    }

    /// `None` while steps are still to be found.
    pub fn path(&self) -> Option<&SolvePath> {
        self.finder.path()
    }

    /// A step's explanation, in the position that it is made in.
    pub fn explanation(&self, index: usize) -> Option<Explanation> {
        let steps = &self.path()?.steps;
        let step = steps.get(index)?;
        let mut grid = Grid::new(&self.puzzle);
        for earlier in &steps[..index] {
            grid.apply(earlier);
        }
        Some(Explanation::new(step.clone(), grid))
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn it_is_the_path_that_rates_the_puzzle() {
    let puzzle = Puzzle::new(crate::testing::board("5........17.....2.2......4.86.6")).unwrap();
    let mut search = PathSearch::new(puzzle.clone());
    let whole = SolvePath::of(&puzzle, Rating::MAX);
    while search.extend() {
        assert!(search.path().is_none());
    }
    assert_eq!(
        (&search.path().unwrap().steps, search.path().unwrap().rating()),
        (&whole.steps, whole.rating())
    );
    assert_eq!(search.explanation(whole.steps.len() - 1).unwrap().grid.open().len(), 1);
}
