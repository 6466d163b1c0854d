//! Hints as routes: following one, leaving it, and what its steps may rest on.

use super::*;
use crate::app::game::tests::{STALLS, game_of};
use crate::app::jobs::Job;
use crate::engine::generate::Generator;
use crate::engine::logic::Candidate;
use crate::rules::{DigitSet, Kind};
use crate::testing::kinds_and_levels;

const HELP_HERE: Intent = Intent::Route(RouteIntent::HelpHere);

/// Sends the intent, and waits for any search that it starts.
fn send(session: &mut Session, intent: Intent) {
    session.apply(intent, 0);
    if let Some(search) = session.hint_search().cloned() {
        session.finish_hint_search(&search, search.run(&|| true));
    }
}

fn dealt(kind: Kind, level: Level) -> Session {
    Session::new(Game::new(Generator::new(kind, level, 5).puzzle().unwrap()))
}

fn route(session: &Session) -> ShownRoute {
    session.shown_route().unwrap().clone()
}

fn stage(session: &Session) -> Option<Stage> {
    session.hint().map(ShownHint::stage)
}

fn choose(session: &mut Session, cell: Cell) {
    send(session, Intent::Select(Select::Press { cell, adding: false }));
}

fn toggle_mark(session: &mut Session, mark: Candidate) {
    choose(session, mark.cell);
    send(session, Intent::Write(mark.digit, Some(Tool::Candidate)));
}

/// A killer, played by hints until a route of at least three steps is on screen.
fn at_a_long_route(first: Intent) -> Session {
    let mut session = dealt(Kind::Killer, Level::Hard);
    send(&mut session, first);
    while session.shown_route().is_none_or(|shown| shown.route.steps().len() < 3) {
        assert!(!session.game().is_solved());
        send(&mut session, Intent::Hint);
    }
    session
}

#[test]
fn a_route_takes_one_press_for_each_further_step_and_counts_once() {
    let mut session = at_a_long_route(Intent::Tick);
    let first = route(&session);
    let hints = session.game().score.hints;
    let last = first.route.steps().len() - 1;
    for index in 0..last {
        send(&mut session, Intent::Hint);
        assert_eq!((route(&session).shown, stage(&session)), (index, Some(Stage::Reason)));
    }
    send(&mut session, Intent::Hint);
    assert_eq!((route(&session).shown, stage(&session)), (last, Some(Stage::Look)));

    for intent in [Intent::Undo, Intent::Dismiss, Intent::Hint] {
        send(&mut session, intent);
    }
    assert!(route(&session).route == first.route);
    assert_eq!((route(&session).shown, session.game().score.hints), (last - 1, hints));
}

#[test]
fn a_route_is_followed_by_hand_and_left_by_a_wrong_digit() {
    let mut session = at_a_long_route(Intent::FillMarks);
    let first = route(&session).route;
    let goal = first.goal();
    for (index, step) in first.steps().iter().enumerate() {
        assert!(route(&session).route == first && route(&session).shown == index);
        if step.place.is_none() {
            for &gone in &step.eliminate {
                toggle_mark(&mut session, gone);
            }
        }
    }
    let wrong = (session.shape().digits() - DigitSet::of(goal.digit)).iter().next();
    send(&mut session, Intent::Set(goal.cell, wrong));
    assert_eq!(stage(&session), None);
    send(&mut session, Intent::Hint);
    assert_eq!(stage(&session), Some(Stage::Wrong));
}

#[test]
fn a_later_step_is_shown_without_a_move_and_made_with_those_before_it() {
    let mut session = at_a_long_route(Intent::Tick);
    let first = route(&session).route;
    let before = session.game().state().clone();
    send(&mut session, Intent::Route(RouteIntent::Show(1)));
    assert_eq!(session.explanation().unwrap().step, first.steps()[1]);
    assert_eq!(session.game().state(), &before);
    send(&mut session, Intent::Hint);
    assert_eq!(route(&session).next, 2);

    // A step that is already made only leads back to the next one.
    let made = session.game().state().clone();
    send(&mut session, Intent::Route(RouteIntent::Show(0)));
    send(&mut session, Intent::Hint);
    assert_eq!((route(&session).shown, session.game().state()), (2, &made));
}

