//! What rules come down to, besides groups.

use super::{Cell, CellSet, Digit, DigitSet, Group, MAX_DIGITS, RuleKind};

/// How a rule binds two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation {
    pub rule: RuleKind,
    /// The rule's difference, factor or sum, or a renban's length. Where one cell is the higher, it
    /// is by how much the second is at least, and below zero if the first is.
    pub number: i32,
}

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
    pub rule: RuleKind,
    pub digits: DigitSet,
}

/// Some cells, each times a weight, add to a total.
#[derive(Clone)]
pub struct Sum {
    pub rule: RuleKind,
    pub cells: CellSet,
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// Each of the digits is among some cells, as often as it is listed. Other digits may repeat there.
#[derive(Clone)]
pub struct Must {
    pub group: Group,
    pub digits: Vec<Digit>,
}

impl Relation {
    /// Whether one cell is the higher.
    pub fn is_ordered(self) -> bool {
        matches!(self.rule, RuleKind::Thermometer | RuleKind::Minimum | RuleKind::Maximum)
    }

    /// The same, with the cells the other way round.
    pub(super) fn reversed(self) -> Self {
        Self { number: if self.is_ordered() { -self.number } else { self.number }, ..self }
    }

    pub(super) fn holds(self, first: Digit, second: Digit) -> bool {
        let (a, b, number) = (first.value() as i32, second.value() as i32, self.number);
        let gap = (a - b).abs();
        match self.rule {
            _ if self.is_ordered() => (b - a) * number.signum() >= number.abs(),
            RuleKind::Difference => gap == number,
            RuleKind::Ratio => a.min(b) * number == a.max(b),
            RuleKind::Xv => a + b == number,
            RuleKind::NonConsecutive => gap != 1,
            RuleKind::NoRatio => a.min(b) * 2 != a.max(b),
            RuleKind::NoXv => !matches!(a + b, 5 | 10),
            RuleKind::Whisper => gap >= number,
            RuleKind::Renban => gap < number,
            _ => gap == 0,
        }
    }
}

impl Pair {
    /// The other cell's digits that go with any of these.
    #[inline(always)]
    pub fn partners_of(&self, digits: DigitSet) -> DigitSet {
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | self.partners[digit.index()])
    }
}

impl Must {
    pub fn count(&self, digit: Digit) -> usize {
        self.digits.iter().filter(|&&it| it == digit).count()
    }
}
