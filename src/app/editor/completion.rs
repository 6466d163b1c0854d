//! Adds clues to a draft until it has one solution.

use serde::{Deserialize, Serialize};

use crate::app::jobs::Job;
use crate::app::path_search::level_of;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::rules::Sudoku;

/// So many sets of clues are tried for one that is at the level asked.
const ATTEMPTS: u64 = 30;

/// Finds a puzzle at the level, or else as near below it as it can.
#[derive(Serialize, Deserialize)]
pub struct Completion {
    pub draft: Sudoku,
    pub symmetric: bool,
    pub level: Option<Level>,
    pub seed: u64,
}

impl Job for Completion {
    type Answer = Option<Puzzle>;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
        let mut best = None;
        let mut best_level = None;
        for attempt in 0..ATTEMPTS {
            let seed = self.seed.wrapping_add(attempt);
            let Some(puzzle) = Generator::around(&self.draft, self.symmetric, self.level, seed)
            else {
                break;
            };
            let reached = if self.level.is_some() { level_of(&puzzle) } else { None };
            if best.is_none() || reached > best_level {
                best = Some(puzzle);
                best_level = reached;
            }
            if reached == self.level || !go_on() {
                break;
            }
        }
        best
    }
}
