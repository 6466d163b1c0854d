//! The master techniques, which compete by the size of their proofs.

use super::narrowing::NetSearch;
use super::search::{Flow, GO_ON, PatternSearch};
use super::smallest::Smallest;
use super::{forcing, sets};

/// Offers the ALS-XZ, forcing chain or forcing net with the smallest proof.
pub fn find(search: &mut PatternSearch) -> Flow {
    let mut nets = NetSearch::new(search.exhaustive);
    advance(search, &mut nets, usize::MAX).unwrap_or(GO_ON)
}

/// `None` if the search for nets under pairs and sums has spent its `budget`, and has more to do.
pub fn advance(search: &mut PatternSearch, nets: &mut NetSearch, budget: usize) -> Option<Flow> {
    let mut found = Smallest::new(search);
    if search.grid.tables().has_only_groups() {
        forcing::find(search.grid, &mut found);
    } else {
        let is_done = nets.advance(search.grid, budget, &mut found);
        if !is_done {
            return None;
        }
    }
    sets::find(search.grid, &mut found);
    Some(found.offer(search))
}

pub fn nested(search: &mut PatternSearch) -> Flow {
    if search.grid.tables().has_only_groups() { forcing::nested(search) } else { GO_ON }
}
