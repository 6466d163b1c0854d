//! For each lesson and board, a puzzle that needs its technique and nothing from a later lesson.

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use crate::engine::logic::Technique;
use crate::formats::line;
use crate::rules::{Kind, Sudoku};

/// On each line, a technique, a kind and a puzzle. The ignored test `rebuild_the_list` keeps those
/// that still suit their lesson, and looks for the others among the lessons' own puzzles.
const LIST: &str = include_str!("list.txt");

/// `None` where no such puzzle is known.
pub fn puzzle_needing(technique: Technique, kind: Kind) -> Option<Sudoku> {
    let start = format!("{} {} ", technique.name(), kind.name());
    line::parse(LIST.lines().find_map(|entry| entry.strip_prefix(&start))?)
}
