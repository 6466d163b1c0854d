//! The search behind subsets, fish and wings: a few sets whose union is small.

use super::Step;
use crate::rules::{CellSet, DigitSet};

pub trait Set: Copy + Default + std::ops::BitOr<Output = Self> {
    fn size(self) -> usize;
}

impl Set for CellSet {
    fn size(self) -> usize {
        self.len()
    }
}

impl Set for DigitSet {
    fn size(self) -> usize {
        self.len()
    }
}

/// Offers `judge` each choice of `count` items whose values have a union of `union_size`, until
/// it returns a step. It gets the union of the chosen keys, and that of their values.
pub fn find<K: Set, V: Set>(
    items: &[(K, V)],
    count: usize,
    union_size: usize,
    judge: &mut dyn FnMut(K, V) -> Option<Step>,
) -> Option<Step> {
    extend(items, count, union_size, (K::default(), V::default()), judge)
}

fn extend<K: Set, V: Set>(
    items: &[(K, V)],
    count: usize,
    union_size: usize,
    (keys, values): (K, V),
    judge: &mut dyn FnMut(K, V) -> Option<Step>,
) -> Option<Step> {
    if count == 0 {
        return if values.size() == union_size { judge(keys, values) } else { None };
    }
    (0..(items.len() + 1).saturating_sub(count)).find_map(|index| {
        let (key, value) = items[index];
        if value.size() == 0 || (values | value).size() > union_size {
            return None;
        }
        extend(&items[index + 1..], count - 1, union_size, (keys | key, values | value), judge)
    })
}

/// Offers `judge` each choice of `count` of these cells that has `digit_count` candidates in all.
pub fn of_cells(
    grid: &super::Grid,
    cells: CellSet,
    count: usize,
    digit_count: usize,
    judge: &mut dyn FnMut(CellSet, DigitSet) -> Option<Step>,
) -> Option<Step> {
    let items: Vec<_> = (cells & grid.open())
        .iter()
        .map(|cell| (CellSet::of(cell), grid.candidates(cell)))
        .collect();
    find(&items, count, digit_count, judge)
}
