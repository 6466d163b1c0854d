//! The command's searches: for the stock of seeds, and for puzzles that need a technique.

use std::fmt::Write;

use super::symmetry::Symmetry;
use super::{dug, seeds, shows, visit_positions};
use crate::engine::generate::{Generator, sample};
use crate::engine::logic::{Level, SolvePath, Technique};
use crate::engine::solve::Puzzle;
use crate::rules::{Kind, Shape};

/// How many seeds the stock keeps for each technique and board.
const KEPT: usize = 6;
/// How many fresh puzzles, and then how many variations of stocked ones, are tried for each puzzle.
const FRESH_TRIES: usize = 1500;
const STOCK_TRIES: usize = 100;

/// The text of `stock.txt`, from the seeds below `limit`.
pub fn stock(limit: u64) -> String {
    let mut text = String::new();
    let has_lessons =
        |kind: &Kind| kind.is_main() || (kind.pieces.is_some() && kind.shape == Shape::Classic);
    for kind in Kind::ALL.into_iter().filter(has_lessons) {
        let is_its_own = |it: &Technique| {
            it.applies_to(sample(kind).tables()) && it.needs_rule() != kind.is_bare()
        };
        let techniques = Technique::ALL.into_iter().filter(is_its_own);
        let mut found: Vec<(Technique, Vec<u64>)> = techniques.map(|it| (it, Vec::new())).collect();
        for seed in 0..limit {
            let wanted = |(_, seeds): &&mut (Technique, Vec<u64>)| seeds.len() < KEPT;
            let mut wanting: Vec<_> = found.iter_mut().filter(wanted).collect();
            let with_master = wanting.iter().any(|(it, _)| it.is_master());
            let Some(puzzle) = (!wanting.is_empty()).then(|| dug(kind, seed)).flatten() else {
                continue;
            };
            let mut past_master = false;
            visit_positions(&puzzle, with_master, &mut |grid, step| {
                for (technique, seeds) in &mut wanting {
                    let is_reached = technique.is_master() || !past_master;
                    if is_reached && seeds.last() != Some(&seed) && shows(*technique, grid, step) {
                        seeds.push(seed);
                    }
                }
                past_master |= step.technique.is_master();
                true
            });
        }
        for (technique, seeds) in found.iter().filter(|(_, seeds)| !seeds.is_empty()) {
            let seeds = Vec::from_iter(seeds.iter().map(u64::to_string)).join(" ");
            _ = writeln!(text, "{} {} {seeds}", technique.name(), kind.name);
        }
    }
    text
}

/// The generator's next puzzle whose way through uses the technique, at this level if one is given.
/// Where fresh puzzles do not have it, a stocked one is turned and renamed.
pub fn puzzle_using(
    generator: &mut Generator,
    kind: Kind,
    technique: Technique,
    level: Option<Level>,
) -> Option<Puzzle> {
    let hardest =
        level.unwrap_or(if technique.is_master() { Level::Master } else { Level::Expert });
    let uses_it = |puzzle: &Puzzle| {
        let path = SolvePath::of(puzzle, hardest.ceiling(kind));
        path.steps.iter().any(|step| step.technique == technique)
            && path.level(kind).is_some_and(|found| level.is_none_or(|wanted| wanted == found))
    };
    (0..FRESH_TRIES).filter_map(|_| generator.of_any_level()).find(uses_it).or_else(|| {
        let shape = kind.shape;
        let stocked: Vec<Puzzle> =
            seeds(technique, kind).into_iter().filter_map(|seed| dug(kind, seed)).collect();
        let varied = |_| {
            let puzzle = *generator.random.shuffled(&stocked).first()?;
            if !kind.is_bare() {
                return Some(puzzle.clone());
            }
            Puzzle::new(Symmetry::any(shape, generator.random.number()).board(puzzle.clues())).ok()
        };
        (0..STOCK_TRIES).filter_map(varied).find(uses_it)
    })
}
