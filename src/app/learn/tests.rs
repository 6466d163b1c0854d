use super::*;
use crate::engine::examples::{Example, boards};
use crate::engine::logic::{Candidate, Technique, instances};
use crate::rules::Shape;

fn drill(technique: Technique, shape: Shape, chance: u64) -> (Drill, Example) {
    let example = Example::any(technique, shape, chance).unwrap();
    (Drill::new(technique, example.clone()).unwrap(), example)
}

#[test]
fn in_every_drill_each_instance_counts_and_any_other_answer_is_told_why() {
    for (technique, shape) in Technique::ALL
        .into_iter()
        .flat_map(|it| boards(it).into_iter().map(move |shape| (it, shape)))
    {
        let (fresh, Example { grid, solution }) = drill(technique, shape, 7);
        // A nested net is proven on demand, and has a test of its own.
        let taught = match technique {
            Technique::NestedForcingNet => continue,
            Technique::ForcingChain | Technique::ForcingNet => {
                vec![Technique::ForcingChain, Technique::ForcingNet]
            }
            _ => vec![technique],
        };
        let steps = taught.iter().flat_map(|&it| instances(&grid, it));
        let moves = steps.flat_map(|step| step.eliminate.into_iter().chain(step.place));
        let right: Vec<Candidate> = moves.collect();
        for cell in shape.cells() {
            for digit in shape.digits().filter(|digit| {
                grid.candidates(cell).contains(digit) || digit.index() == cell.index() % 8
            }) {
                let (mut drill, it) = (fresh.clone(), Candidate { cell, digit });
                assert_eq!(
                    drill.answer(Some(cell), digit),
                    right.contains(&it),
                    "{technique:?} {it:?}"
                );
                let is_true = solution.get(cell) == Some(digit);
                assert!(match drill.miss() {
                    None =>
                        taught.contains(&drill.explanation.unwrap().step.technique)
                            && is_true == technique.is_single(),
                    Some(Miss::Filled) => grid.board().get(cell).is_some(),
                    Some(Miss::Sees { by, group, .. }) => {
                        grid.board().get(by) == Some(digit)
                            && group.cells.contains(by)
                            && group.cells.contains(cell)
                    }
                    Some(Miss::Gone(_)) =>
                        (grid.board().allowed(cell) - grid.candidates(cell)).contains(digit),
                    Some(Miss::IsAnswer(_)) => is_true,
                    Some(Miss::NotForced(_, digits)) => digits.len() > 1 && !is_true,
                    Some(miss) => miss == Miss::AnotherWay && is_true == technique.is_single(),
                });
            }
        }
    }
}

#[test]
fn a_forcing_drill_takes_what_a_learner_refutes_with_singles() {
    let mut tried = 0;
    for shape in Shape::ALL {
        let (fresh, Example { grid, .. }) = drill(Technique::ForcingChain, shape, 3);
        for it in grid.existing(grid.open(), shape.digits()) {
            let mut trial = grid.clone();
            trial.place(it);
            while let Some(step) =
                Technique::ALL[..3].iter().find_map(|&it| instances(&trial, it).pop())
            {
                trial.apply(&step);
            }
            if trial.open().iter().any(|cell| trial.candidates(cell).is_empty()) {
                assert!(fresh.clone().answer(Some(it.cell), it.digit), "{it:?}");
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
    let takes = |it: &Candidate| fresh.clone().answer(Some(it.cell), it.digit);
    let listed = instances(&grid, Technique::NestedForcingNet);
    assert!(listed.iter().flat_map(|step| &step.eliminate).all(takes));
    let all = grid.existing(grid.open(), grid.shape().digits());
    assert!(!all.iter().filter(|it| solution.get(it.cell) == Some(it.digit)).any(takes));
}

#[test]
fn help_comes_in_stages_and_an_answer_that_was_shown_earns_nothing() {
    for (asked, help, earns) in
        [(0, Help::None, true), (1, Help::Look, true), (2, Help::Reason, false)]
    {
        let (mut drill, _) = drill(Technique::NakedPair, Shape::Honeycomb, 1);
        (0..asked).for_each(|_| drill.ask_for_help());
        assert_eq!((drill.help(), drill.explanation.is_some()), (help, !earns));
        let it = drill.step().eliminate[0];
        assert_eq!([drill.answer(Some(it.cell), it.digit), drill.is_solved()], [earns, true]);
        assert!(!drill.answer(Some(it.cell), it.digit));
    }
}

#[test]
fn each_first_lesson_refuses_wrong_answers_and_can_be_finished() {
    for (shape, count) in [(Shape::Classic, 7), (Shape::Honeycomb, 8)] {
        let mut primer = Primer::new(shape);
        while let Some(task) = primer.task().cloned() {
            let at = primer.progress();
            let (cells, digits) = match &task {
                Task::Find(_, group) => (group.cells, Default::default()),
                Task::Lacks(board, _) => (
                    Default::default(),
                    shape.digits().filter(|it| board.cells_holding(it).is_empty()),
                ),
                Task::Fill(step, _) => (step.cells, step.digits),
            };
            (shape.cells() - cells).iter().for_each(|cell| primer.tap(cell));
            (shape.digits() - digits).iter().for_each(|digit| primer.press(digit));
            primer.next();
            assert!(primer.miss().is_some() && primer.progress() == at);

            cells.iter().for_each(|cell| primer.tap(cell));
            digits.iter().for_each(|digit| primer.press(digit));
            assert!(primer.is_task_done() && primer.miss().is_none());
            primer.next();
        }
        assert_eq!(primer.progress(), (count, count));
    }
}
