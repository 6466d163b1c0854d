use super::examples::kinds;
use super::*;
use crate::app::review::Outcome;
use crate::engine::examples::Example;
use crate::engine::logic::{Candidate, DigitRoute, Technique, instances};
use crate::engine::solve::Budget;
use crate::rules::{GroupKind, Kind, Shape};

fn drill(technique: Technique, kind: impl Into<Kind>, chance: u64) -> (Drill, Example) {
    let example = examples::any(technique, kind.into(), chance).unwrap();
    (Drill::new(technique, example.clone()).unwrap(), example)
}

#[test]
fn in_every_drill_each_instance_counts_and_any_other_answer_is_told_why() {
    for (technique, kind) in Technique::ALL
        .into_iter()
        .flat_map(|technique| kinds(technique).into_iter().map(move |kind| (technique, kind)))
    {
        let (fresh, Example { grid, solution }) = drill(technique, kind, 7);
        let shape = kind.shape();
        let places = fresh.places();
        // A nested net is proven on demand, and has a test of its own.
        let taught = match technique {
            Technique::NestedForcingNet => continue,
            Technique::ForcingChain | Technique::ForcingNet => {
                vec![Technique::ForcingChain, Technique::ForcingNet]
            }
            _ => vec![technique],
        };
        let steps = taught.iter().flat_map(|&technique| instances(&grid, technique));
        let mut right: Vec<Candidate> = Vec::new();
        for step in steps {
            if places {
                right.extend(step.place);
            } else {
                right.extend(step.eliminate);
            }
        }
        for cell in shape.cells() {
            for digit in shape.digits().filter(|digit| {
                grid.candidates(cell).contains(digit) || digit.index() == cell.index() % 8
            }) {
                let mut drill = fresh.clone();
                let candidate = Candidate { cell, digit };
                assert_eq!(
                    drill.answer(Some(cell), digit),
                    right.contains(&candidate),
                    "{technique:?} {candidate:?}"
                );
                let is_true = solution.get(cell) == Some(digit);
                assert!(match drill.miss() {
                    None =>
                        taught.contains(&drill.explanation.unwrap().step.technique)
                            && is_true == places,
                    Some(Miss::Filled) => grid.board().get(cell).is_some(),
                    Some(Miss::Sees { by, group, .. }) => {
                        grid.board().get(by) == Some(digit)
                            && group.cells.contains(by)
                            && group.cells.contains(cell)
                    }
                    Some(Miss::Gone(_)) =>
                        (grid.allowed(cell) - grid.candidates(cell)).contains(digit),
                    Some(Miss::Breaks(_)) => !grid.allowed(cell).contains(digit),
                    Some(Miss::IsAnswer(_)) => is_true,
                    Some(Miss::NotForced(_, digits)) => digits.len() > 1 && !is_true,
                    Some(miss) => miss == Miss::AnotherWay && is_true == places,
                });
            }
        }
    }
}

