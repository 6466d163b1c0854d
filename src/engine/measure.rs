//! What the benchmarks cannot see through the library: how long single calls take.

use std::time::{Duration, Instant};

use super::generate::Generator;
use super::logic::{DigitRoute, Grid, Level, Rating, next_step};
use super::solve::{Budget, Puzzle};
use crate::rules::{Board, Kind, Shape, Variant};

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

/// For each kind, the time of each route in so many puzzles of each of its levels.
pub fn route_times(deals: u64) -> Vec<(Kind, Vec<Duration>)> {
    let mut all = Vec::new();
    for kind in Kind::ALL {
        let mut times = Vec::new();
        for &level in Level::reached_by(kind) {
            for puzzle in (0..deals)
                .filter_map(|seed| Generator::new(kind, level, seed).puzzle_while(&|| true))
            {
                times.extend(routes(&puzzle));
            }
        }
        all.push((kind, times));
    }
    all
}

fn routes(puzzle: &Puzzle) -> Vec<Duration> {
    let mut grid = Grid::new(puzzle);
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let Ok(Some(route)) = DigitRoute::nearest(&grid, &mut Budget::unlimited()) else {
            return times;
        };
        times.push(start.elapsed());
        for step in &route.steps {
            grid.apply(step);
        }
    }
}
