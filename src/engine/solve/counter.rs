//! Counts solutions a piece at a time, and gives up at a limit.
//!
//! The depth-first search starts, because it needs no set-up and soon decides nearly every puzzle.
//! Where it does not, it takes turns with the search that learns clauses, and the first to finish
//! answers. Each is far quicker than the other on some puzzles.

use super::learning::LearningSearch;
use super::search::DepthFirstSearch;
use super::solutions::Solutions;
use super::state::State;
use crate::rules::{Board, Tables};

/// The depth-first search works alone for so many steps, which is about ten milliseconds.
const HEAD_START: u64 = 1_000_000;
/// After that, the search that learns does so many steps for each of the depth-first search's.
const LEARNING_SHARE: u64 = 3;
/// A piece of each search takes a few milliseconds at most.
const DEAD_ENDS_PER_PIECE: u64 = 50;
const STEPS_PER_PIECE: u64 = 200_000;

/// The search reached its limit, so nothing is known about the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// Every call must be given the tables that it was made with.
#[derive(Clone)]
pub struct Counter {
    clues: Board,
    /// `None` once the search that learns has been set up from it, and where the clues clash.
    start: Option<State>,
    limit: usize,
    most_steps: u64,
    depth_first: DepthFirstSearch,
    /// `None` during the head start, and where the rules make too many clauses.
    learning: Option<Box<LearningSearch>>,
}

impl Counter {
    /// Looks for up to `limit` solutions.
    pub fn new(tables: &Tables, clues: &Board, limit: usize, most_steps: u64) -> Self {
        Self::starting_at(tables, clues, State::new(clues, tables), limit, most_steps)
    }

    /// `start` is the state of the clues, or one with fewer candidates.
    pub(super) fn starting_at(
        tables: &Tables,
        clues: &Board,
        start: Option<State>,
        limit: usize,
        most_steps: u64,
    ) -> Self {
        let depth_first = DepthFirstSearch::new(tables, clues, start, limit);
        Self { clues: *clues, start, limit, most_steps, depth_first, learning: None }
    }

    /// The work done so far.
    pub fn steps(&self) -> u64 {
        self.depth_first.steps() + self.learning.as_ref().map_or(0, |search| search.steps())
    }

    /// Does one piece of work. `None` while there is more to do.
    pub fn advance(&mut self, tables: &Tables) -> Option<Result<Solutions, GaveUp>> {
        let searched = self.depth_first.steps();
        if searched > HEAD_START
            && let Some(start) = self.start.take()
        {
            self.learning =
                LearningSearch::new(tables, &self.clues, &start, self.limit).map(Box::new);
        }
        let found = match &mut self.learning {
            Some(learning) if learning.steps() < searched * LEARNING_SHARE => {
                learning.run(tables, STEPS_PER_PIECE)
            }
            _ => self.depth_first.run(tables, DEAD_ENDS_PER_PIECE),
        };
        match found {
            Some(found) => Some(Ok(found)),
            None if self.steps() > self.most_steps => Some(Err(GaveUp)),
            None => None,
        }
    }

    /// Does all of the work.
    pub fn finish(mut self, tables: &Tables) -> Result<Solutions, GaveUp> {
        loop {
            if let Some(answer) = self.advance(tables) {
                return answer;
            }
        }
    }
}
