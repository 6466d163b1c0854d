//! How hard a puzzle is, roughly, in a fraction of the time that its path takes.

use super::{Grid, Technique, forcing, next_step};

/// Whether easy steps, and proofs of up to so many facts, fill the grid.
/// Each sweep for proofs makes every elimination that it finds.
pub fn finish_with(grid: &mut Grid, facts: usize) -> bool {
    while !grid.open().is_empty() {
        if let Some(step) = next_step(grid, Technique::NakedPair.rating()) {
            grid.apply(&step);
        } else if !forcing::sweep(grid, facts) {
            return false;
        }
    }
    true
}
