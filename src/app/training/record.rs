//! How often the player has found each technique, missed it, or taken a hint for it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::app::learn::DRILLS_TO_LEARN;
use crate::app::review::Outcome;
use crate::engine::logic::Technique;
use crate::rules::Kind;

/// A technique is judged by its latest games and drills that have at least this many uses.
const RECENT_USES: usize = DRILLS_TO_LEARN;
/// A technique is weak if less than this share of its recent uses was found, in percent.
const SOUND_SHARE: usize = 70;
/// A technique has improved if its share has risen by this many points.
const NOTABLE_RISE: usize = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub found: u16,
    pub missed: u16,
    pub hinted: u16,
}

impl Tally {
    fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Found => Self { found: 1, ..Self::default() },
            Outcome::Missed => Self { missed: 1, ..Self::default() },
            Outcome::Hinted => Self { hinted: 1, ..Self::default() },
        }
    }

    fn add(&mut self, other: Self) {
        self.found = self.found.saturating_add(other.found);
        self.missed = self.missed.saturating_add(other.missed);
        self.hinted = self.hinted.saturating_add(other.hinted);
    }

    pub fn uses(self) -> usize {
        usize::from(self.found) + usize::from(self.missed) + usize::from(self.hinted)
    }

    /// The share that was found, in percent, or `None` without any use.
    fn share(self) -> Option<usize> {
        (100 * usize::from(self.found)).checked_div(self.uses())
    }
}

/// What one game or one drill adds to the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// In milliseconds since 1970.
    pub at: u64,
    /// `None` for rules that are no kind's.
    pub kind: Option<Kind>,
    pub tallies: Vec<(Technique, Tally)>,
}

impl Entry {
    pub fn new(at: u64, kind: Option<Kind>) -> Self {
        Self { at, kind, tallies: Vec::new() }
    }

    /// A grouped form counts for the plain one, whose lesson it shares.
    pub fn count(&mut self, technique: Technique, outcome: Outcome) {
        let technique = technique.parent();
        match self.tallies.iter_mut().find(|(listed, _)| *listed == technique) {
            Some((_, tally)) => tally.add(Tally::of(outcome)),
            None => self.tallies.push((technique, Tally::of(outcome))),
        }
    }

    fn tally(&self, technique: Technique) -> Option<Tally> {
        let (_, tally) = self.tallies.iter().find(|(listed, _)| *listed == technique)?;
        Some(*tally)
    }
}

/// How one technique stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub technique: Technique,
    pub lately: Tally,
    pub before: Tally,
    /// When it last came up, in milliseconds since 1970.
    pub last_at: u64,
    /// The kind in which it last came up.
    pub last_kind: Option<Kind>,
}

impl Standing {
    pub fn total(&self) -> Tally {
        let mut total = self.before;
        total.add(self.lately);
        total
    }

    pub fn is_weak(&self) -> bool {
        self.lately.share().is_some_and(|share| share < SOUND_SHARE)
    }

    pub fn has_improved(&self) -> bool {
        match (self.before.share(), self.lately.share()) {
            (Some(before), Some(lately)) => !self.is_weak() && lately >= before + NOTABLE_RISE,
            _ => false,
        }
    }

    /// Whether it was found often enough to need no lesson.
    pub fn is_known(&self) -> bool {
        !self.is_weak() && usize::from(self.total().found) >= DRILLS_TO_LEARN
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The latest comes first.
    entries: Vec<Entry>,
}

impl Record {
    pub fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_by_key(|entry| Reverse(entry.at));
        Self { entries }
    }

    /// `None` if the technique has never come up.
    pub fn standing(&self, technique: Technique) -> Option<Standing> {
        let last = self.entries.iter().find(|entry| entry.tally(technique).is_some())?;
        let mut lately = Tally::default();
        let mut before = Tally::default();
        for tally in self.entries.iter().filter_map(|entry| entry.tally(technique)) {
            if lately.uses() < RECENT_USES {
                lately.add(tally);
            } else {
                before.add(tally);
            }
        }
        Some(Standing { technique, lately, before, last_at: last.at, last_kind: last.kind })
    }

    /// Every technique that has come up, easiest first.
    pub fn standings(&self) -> Vec<Standing> {
        Technique::ALL.into_iter().filter_map(|technique| self.standing(technique)).collect()
    }
}
