//! Games under added rules.

use super::*;
use crate::app::jobs::Job;
use crate::engine::forbidden::forbidden;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::rules::{Digit, Kind, RuleKind};
use crate::testing::{kinds_and_levels, sudoku};

fn tiny_killer() -> Session {
    Session::new(Game::new(Puzzle::new(sudoku(".2..3.1..1.44..._cage.0304.7")).unwrap()))
}

#[test]
fn all_notes_leaves_out_what_a_cage_forbids_and_undo_takes_that_back() {
    let puzzle = Generator::new(Kind::Killer, Level::Medium, 5).puzzle().unwrap();
    let mut session = Session::new(Game::new(puzzle));
    let start = session.game().state().clone();
    let forbidden = forbidden(session.game().puzzle().sudoku());
    assert!(!forbidden.is_empty());
    session.apply(Intent::FillMarks, 0);
    for candidate in forbidden {
        assert!(!session.marks(candidate.cell).contains(candidate.digit));
        // Hints start from these candidates.
        assert_eq!(
            session.game().state().candidates(candidate.cell),
            session.marks(candidate.cell)
        );
    }
    session.apply(Intent::Undo, 0);
    assert_eq!(*session.game().state(), start);
}

#[test]
fn each_kind_at_each_level_is_finished_by_hints_alone() {
    for (kind, level) in kinds_and_levels() {
        let mut session = Session::new(Game::new(Generator::new(kind, level, 5).puzzle().unwrap()));
        for _ in 0..3000 {
            session.apply(Intent::Hint, 0);
            if let Some(search) = session.hint_search().cloned() {
                session.finish_hint_search(&search, search.run(&|| true));
            }
            assert!(
                session.hint().is_none_or(|shown| matches!(shown.hint, Hint::Step(_))),
                "{} {level:?}",
                kind.name()
            );
        }
        assert!(session.game().is_solved(), "{} {level:?}", kind.name());
    }
}

#[test]
fn a_cage_shows_what_it_allows_and_a_wrong_sum_names_its_rule() {
    let mut session = tiny_killer();
    let [first, second] = [3, 4].map(|number| session.shape().cell(number).unwrap());
    session.apply(Intent::Select(Select::Focus(first)), 0);
    let (sum, sets) = session.combinations().unwrap();
    assert_eq!((sum, format!("{sets:?}")), (7, "[{3, 4}]".into()));

    session.apply(Intent::Set(first, Digit::new(3)), 0);
    session.apply(Intent::Set(second, Digit::new(1)), 0);
    assert_eq!(
        session.breaches().iter().map(|breach| breach.rule).collect::<Vec<_>>(),
        [RuleKind::Cage]
    );
}
