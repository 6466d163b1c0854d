//! The one table of techniques: what each is rated, and which finder looks for it.

use super::Technique::{self, *};
use super::search::{Flow, Search};
use super::{Rating, chains, fish, forcing, locked, singles, smallest, subsets, uniqueness, wings};
use Form::*;

/// The Explainer rates some techniques differently by the form that they take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// The pattern leaves a single at once. The step places it, and makes only the eliminations
    /// that the single needs, since the others cost more.
    LeavesSingle,
    /// A hidden single in a row or column, where the eye finds it less easily than in a box.
    InLine,
    /// A long chain with a node of several cells.
    Grouped,
}

pub struct Finder {
    /// Its techniques, easiest first, each with its lowest rating in tenths. A finder adds to that
    /// for the size of a loop, chain or proof.
    pub finds: &'static [(Technique, u8)],
    pub form: Form,
    pub run: fn(&mut Search) -> Flow,
}

const fn row(
    finds: &'static [(Technique, u8)],
    form: Form,
    run: fn(&mut Search) -> Flow,
) -> Finder {
    Finder { finds, form, run }
}

/// Easiest first. Of two steps with one rating the earlier finder's is taken, so a change of order
/// changes the way through a puzzle.
pub const FINDERS: &[Finder] = &[
    row(&[(LastCell, 10)], Plain, singles::last_cell),
    row(&[(HiddenSingle, 12)], Plain, |s| singles::hidden(s, Plain)),
    row(&[(HiddenSingle, 15)], InLine, |s| singles::hidden(s, InLine)),
    // Where claiming leaves a single, so does some pointing, which is rated lower.
    row(&[(Pointing, 17)], LeavesSingle, |s| locked::find(s, Pointing, LeavesSingle)),
    row(&[(HiddenPair, 20)], LeavesSingle, |s| subsets::hidden(s, 2, LeavesSingle)),
    row(&[(NakedSingle, 23)], Plain, singles::naked),
    row(&[(HiddenTriple, 25)], LeavesSingle, |s| subsets::hidden(s, 3, LeavesSingle)),
    row(&[(Pointing, 26)], Plain, |s| locked::find(s, Pointing, Plain)),
    row(&[(Claiming, 28)], Plain, |s| locked::find(s, Claiming, Plain)),
    row(&[(NakedPair, 30)], Plain, |s| subsets::naked(s, 2)),
    row(&[(XWing, 32)], Plain, |s| fish::find(s, 2)),
    row(&[(HiddenPair, 34)], Plain, |s| subsets::hidden(s, 2, Plain)),
    row(&[(NakedTriple, 36)], Plain, |s| subsets::naked(s, 3)),
    row(&[(Swordfish, 38)], Plain, |s| fish::find(s, 3)),
    row(&[(HiddenTriple, 40)], Plain, |s| subsets::hidden(s, 3, Plain)),
    row(&[(Skyscraper, 40), (TwoStringKite, 41), (TurbotFish, 42)], Plain, |s| {
        chains::find(s, &chains::TURBOT)
    }),
    row(&[(XyWing, 42), (XyzWing, 44)], Plain, |s| wings::find(s, 2)),
    row(
        &[(GroupedSkyscraper, 43), (GroupedTwoStringKite, 43), (GroupedTurbotFish, 43)],
        Plain,
        |s| chains::find(s, &chains::GROUPED_TURBOT),
    ),
    row(&[(UniqueRectangle, 45), (UniqueLoop, 46)], Plain, uniqueness::loops),
    row(&[(NakedQuad, 50)], Plain, |s| subsets::naked(s, 4)),
    row(&[(Jellyfish, 52)], Plain, |s| fish::find(s, 4)),
    row(&[(HiddenQuad, 54)], Plain, |s| subsets::hidden(s, 4, Plain)),
    row(&[(XChain, 54)], Plain, |s| chains::find(s, &chains::X_CHAIN)),
    row(&[(WxyzWing, 55)], Plain, |s| wings::find(s, 3)),
    row(&[(Bug, 56)], Plain, uniqueness::grave),
    row(&[(XChain, 57)], Grouped, |s| chains::find(s, &chains::GROUPED_X_CHAIN)),
    row(&[(VwxyzWing, 63)], Plain, |s| wings::find(s, 4)),
    row(&[(WWing, 66)], Plain, |s| chains::find(s, &chains::W_WING)),
    row(&[(XyChain, 67)], Plain, |s| chains::find(s, &chains::XY_CHAIN)),
    row(&[(AlternatingChain, 70)], Plain, |s| chains::find(s, &chains::MIXED)),
    row(&[(AlternatingChain, 72)], Grouped, |s| chains::find(s, &chains::GROUPED_MIXED)),
    row(&[(AlsXz, 75), (ForcingChain, 75), (ForcingNet, 75)], Plain, smallest::find),
    row(&[(NestedForcingNet, 95)], Plain, forcing::nested),
];

impl Finder {
    /// Its easiest technique, and the lowest rating that it can add to the finders before it.
    pub fn easiest(&self) -> (Technique, Rating) {
        let (technique, tenths) = self.finds[0];
        (technique, Rating(tenths))
    }

    pub fn rating_of(&self, technique: Technique) -> Option<Rating> {
        self.finds.iter().find(|(own, _)| *own == technique).map(|&(_, tenths)| Rating(tenths))
    }
}

impl Technique {
    /// The lowest rating of its plain form.
    pub fn rating(self) -> Rating {
        self.rating_in(Plain)
    }

    pub(super) fn rating_in(self, form: Form) -> Rating {
        let mut finders = FINDERS.iter().filter(|finder| finder.form == form);
        finders.find_map(|finder| finder.rating_of(self)).unwrap_or(Rating::MAX)
    }
}
