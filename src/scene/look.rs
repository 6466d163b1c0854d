//! What one cell shows.

use super::geometry::{Geometry, Point, point};
use crate::app::letters::Letter;
use crate::formats::snapshot::Colour;
use crate::rules::{Digit, DigitSet, Shape, Verdict};

/// How many small digits fit across a cell at full size.
const ROW: usize = 5;
/// The room between the sides of a cage.
const HEADED_WIDTH: i32 = 85;

/// A word in a cell's `data-state`. The style sheet decides how each looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Clue,
    /// A clue that its setter can still change.
    Given,
    Cursor,
    Selected,
    /// Shares a group with the cursor.
    Peer,
    /// Holds the cursor's digit, or the one chosen first.
    Same,
    Repeat,
    Wrong,
    /// In the groups that a hint or a violation is about.
    Area,
    /// Carries the argument of a hint or a violation.
    Evidence,
    /// What a hint changes.
    Target,
    /// The words refer to it: by its letter if it has one, and else by its number.
    Named,
}

impl Flag {
    const NAMES: [&str; 12] = [
        "clue", "given", "cursor", "selected", "peer", "same", "repeat", "wrong", "area",
        "evidence", "target", "named",
    ];
}

/// A mark's part in a hint. Each has a shape of its own, besides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Part of the pattern.
    Key,
    /// True, or false, if what the explanation supposes is so.
    True,
    False,
    /// One of several of which one is true.
    OneOf,
    /// What the hint places, or rules out.
    Placed,
    Struck,
    /// Ruled out earlier, which the reason depends on.
    Earlier,
    /// The player's mark, which would only be in the way.
    Idle,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::True => "true",
            Self::False => "false",
            Self::OneOf => "one-of",
            Self::Placed => "placed",
            Self::Struck => "struck",
            Self::Earlier => "earlier",
            Self::Idle => "idle",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    /// A cell with a verdict is disabled.
    pub verdict: Option<Verdict>,
    pub marks: DigitSet,
    /// Candidates that a hint shows, and that are not among the player's marks.
    pub lent: DigitSet,
    pub corner: DigitSet,
    pub colour: Option<Colour>,
    /// What the words beside the board call it.
    pub letter: Option<Letter>,
    /// A cage's sum, or the like, takes its top.
    pub(super) has_heading: bool,
    pub(super) flags: u16,
    pub(super) roles: [Option<Role>; crate::rules::MAX_DIGITS],
}

/// A small digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub digit: Digit,
    /// From the cell's centre.
    pub at: Point,
    pub size: i32,
    pub class: &'static str,
    pub role: Option<Role>,
}

impl CellLook {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags >> flag as u16 & 1 == 1
    }

    pub(super) fn flag(&mut self, flag: Flag) {
        self.flags |= 1 << flag as u16;
    }

    pub fn state(&self) -> String {
        let names = Flag::NAMES.iter().enumerate().filter(|(bit, _)| self.flags >> bit & 1 == 1);
        names.map(|(_, name)| *name).collect::<Vec<_>>().join(" ")
    }

    pub fn verdict_name(&self) -> Option<&'static str> {
        Some(match self.verdict? {
            Verdict::Solved => "solved",
            Verdict::Empty => "empty",
            Verdict::Repeat => "repeat",
            Verdict::Filled => "filled",
        })
    }

    pub fn role(&self, digit: Digit) -> Option<Role> {
        self.roles[digit.index()]
    }

    pub(super) fn cast(&mut self, digits: DigitSet, role: Role) {
        digits.iter().for_each(|digit| self.roles[digit.index()] = Some(role));
    }

    /// Each candidate has a fixed place, unless the cell has corner marks too.
    pub fn glyphs(&self, shape: Shape) -> Vec<Glyph> {
        let (geometry, marks) = (Geometry::of(shape), self.marks | self.lent);
        let glyph =
            |digit, at, size, class| Glyph { digit, at, size, class, role: self.role(digit) };
        let class = |digit| if self.marks.contains(digit) { "mark" } else { "mark lent" };
        // A letter takes the top of a square that has no free spot.
        if self.has_heading || (self.letter.is_some() && marks.len() == 9) {
            return self.under_heading(geometry);
        } else if self.corner.is_empty() {
            return marks
                .iter()
                .map(|it| glyph(it, geometry.mark(it), geometry.mark_size, class(it)))
                .collect();
        }
        let (corner, marks) = (Vec::from_iter(self.corner), Vec::from_iter(marks));
        // Candidates take two rows if they need them, and corner marks otherwise.
        let rows = if marks.len() > ROW {
            let (first, second) = marks.split_at(ROW);
            [(&corner[..], true), (first, false), (second, false)]
        } else {
            let (upper, lower) = corner.split_at(corner.len().min(2).max(corner.len().div_ceil(2)));
            [(upper, true), (&marks[..], false), (lower, true)]
        };
        let ([wide, narrow], mut glyphs) = (geometry.mark_reach(), Vec::new());
        let places = geometry.mark_rows().into_iter().zip([wide, wide, narrow]);
        for ((digits, is_corner), (y, reach)) in rows.into_iter().zip(places) {
            // Corner marks spread out to the corners; candidates huddle in the middle.
            let gaps = digits.len() as i32 - 1;
            let tight = (2 * wide + 12) / gaps.max(ROW as i32 - 1);
            let pitch = if is_corner { tight.max(2 * reach / gaps.max(1)) } else { tight };
            let start = if is_corner && gaps == 0 { reach } else { pitch * gaps / 2 };
            let size = geometry.mark_size.min(pitch * 7 / 4);
            for (index, &digit) in (0..).zip(digits) {
                let class = if is_corner { "corner" } else { class(digit) };
                glyphs.push(glyph(digit, point(index * pitch - start, y), size, class));
            }
        }
        glyphs
    }

    /// Corner marks and then candidates, in the two rows that a heading leaves.
    fn under_heading(&self, geometry: Geometry) -> Vec<Glyph> {
        let class =
            |digit| if self.marks.contains(digit) { "mark tight" } else { "mark lent tight" };
        let marks = (self.marks | self.lent).iter().map(|digit| (digit, class(digit)));
        let all =
            Vec::from_iter(self.corner.iter().map(|digit| (digit, "corner tight")).chain(marks));
        let (width, mut glyphs) = (all.len().div_ceil(2).max(3), Vec::new());
        let pitch = (HEADED_WIDTH / width as i32).min(30);
        let size = geometry.mark_size.min(pitch * 9 / 5);
        for (row, y) in all.chunks(width).zip([-3, 27]) {
            for (index, &(digit, class)) in (0..).zip(row) {
                let at = point(index * pitch - pitch * (row.len() as i32 - 1) / 2, y);
                glyphs.push(Glyph { digit, at, size, class, role: self.role(digit) });
            }
        }
        glyphs
    }
}
