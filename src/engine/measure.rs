//! What `benches/rating.rs` cannot see through the library: how long single calls take.

use std::time::{Duration, Instant};

use super::generate::Generator;
use super::logic::{Grid, Level, Rating, next_step};
use super::solve::Puzzle;
use crate::rules::{Board, Shape, Variant};

/// For each step from these clues, the time to find and explain it, and its lines.
pub fn steps(clues: Board) -> Vec<(Duration, usize)> {
    let Ok(puzzle) = Puzzle::new(clues) else { return Vec::new() };
    let mut grid = Grid::new(&puzzle);
    let mut found = Vec::new();
    while !grid.open().is_empty() {
        let start = Instant::now();
        let step = next_step(&grid, Rating::MAX);
        let lines = step.as_ref().map_or(0, |step| step.explanation(&grid).len());
        found.push((start.elapsed(), lines));
        let Some(step) = step else { break };
        grid.apply(&step);
    }
    found
}

/// The time of each attempt that it takes to deal a master puzzle.
pub fn master_attempts(shape: Shape, seed: u64) -> Vec<Duration> {
    let mut times = Vec::new();
    let mut start = Instant::now();
    for attempt in Generator::new(&Variant::from(shape), Level::Master, seed) {
        times.push(start.elapsed());
        start = Instant::now();
        if attempt.is_some() {
            break;
        }
    }
    times
}
