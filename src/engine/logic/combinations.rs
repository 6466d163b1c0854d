//! The search behind subsets, fish and wings: a few sets whose union is small.

use super::search::{Flow, GO_ON};
use crate::rules::{CellSet, DigitSet};

pub trait BitSet: Copy + Default + std::ops::BitOr<Output = Self> {
    fn size(self) -> usize;
}

impl BitSet for CellSet {
    fn size(self) -> usize {
        self.len()
    }
}

impl BitSet for DigitSet {
    fn size(self) -> usize {
        self.len()
    }
}

/// Offers `judge` each choice of `count` items whose values have a union of `union_size`, until
/// it breaks off. It gets the union of the chosen keys, and that of their values.
pub fn find<K: BitSet, V: BitSet>(
    items: impl Iterator<Item = (K, V)>,
    count: usize,
    union_size: usize,
    judge: &mut dyn FnMut(K, V) -> Flow,
) -> Flow {
    let items: Vec<_> =
        items.filter(|(_, value)| (1..=union_size).contains(&value.size())).collect();
    extend(&items, count, union_size, (K::default(), V::default()), judge)
}

fn extend<K: BitSet, V: BitSet>(
    items: &[(K, V)],
    count: usize,
    union_size: usize,
    (keys, values): (K, V),
    judge: &mut dyn FnMut(K, V) -> Flow,
) -> Flow {
    if count == 0 {
        return if values.size() == union_size { judge(keys, values) } else { GO_ON };
    }
    // The last `count - 1` items are needed for the choices after this one.
    for index in 0..(items.len() + 1).saturating_sub(count) {
        let (key, value) = items[index];
        if (values | value).size() <= union_size {
            extend(
                &items[index + 1..],
                count - 1,
                union_size,
                (keys | key, values | value),
                judge,
            )?;
        }
    }
    GO_ON
}

/// Offers `judge` each choice of `count` of these cells that has `digit_count` candidates in all.
pub fn of_cells(
    grid: &super::Grid,
    cells: CellSet,
    count: usize,
    digit_count: usize,
    judge: &mut dyn FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    let items = (cells & grid.open()).iter().map(|cell| (CellSet::of(cell), grid.candidates(cell)));
    find(items, count, digit_count, judge)
}
