//! What rules come down to, besides groups.

use super::{Cell, CellSet, Digit, DigitSet, Group, MAX_DIGITS, Relation, RuleKind};

/// Which two digits two cells may hold together, as one of those cells sees it.
#[derive(Clone, Copy)]
pub struct Pair {
    pub other: Cell,
    pub relation: Relation,
    /// For each digit of this cell, those that the other may hold.
    pub partners: [DigitSet; MAX_DIGITS],
}

/// Which digits one cell may hold.
#[derive(Clone, Copy)]
pub struct Restriction {
    pub cell: Cell,
    /// The rule to name in a hint or a complaint.
    pub rule: RuleKind,
    pub digits: DigitSet,
}

/// Some cells, each times a weight, add to a total.
#[derive(Clone)]
pub struct Sum {
    pub kind: SumKind,
    pub cells: CellSet,
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumKind {
    /// Only these take part in the rule of 45.
    Cage,
    LittleKiller,
    Arrow,
}

/// Each of the digits is among some cells, as often as it is listed. Other digits may repeat there.
#[derive(Clone)]
pub struct Must {
    pub group: Group,
    pub digits: Vec<Digit>,
}

impl SumKind {
    /// The rule to name when digits break such a sum.
    pub(super) fn rule(self) -> RuleKind {
        match self {
            Self::Cage => RuleKind::Cage,
            Self::LittleKiller => RuleKind::LittleKiller,
            Self::Arrow => RuleKind::Arrow,
        }
    }
}

impl Pair {
    /// The other cell's digits that go with any of these.
    #[inline(always)]
    pub fn partners_of(&self, digits: DigitSet) -> DigitSet {
        let mut partners = DigitSet::EMPTY;
        for digit in digits {
            partners |= self.partners[digit.index()];
        }
        partners
    }
}

impl Must {
    pub fn count(&self, digit: Digit) -> usize {
        self.digits.iter().filter(|&&listed| listed == digit).count()
    }
}
