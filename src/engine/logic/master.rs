//! The master techniques, which compete by the size of their proofs.

use super::search::{Flow, Search};
use super::smallest::Smallest;
use super::{forcing, sets};

/// Offers the ALS-XZ, forcing chain or forcing net with the smallest proof.
pub fn find(search: &mut Search) -> Flow {
    let mut found = Smallest::new(search);
    forcing::find(search.grid, &mut found);
    sets::find(search.grid, &mut found);
    found.offer(search)
}
