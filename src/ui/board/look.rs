//! The facts that a cell shows.

use crate::words::{Text, common};
use crate::rules::{Cell, Digit, DigitSet, GroupKind, Shape, Verdict};

/// A word in a cell's `data-state`. The style sheet decides how each looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    Clue,
    Cursor,
    /// Shares a group with the cursor.
    Peer,
    /// Holds the cursor's digit.
    Same,
    Repeat,
    Wrong,
    /// In the groups that a hint or a violation is about.
    Area,
    /// Carries the argument of a hint or a violation.
    Evidence,
    /// A hint refers to it by its number.
    Named,
}

impl Flag {
    fn name(self) -> &'static str {
        match self {
            Self::Clue => "clue",
            Self::Cursor => "cursor",
            Self::Peer => "peer",
            Self::Same => "same",
            Self::Repeat => "repeat",
            Self::Wrong => "wrong",
            Self::Area => "area",
            Self::Evidence => "evidence",
            Self::Named => "named",
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub flags: Vec<Flag>,
    /// A cell with a verdict is disabled.
    pub verdict: Option<Verdict>,
    pub marks: DigitSet,
    /// The marks that a hint argues from, rules out and places.
    pub key_marks: DigitSet,
    pub struck_marks: DigitSet,
    pub placed_marks: DigitSet,
}

impl CellLook {
    pub fn of(digit: Option<Digit>) -> Self {
        Self { digit, ..Self::default() }
    }

    pub fn flag(mut self, flag: Flag, applies: bool) -> Self {
        self.flags.extend((applies && !self.has(flag)).then_some(flag));
        self
    }

    pub(super) fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub(super) fn state(&self) -> String {
        self.flags.iter().map(|flag| flag.name()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn mark_role(&self, digit: Digit) -> Option<&'static str> {
        let roles =
            [(self.placed_marks, "placed"), (self.struck_marks, "struck"), (self.key_marks, "key")];
        roles.into_iter().find(|(marks, _)| marks.contains(digit)).map(|(_, role)| role)
    }

    /// The accessible name. A screen reader adds the digit, which is the input's value.
    pub(super) fn label(&self, shape: Shape, cell: Cell) -> Text {
        let mut rings = shape.groups().iter().filter(|group| group.kind == GroupKind::Ring);
        let details = [
            rings.any(|ring| ring.number == cell.number()).then(common::ring_centre),
            self.has(Flag::Clue).then(common::clue),
            self.has(Flag::Repeat).then(common::repeated),
            self.has(Flag::Wrong).then(common::wrong),
            (!self.marks.is_empty()).then(|| common::marks(self.marks)),
        ];
        details.into_iter().flatten().fold(common::cell_name(shape, cell), common::clauses)
    }
}
