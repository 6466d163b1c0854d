//! The rules that a puzzle can add to its layout, as plain data. `compile` says what each means.

use std::ops::RangeInclusive;

use super::{Cell, MAX_CELLS};

/// A rule, which may not fit its board. [`RuleKind`] says what its cells and numbers stand for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule {
    pub kind: RuleKind,
    /// Counted from 1 in reading order.
    pub cells: Vec<usize>,
    pub numbers: Vec<usize>,
}

/// Whether the order of a rule's cells matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Any,
    /// A line that means the same from either end.
    Line,
    Fixed,
}

/// Declares each kind with its name in a puzzle's line, and how many cells and numbers it takes.
macro_rules! rule_kinds {
    ($($(#[$doc:meta])* $kind:ident $name:literal, $cells:expr, $order:ident, $numbers:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum RuleKind {
            $($(#[$doc])* $kind,)*
        }

        impl RuleKind {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$kind),*];

            /// Lines are stored, so a name never changes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }

            pub fn cell_count(self) -> RangeInclusive<usize> {
                match self {
                    $(Self::$kind => $cells,)*
                }
            }

            pub(super) fn order(self) -> Order {
                match self {
                    $(Self::$kind => Order::$order,)*
                }
            }

            pub(super) fn number_count(self) -> RangeInclusive<usize> {
                match self {
                    $(Self::$kind => $numbers,)*
                }
            }
        }
    };
}

rule_kinds! {
    /// A complete group. With any region, the board has no boxes.
    Region "region", 1..=MAX_CELLS, Any, 0..=0;
    NoBoxes "noboxes", 0..=0, Any, 0..=0;
    /// Like `\`.
    FallingDiagonal "falling", 0..=0, Any, 0..=0;
    /// Like `/`.
    RisingDiagonal "rising", 0..=0, Any, 0..=0;
    ExtraRegion "extra", 1..=MAX_CELLS, Any, 0..=0;
    /// The nth cells of all boxes or regions are a group.
    Disjoint "disjoint", 0..=0, Any, 0..=0;
    AntiKnight "antiknight", 0..=0, Any, 0..=0;
    AntiKing "antiking", 0..=0, Any, 0..=0;
    /// A group, with its sum if it has one.
    Cage "cage", 1..=MAX_CELLS, Any, 0..=1;
    /// The first cell of a diagonal, an index into [`HEADINGS`], and the sum.
    LittleKiller "little", 1..=1, Any, 2..=2;
    /// The bulb's cells, then a line that starts in the bulb. The number is the bulb's size.
    Arrow "arrow", 3..=MAX_CELLS, Fixed, 1..=1;
    /// From the bulb on.
    Thermometer "thermo", 1..=MAX_CELLS, Fixed, 0..=0;
    /// A white dot, with the difference.
    Difference "difference", 2..=2, Any, 1..=1;
    /// A black dot, with the factor.
    Ratio "ratio", 2..=2, Any, 1..=1;
    /// With the sum: 10 for an X and 5 for a V.
    Xv "xv", 2..=2, Any, 1..=1;
    /// Neighbours without a dot do not differ by 1.
    NonConsecutive "nonconsecutive", 0..=0, Any, 0..=0;
    /// Of neighbours without a dot, neither is twice the other.
    NoRatio "noratio", 0..=0, Any, 0..=0;
    /// Neighbours without an X or a V add to neither 10 nor 5.
    NoXv "noxv", 0..=0, Any, 0..=0;
    /// With the least difference.
    Whisper "whisper", 1..=MAX_CELLS, Line, 1..=1;
    Renban "renban", 1..=MAX_CELLS, Line, 0..=0;
    Palindrome "palindrome", 1..=MAX_CELLS, Line, 0..=0;
    Odd "odd", 1..=1, Any, 0..=0;
    Even "even", 1..=1, Any, 0..=0;
    Minimum "minimum", 1..=1, Any, 0..=0;
    Maximum "maximum", 1..=1, Any, 0..=0;
    /// With the digits, which may repeat.
    Quadruple "quadruple", 4..=4, Any, 1..=4;
    /// With the digits that the cell may hold.
    Candidates "marks", 1..=1, Any, 1..=9;
}

/// The ways that a little killer can run, as steps in row and column: up left, up right, down left
/// and down right.
pub const HEADINGS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Rule {
    pub fn new(
        kind: RuleKind,
        cells: impl IntoIterator<Item = usize>,
        numbers: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self { kind, cells: Vec::from_iter(cells), numbers: Vec::from_iter(numbers) }
    }

    pub fn on(
        kind: RuleKind,
        cells: impl IntoIterator<Item = Cell>,
        numbers: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self::new(kind, cells.into_iter().map(Cell::number), numbers)
    }

    pub fn number(&self) -> Option<usize> {
        self.numbers.last().copied()
    }

    /// Makes equal the descriptions that mean the same.
    pub(super) fn normalize(&mut self) {
        match self.kind.order() {
            Order::Any => self.cells.sort_unstable(),
            Order::Line if self.cells.iter().rev().lt(&self.cells) => self.cells.reverse(),
            Order::Line | Order::Fixed => {}
        }
        match self.kind {
            RuleKind::Arrow => {
                let bulb = self.number().unwrap_or(0).min(self.cells.len());
                self.cells[..bulb].sort_unstable();
            }
            RuleKind::Quadruple => self.numbers.sort_unstable(),
            RuleKind::Candidates => {
                self.numbers.sort_unstable();
                self.numbers.dedup();
            }
            _ => {}
        }
    }
}

/// A rule that takes no cells and no numbers.
impl From<RuleKind> for Rule {
    fn from(kind: RuleKind) -> Self {
        Self { kind, cells: Vec::new(), numbers: Vec::new() }
    }
}
