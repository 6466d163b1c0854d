//! Where a lesson's positions come from. The generator deals no whispers, renbans or quadruples, so
//! the setters' arguments have a list of puzzles that were made for them.

use crate::engine::examples::{self as dealt, Example};
use crate::engine::logic::Technique;
use crate::engine::solve::Puzzle;
use crate::formats::line;
use crate::rules::Kind;

/// On each line, a technique's name and a puzzle whose hints use it.
const ARGUMENT_PUZZLES: &str = include_str!("argument_puzzles.txt");

/// The kinds that have examples of the technique. An argument's are on the classic board.
pub fn kinds(technique: Technique) -> Vec<Kind> {
    if technique.is_argument() { vec![Kind::Classic] } else { dealt::kinds(technique) }
}

/// The same one every time, for a lesson.
pub fn first(technique: Technique, kind: Kind) -> Option<Example> {
    if technique.is_argument() { any(technique, kind, 0) } else { Example::first(technique, kind) }
}

/// One of several, for a drill.
pub fn any(technique: Technique, kind: Kind, chance: u64) -> Option<Example> {
    if technique.is_argument() {
        Example::at_hint(technique, &listed(technique, chance)?)
    } else {
        Example::any(technique, kind, chance)
    }
}

/// The puzzles in which the technique's positions lie.
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub fn puzzles(technique: Technique, kind: Kind) -> Vec<Puzzle> {
    if !technique.is_argument() {
        return dealt::stocked(technique, kind);
    }
    let count = lines_for(technique).len() as u64;
    (0..count).filter_map(|chance| listed(technique, chance)).collect()
}

fn listed(technique: Technique, chance: u64) -> Option<Puzzle> {
    let lines = lines_for(technique);
    let index = chance.checked_rem(lines.len() as u64)?;
    Puzzle::new(line::parse(lines[index as usize])?).ok()
}

fn lines_for(technique: Technique) -> Vec<&'static str> {
    let entries = ARGUMENT_PUZZLES.lines().filter_map(|entry| entry.split_once(' '));
    entries.filter(|&(name, _)| name == technique.name()).map(|(_, puzzle)| puzzle).collect()
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn each_argument_has_puzzles_whose_hints_come_to_it() {
    for technique in Technique::ALL.into_iter().filter(|technique| technique.is_argument()) {
        let count = lines_for(technique).len();
        assert!(count > super::DRILLS_TO_LEARN, "{technique:?}");
        for chance in 0..count as u64 {
            assert!(any(technique, Kind::Classic, chance).is_some(), "{technique:?} {chance}");
        }
    }
}
