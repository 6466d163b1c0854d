//! The bit set behind sets of cells and sets of digits.

/// Defines `$set`, a set of `$item` held in a `$bits`. The item wraps its index as a `u8`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $item:ident, $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        // `inline(always)` keeps the solver's inner loops tight in the page's build for size.
        impl $set {
            pub const EMPTY: Self = Self(0);

            /// The items with the `count` lowest indices.
            pub const fn first_n(count: usize) -> Self {
                Self((1 << count) - 1)
            }

            #[inline(always)]
            pub fn of(item: $item) -> Self {
                Self(1 << item.0)
            }

            #[inline(always)]
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline(always)]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline(always)]
            pub fn contains(self, item: $item) -> bool {
                self.meets(Self::of(item))
            }

            /// Whether the sets share an item.
            #[inline(always)]
            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline(always)]
            pub fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline(always)]
            pub fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item(self.0.trailing_zeros() as u8)) }
            }

            #[inline(always)]
            pub fn has_at_most_one(self) -> bool {
                self.0 & self.0.wrapping_sub(1) == 0
            }

            /// The item, if there is exactly one.
            #[inline(always)]
            pub fn only(self) -> Option<$item> {
                if self.has_at_most_one() { self.first() } else { None }
            }

            #[inline(always)]
            pub fn insert(&mut self, item: $item) {
                *self |= Self::of(item);
            }

            #[inline(always)]
            pub fn remove(&mut self, item: $item) {
                *self -= Self::of(item);
            }

            #[inline(always)]
            pub fn without(self, item: $item) -> Self {
                self - Self::of(item)
            }

            /// The items in rising order.
            #[inline(always)]
            pub fn iter(self) -> Iter {
                Iter(self)
            }

            /// The items that pass `test`.
            pub fn filter(self, mut test: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| test(item)).collect()
            }
        }

        #[derive(Clone)]
        pub struct Iter($set);

        impl Iterator for Iter {
            type Item = $item;

            #[inline(always)]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Iter;

            #[inline(always)]
            fn into_iter(self) -> Iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter().map(|item| item.0 + 1)).finish()
            }
        }

        bit_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@op $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@op $set:ident, $op:ident $apply:ident, $assign_op:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline(always)]
            fn $apply(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign_op for $set {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$op::$apply(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
