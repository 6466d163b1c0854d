//! The search for the stock of seeds.

use std::fmt::Write;

use super::{dug, shows, visit_positions};
use crate::engine::generate::sample;
use crate::engine::logic::Technique;
use crate::rules::{Kind, Shape};

/// How many seeds the stock keeps for each technique and board.
const KEPT: usize = 6;

/// The text of `stock.txt`, from the seeds below `limit`.
pub fn search(limit: u64) -> String {
    let mut text = String::new();
    let has_lessons =
        |kind: &Kind| kind.is_main() || (kind.pieces().is_some() && kind.shape() == Shape::Classic);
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
            _ = writeln!(text, "{} {} {seeds}", technique.name(), kind.name());
        }
    }
    text
}
