//! The order of the lessons, and which one a learner should take next.

use super::DRILLS_TO_LEARN;
use crate::app::route::lesson::Lesson;
use crate::engine::logic::Technique;
use crate::rules::Kind;

/// The techniques that have a lesson of their own: the classic board's, and then those of added rules.
pub fn path() -> Vec<Technique> {
    let mut path: Vec<_> =
        Technique::ALL.into_iter().filter(|&technique| technique.parent() == technique).collect();
    path.sort_by_key(|technique| technique.needs_rule());
    path
}

/// The lesson to take next. That is the easiest unlearnt technique that the player took hints for.
/// Without one, it is the first lesson for a newcomer, and otherwise the first unlearnt one on the
/// path. `successes` gives how often the lesson with a name was passed.
pub fn next_for(successes: &dyn Fn(&str) -> usize, studied: &[Technique]) -> Option<Lesson> {
    let is_to_do = |technique: &Technique| successes(technique.name()) < DRILLS_TO_LEARN;
    for technique in Technique::ALL {
        if is_to_do(&technique) && studied.iter().any(|hinted| hinted.parent() == technique) {
            return Some(Lesson::of(technique));
        }
    }
    let has_begun = [Kind::Classic, Kind::Honeycomb].iter().any(|kind| successes(kind.name()) > 0)
        || Technique::ALL.iter().any(|technique| successes(technique.name()) > 0);
    if !has_begun {
        return Some(Lesson::First(Kind::Classic));
    }
    path().into_iter().find(is_to_do).map(Lesson::of)
}

#[test]
fn hints_taken_come_before_the_path() {
    use Technique::{GroupedSkyscraper, HiddenSingle, Skyscraper, XWing, XyChain};
    let done = |names: &'static [&str]| {
        move |name: &str| if names.contains(&name) { DRILLS_TO_LEARN } else { 0 }
    };
    assert_eq!(next_for(&done(&[]), &[]), Some(Lesson::First(Kind::Classic)));
    assert_eq!(next_for(&done(&["classic", "last_cell"]), &[]), Some(Lesson::of(HiddenSingle)));
    let studied = [XyChain, GroupedSkyscraper, XWing];
    assert_eq!(next_for(&done(&["x_wing"]), &studied), Some(Lesson::of(Skyscraper)));
    assert_eq!(next_for(&|_| DRILLS_TO_LEARN, &studied), None);
}
