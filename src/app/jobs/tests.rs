//! A job gives the same answer through messages as it does where it was made.

use std::any::type_name;
use std::cell::RefCell;

use super::messages::{AnswerSink, JOBS, JobFormat};
use super::*;
use crate::app::editor::{Advice, Completion};
use crate::app::game::tests::first_hint;
use crate::app::game::tests::{STALLS, game_of};
use crate::app::game::{Game, HintSearch, Move};
use crate::app::learn::DrillDeal;
use crate::app::path_search::PathSearch;
use crate::app::review::ReviewSearch;
use crate::app::route::sheet_link::{Deal, Plan};
use crate::app::sheet::{SheetPuzzleJob, SheetSource};
use crate::engine::logic::{Level, Technique};
use crate::rules::CellSet;
use crate::testing::{kinds_and_levels, sudoku};

#[derive(Default)]
struct EarlyAnswers(RefCell<Vec<String>>);

impl AnswerSink for EarlyAnswers {
    fn is_due(&self) -> bool {
        true
    }

    fn send(&self, answer: &str) {
        self.0.borrow_mut().push(answer.into());
    }
}

/// The job's early answers, followed by its last.
fn all_answers<J: Job>(job: &J) -> Vec<J::Answer> {
    let format = JobFormat::named(JOBS, type_name::<J>()).unwrap();
    let early = EarlyAnswers::default();
    let last = (format.answer)(&(format.write_job)(job).unwrap(), &early).unwrap();
    let mut messages = early.0.into_inner();
    messages.push(last);
    messages.iter().map(|text| *(format.read_answer)(text).unwrap().downcast().unwrap()).collect()
}

fn sent<J: Job>(job: &J) -> J::Answer {
    all_answers(job).pop().unwrap()
}

#[test]
fn each_kind_at_each_level_is_dealt_solved_and_rated_through_messages() {
    for (kind, level) in kinds_and_levels() {
        let puzzle = sent(&PuzzleDeal { kind, level: level.into(), seed: 5 }).unwrap();
        assert_eq!(sent(&SolutionSearch { clues: puzzle.sudoku().clone() }), Ok(puzzle.clone()));
        let search = PathSearch { puzzle };
        let path = sent(&search);
        assert_eq!(path.steps, search.run(&|| true).steps);
        assert_eq!(path.level(kind), Some(level));
    }
}

#[test]
fn a_hint_keeps_its_step_and_its_candidates() {
    let killer = PuzzleDeal { kind: Kind::Killer, level: Level::Hard.into(), seed: u64::MAX };
    let mut game = Game::new(sent(&killer).unwrap());
    while !game.is_solved() {
        let search = HintSearch::new(&game);
        let found = sent(&search).unwrap();
        assert!(Some(&found) == search.run(&|| true).as_ref());
        game.play(first_hint(found).to_move());
    }
}

#[test]
fn a_review_sends_each_moments_route_before_it_is_complete() {
    let killer = PuzzleDeal { kind: Kind::Killer, level: Level::Easy.into(), seed: 1 };
    let mut game = Game::new(sent(&killer).unwrap());
    let cell = game.state().board.blanks().first().unwrap();
    for digit in game.puzzle().sudoku().tables().digits() {
        game.play(Move::Place(CellSet::of(cell), digit));
        game.undo();
    }
    let search = ReviewSearch::new(&game);
    let answers = all_answers(&search);
    assert!(answers[0].moments[0].route.is_some() && !answers[0].is_complete);
    assert!(answers.last() == Some(&search.run(&|| true)));
}

#[test]
fn a_job_that_is_told_to_stop_gives_up() {
    let game = game_of(STALLS);
    assert!(PathSearch { puzzle: game.puzzle().clone() }.run(&|| false).gave_up);
    let deal = PuzzleDeal { kind: Kind::Killer, level: Level::Expert.into(), seed: 5 };
    assert_eq!(deal.run(&|| false), None);
}

#[test]
fn advice_tells_the_number_of_solutions_before_its_details() {
    let answers = all_answers(&Advice::new(sudoku(".2..3.1..1.44..._cage.0304.7")));
    let first = answers.first().unwrap();
    let last = answers.last().unwrap();
    assert!(first.solutions() == "one" && first.findings().is_none());
    assert!(last.findings().is_some() && !last.is_partial());
}

#[test]
fn sheets_drills_and_added_clues_are_the_same_through_messages() {
    let deal = Deal { kind: Kind::Honeycomb, plan: Plan::Graded, count: 3, seed: 1 };
    let sheet = SheetPuzzleJob { index: 2, source: SheetSource::Dealt(deal) };
    assert_eq!(sent(&sheet).unwrap(), sheet.run(&|| true).unwrap());

    let drill = DrillDeal { technique: Technique::ForcingChain, kind: Kind::Classic, chance: 7 };
    assert!(sent(&drill).unwrap() == drill.run(&|| true).unwrap());

    let draft = sudoku("................_cage.0304.7");
    let completion = Completion { draft, symmetric: false, level: Some(Level::Easy), seed: 1 };
    assert_eq!(sent(&completion).unwrap(), completion.run(&|| true).unwrap());
}
