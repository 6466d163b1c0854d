//! The order of the lessons.

use crate::engine::logic::Technique;

/// The techniques that have a lesson of their own: the classic board's, and then those of added rules.
pub fn path() -> Vec<Technique> {
    let mut path: Vec<_> =
        Technique::ALL.into_iter().filter(|&technique| technique.parent() == technique).collect();
    path.sort_by_key(|technique| technique.needs_rule());
    path
}