#[test]
fn a_forcing_drill_takes_what_a_learner_refutes_with_singles() {
    let mut tried = 0;
    for shape in Shape::MAIN {
        let (fresh, Example { grid, .. }) = drill(Technique::ForcingChain, shape, 3);
        for candidate in grid.existing(grid.open(), shape.digits()) {
            let mut trial = grid.clone();
            trial.place(candidate);
            while let Some(step) =
                Technique::ALL[..3].iter().find_map(|&single| instances(&trial, single).pop())
            {
                trial.apply(&step);
            }
            if trial.open().iter().any(|cell| trial.candidates(cell).is_empty()) {
                assert!(
                    fresh.clone().answer(Some(candidate.cell), candidate.digit),
                    "{candidate:?}"
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 20);
}

#[test]
fn a_nested_drill_takes_every_listed_net_and_no_true_candidate() {
    let (fresh, Example { grid, solution }) =
        drill(Technique::NestedForcingNet, Shape::Honeycomb, 7);
    let takes = |candidate: &Candidate| fresh.clone().answer(Some(candidate.cell), candidate.digit);
    let listed = instances(&grid, Technique::NestedForcingNet);
    assert!(listed.iter().flat_map(|step| &step.eliminate).all(takes));
    let all = grid.existing(grid.open(), grid.shape().digits());
    assert!(
        !all.iter()
            .filter(|candidate| solution.get(candidate.cell) == Some(candidate.digit))
            .any(takes)
    );
}

#[test]
fn help_comes_in_stages_and_an_answer_that_was_shown_earns_nothing() {
    for (asked, help, earns) in
        [(0, Help::None, true), (1, Help::Look, true), (2, Help::Reason, false)]
    {
        let (mut drill, _) = drill(Technique::NakedPair, Shape::Honeycomb, 1);
        for _ in 0..asked {
            drill.ask_for_help();
        }
        assert_eq!((drill.help(), drill.explanation.is_some()), (help, !earns));
        let candidate = drill.step().eliminate[0];
        assert_eq!(
            [drill.answer(Some(candidate.cell), candidate.digit), drill.is_solved()],
            [earns, true]
        );
        assert!(!drill.answer(Some(candidate.cell), candidate.digit));
    }
}

#[test]
fn each_first_lesson_refuses_wrong_answers_and_can_be_finished() {
    for kind in Kind::ALL {
        let shape = kind.shape();
        let mut primer = Primer::new(kind, 0);
        while let Some(task) = primer.task().cloned() {
            let at = primer.progress();
            let (cells, digits) = match &task {
                PrimerTask::Find(_, group) => (group.cells, Default::default()),
                PrimerTask::Lacks(board, _) => (
                    Default::default(),
                    shape.digits().filter(|digit| board.cells_holding(digit).is_empty()),
                ),
                &PrimerTask::Obey(board, cell) => {
                    let fits = |digit| {
                        let mut tried = board;
                        tried.set(cell, Some(digit));
                        tried.breaches(primer.blank.tables()).is_empty()
                            && !primer.blank.tables().peers(cell).meets(board.cells_holding(digit))
                    };
                    (Default::default(), shape.digits().filter(fits))
                }
                PrimerTask::Fill(step, _) => (step.cells, step.digits),
            };
            for cell in shape.cells() - cells {
                primer.tap(cell);
            }
            for digit in shape.digits() - digits {
                primer.press(digit);
            }
            primer.next();
            assert!(primer.miss().is_some() && primer.progress() == at);
            for cell in cells {
                primer.tap(cell);
            }
            for digit in digits {
                primer.press(digit);
            }
            assert!(primer.is_task_done() && primer.miss().is_none());
            primer.next();
        }
        let (done, count) = primer.progress();
        assert!(done == count && (5..=11).contains(&count), "{}", kind.name());
        assert_eq!([2, count].map(|done| Primer::new(kind, done).progress().0), [2, 0]);
    }
}

#[test]
fn every_first_lesson_on_a_honeycomb_teaches_rings() {
    for kind in Kind::ALL.into_iter().filter(|kind| kind.shape() == Shape::Honeycomb) {
        let (_, count) = Primer::new(kind, 0).progress();
        let is_on_a_ring = |done| {
            let primer = Primer::new(kind, done);
            matches!(primer.task(), Some(PrimerTask::Find(_, group)) if group.kind == GroupKind::Ring)
        };
        assert!((0..count).any(is_on_a_ring), "{}", kind.name());
    }
}

#[test]
fn a_drill_is_settled_by_its_first_help_false_answer_or_right_answer() {
    let (fresh, Example { solution, .. }) = drill(Technique::XWing, Shape::Classic, 1);
    let right = fresh.step().eliminate[0];
    let filled = fresh.grid().board().filled().first();
    let outcome_after = |first: &dyn Fn(&mut Drill)| {
        let mut drill = fresh.clone();
        first(&mut drill);
        drill.answer(Some(right.cell), right.digit);
        drill.result().map(|(_, outcome)| outcome)
    };
    let strike_the_answer = |drill: &mut Drill| {
        drill.answer(Some(right.cell), solution.get(right.cell).unwrap());
    };
    let press_on_a_digit = |drill: &mut Drill| {
        drill.answer(filled, right.digit);
    };
    assert_eq!(outcome_after(&press_on_a_digit), Some(Outcome::Found));
    assert_eq!(outcome_after(&strike_the_answer), Some(Outcome::Missed));
    assert_eq!(outcome_after(&Drill::ask_for_help), Some(Outcome::Hinted));
}

#[test]
fn a_free_answer_is_right_on_any_route_that_is_open_and_never_when_it_is_false() {
    for (technique, kind) in [
        (Technique::HiddenSingle, Kind::Classic),
        (Technique::XWing, Kind::Classic),
        (Technique::NakedPair, Kind::Honeycomb),
        (Technique::Combinations, Kind::Killer),
    ] {
        let (fresh, Example { grid, solution }) = drill(technique, kind, 7);
        let is_right = |answer_kind, candidate: Candidate| {
            let mut drill = fresh.clone();
            drill.answer_freely(answer_kind, Some(candidate.cell), candidate.digit);
            drill.is_solved()
        };
        let route = DigitRoute::nearest(&grid, &mut Budget::unlimited()).unwrap().unwrap();
        assert!(is_right(AnswerKind::Place, route.digit), "{technique:?}");
        let other_techniques = [Technique::Pointing, Technique::XyWing, Technique::XyChain];
        let others = other_techniques.into_iter().filter_map(|other| instances(&grid, other).pop());
        for step in others.chain(route.steps) {
            let gone = step.eliminate.first();
            assert!(gone.is_none_or(|&gone| is_right(AnswerKind::RuleOut, gone)), "{step:?}");
        }
        for candidate in grid.existing(grid.open(), grid.shape().digits()) {
            let is_true = solution.get(candidate.cell) == Some(candidate.digit);
            let false_kind = if is_true { AnswerKind::RuleOut } else { AnswerKind::Place };
            assert!(!is_right(false_kind, candidate));
        }
    }
}

#[test]
fn a_true_digit_that_is_out_of_reach_is_neither_right_nor_a_miss() {
    let (fresh, Example { grid, solution }) = drill(Technique::HiddenSingle, Shape::Classic, 7);
    let is_far = |cell| {
        let mut drill = fresh.clone();
        drill.answer_freely(AnswerKind::Place, Some(cell), solution.get(cell).unwrap());
        drill.miss() == Some(Miss::AnotherWay) && drill.result().is_none()
    };
    assert!(grid.open().iter().any(is_far));
}
