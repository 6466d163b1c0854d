//! Random numbers that a seed fixes, on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// PCG promises to keep its output, where `rand`'s shuffles do not.
#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            // This scales 32 random bits to the range from 0 to `last`.
            let pick = (u64::from(self.0.next_u32()) * (last as u64 + 1)) >> 32;
            items.swap(last, pick as usize);
        }
        items
    }
}