#[test]
fn help_here_gets_to_the_chosen_cell_and_says_when_that_is_far_off() {
    let start = dealt(Kind::Classic, Level::Hard);
    let mut far_routes = 0;
    for cell in start.board().blanks().iter().step_by(12) {
        let mut session = start.clone();
        choose(&mut session, cell);
        while session.cell_to_help_with() == Some(cell) {
            send(&mut session, HELP_HERE);
            let route = route(&session).route;
            assert_eq!(route.far_cell.unwrap_or(route.goal().cell), cell);
            far_routes += usize::from(route.far_cell.is_some());
            while session.hint().is_some() {
                send(&mut session, Intent::Hint);
            }
        }
        assert_eq!(session.board().get(cell), session.game().puzzle().solution().get(cell));
        send(&mut session, HELP_HERE);
        assert_eq!(session.notice(), Some(&Notice::NoBlankChosen));
    }
    assert!(far_routes > 0);
}

#[test]
fn a_long_proof_comes_with_the_offer_of_a_digit() {
    let needs_nets =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    for clues in [needs_nets, STALLS] {
        let mut session = Session::new(game_of(clues));
        while !session.hint().is_some_and(ShownHint::offers_digit) && !session.game().is_solved() {
            send(&mut session, Intent::Hint);
        }
        let Some(shown) = session.shown_route() else { continue };
        let goal = shown.route.goal();
        let mut reader = session.clone();
        send(&mut reader, Intent::Hint);
        assert!(reader.explanation().unwrap().lines().len() > 20);
        send(&mut session, Intent::Route(RouteIntent::TakeDigit));
        assert_eq!((session.board().get(goal.cell), stage(&session)), (Some(goal.digit), None));
        return;
    }
    panic!("neither puzzle needs a long proof");
}

/// Marks some digits in most blanks, right or wrong.
fn scribble(session: &mut Session) {
    for cell in session.board().blanks() {
        for digit in session.game().state().candidates(cell) {
            if cell.index() % 4 != 0 && (cell.index() + digit.index()) % 3 == 0 {
                toggle_mark(session, Candidate { cell, digit });
            }
        }
    }
}

/// Each candidate that the step takes to be gone is ruled out, or missing from the cell's marks.
fn assert_rests_on_the_players_position(session: &Session) {
    let grid = route(session).grid();
    assert_eq!(grid.board(), session.board());
    for cell in grid.open() {
        let marks = session.marks(cell);
        let mut left = session.game().state().candidates(cell);
        if !marks.is_empty() {
            left &= marks;
        }
        assert!(left.is_subset(grid.candidates(cell)));
    }
}

#[test]
fn do_it_always_changes_the_board_and_no_step_rests_on_anything_unseen() {
    let keep_filled = Intent::Aids(Aids { keep_filled: true, ..Aids::default() });
    let visible = |session: &Session| {
        let marks: Vec<_> =
            session.shape().cells().iter().map(|cell| session.marks(cell)).collect();
        (*session.board(), marks)
    };
    for (kind, level) in kinds_and_levels() {
        if matches!(level, Level::Expert | Level::Master) {
            continue;
        }
        let unmarked = dealt(kind, level);
        let mut partial = unmarked.clone();
        scribble(&mut partial);
        let mut filled = unmarked.clone();
        send(&mut filled, Intent::FillMarks);
        let mut kept_filled = partial.clone();
        send(&mut kept_filled, keep_filled);
        for mut session in [unmarked, partial, filled, kept_filled] {
            while !session.game().is_solved() {
                let before = visible(&session);
                let is_do_it = stage(&session) == Some(Stage::Reason);
                if is_do_it {
                    assert_rests_on_the_players_position(&session);
                }
                send(&mut session, Intent::Hint);
                assert_eq!(visible(&session) != before, is_do_it, "{}", kind.name());
            }
        }
    }
}
