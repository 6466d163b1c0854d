//! The way through a puzzle, worked out a step at a time so that a page never waits for it.

use super::explanation::Explanation;
use crate::engine::logic::{Grid, Level, Rating, SolvePath, next_step};
use crate::engine::solve::Puzzle;

/// `None` for a puzzle on which logic stalls: it is unrated.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    SolvePath::of(puzzle, Rating::MAX).level(puzzle.variant())
}

#[derive(Clone)]
pub struct PathSearch {
    puzzle: Puzzle,
    /// The position after the steps so far, until there is no further one.
    ahead: Option<Grid>,
    path: SolvePath,
}

impl PathSearch {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            ahead: Some(Grid::new(&puzzle)),
            puzzle,
            path: SolvePath { steps: Vec::new(), solved: false },
        }
    }

    /// Finds one more step. Returns whether there may be others.
    pub fn extend(&mut self) -> bool {
        let Some(mut grid) = self.ahead.take() else { return false };
        self.path.solved = grid.open().is_empty();
        if let Some(step) = (!self.path.solved).then(|| next_step(&grid, Rating::MAX)).flatten() {
            grid.apply(&step);
            self.path.steps.push(step);
            self.ahead = Some(grid);
        }
        self.ahead.is_some()
    }

    /// `None` while steps are still to be found.
    pub fn path(&self) -> Option<&SolvePath> {
        self.ahead.is_none().then_some(&self.path)
    }

    /// A step's explanation, in the position that it is made in.
    pub fn explanation(&self, index: usize) -> Option<Explanation> {
        let (step, mut grid) = (self.path.steps.get(index)?, Grid::new(&self.puzzle));
        self.path.steps[..index].iter().for_each(|earlier| grid.apply(earlier));
        Some(Explanation::new(step.clone(), grid))
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn it_is_the_path_that_rates_the_puzzle() {
    let puzzle = Puzzle::new(crate::testing::board("5........17.....2.2......4.86.6")).unwrap();
    let (mut search, whole) =
        (PathSearch::new(puzzle.clone()), SolvePath::of(&puzzle, Rating::MAX));
    while search.extend() {
        assert!(search.path().is_none());
    }
    assert_eq!(
        (&search.path().unwrap().steps, search.path().unwrap().rating()),
        (&whole.steps, whole.rating())
    );
    assert_eq!(search.explanation(whole.steps.len() - 1).unwrap().grid.open().len(), 1);
}
