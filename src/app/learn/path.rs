//! The order of the lessons, and which one a learner should take next.

use super::DRILLS_TO_LEARN;
use crate::app::route::lesson::Lesson;
use crate::engine::logic::Technique;
use crate::rules::Kind;

/// The techniques that have a lesson of their own: the classic board's, and then those of added rules.
pub fn path() -> Vec<Technique> {
    let mut path = Vec::from_iter(Technique::ALL.into_iter().filter(|&it| it.parent() == it));
    path.sort_by_key(|it| it.needs_rule());
    path
}

/// The easiest technique that they took hints for and have not learnt. Else the first lesson, and
/// after that the first on the path that is still to do. `successes` counts by a lesson's name.
pub fn next_for(successes: &dyn Fn(&str) -> usize, studied: &[Technique]) -> Option<Lesson> {
    let is_to_do = |it: &Technique| successes(it.name()) < DRILLS_TO_LEARN;
    let hinted = Technique::ALL
        .into_iter()
        .filter(is_to_do)
        .find(|&it| studied.iter().any(|other| other.parent() == it));
    let has_begun = [Kind::Classic, Kind::Honeycomb].iter().any(|kind| successes(kind.name()) > 0)
        || Technique::ALL.iter().any(|it| successes(it.name()) > 0);
    let first = (!has_begun).then(|| Lesson::First(Kind::Classic));
    hinted.map(Lesson::of).or(first).or_else(|| path().into_iter().find(is_to_do).map(Lesson::of))
}

#[test]
fn hints_taken_come_before_the_path() {
    use Technique::*;
    let done = |names: &'static [&str]| {
        move |name: &str| if names.contains(&name) { DRILLS_TO_LEARN } else { 0 }
    };
    assert_eq!(next_for(&done(&[]), &[]), Some(Lesson::First(Kind::Classic)));
    assert_eq!(next_for(&done(&["classic", "last_cell"]), &[]), Some(Lesson::of(HiddenSingle)));
    let studied = [XyChain, GroupedSkyscraper, XWing];
    assert_eq!(next_for(&done(&["x_wing"]), &studied), Some(Lesson::of(Skyscraper)));
    assert_eq!(next_for(&|_| DRILLS_TO_LEARN, &studied), None);
}
