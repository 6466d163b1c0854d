//! A position in which a technique applies, for the learner to make its move.

use super::Miss;
use crate::app::explanation::Explanation;
use crate::app::letters::Letters;
use crate::engine::examples::Example;
use crate::engine::logic::{Candidate, Detail, Grid, Step, Technique, instances, refutation};
use crate::rules::{Cell, Digit};

#[derive(Clone, PartialEq)]
pub struct Drill {
    example: Example,
    /// Every instance, easiest first. There is at least one.
    instances: Vec<Step>,
    help: Help,
    solved: bool,
    miss: Option<Miss>,
    /// The reason: as the last help, or for the learner's own answer.
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Look,
    Reason,
}

impl Drill {
    pub fn new(technique: Technique, example: Example) -> Option<Self> {
        let mut instances = instances(&example.grid, technique);
        // The question asks either for a digit or for a removal, so the other is no answer.
        let places = instances.first().is_some_and(|step| step.place.is_some());
        instances.retain(|step| step.place.is_some() == places);
        let drill = Self {
            example,
            instances,
            help: Help::None,
            solved: false,
            miss: None,
            explanation: None,
        };
        Some(drill).filter(|it| !it.instances.is_empty())
    }

    /// The instance that help is about.
    pub fn step(&self) -> &Step {
        &self.instances[0]
    }

    /// Whether the answer is a digit to place, rather than one to rule out.
    pub fn places(&self) -> bool {
        self.step().place.is_some()
    }

    pub fn grid(&self) -> &Grid {
        &self.example.grid
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn is_solved(&self) -> bool {
        self.solved
    }

    pub fn miss(&self) -> Option<Miss> {
        self.miss
    }

    /// The letters of the explanation's cells, and of those that a miss is about.
    pub fn letters(&self) -> Letters {
        let told = self.explanation.as_ref().map(|it| it.letters().clone()).unwrap_or_default();
        told.and(self.miss.into_iter().flat_map(Miss::named))
    }

    /// Where to look, and then the whole reason.
    pub fn ask_for_help(&mut self) {
        if !self.solved {
            (self.help, self.miss) =
                (if self.help == Help::None { Help::Look } else { Help::Reason }, None);
            self.explanation = (self.help == Help::Reason)
                .then(|| Explanation::new(self.step().clone(), self.grid().clone()));
        }
    }

    /// Places the digit if the technique is a single, and else rules it out. Returns whether that
    /// solves the drill with the answer unseen.
    pub fn answer(&mut self, cell: Option<Cell>, digit: Digit) -> bool {
        if self.solved {
            return false;
        }
        let judged =
            cell.ok_or(Miss::NoCell).and_then(|cell| self.judge(Candidate { cell, digit }));
        (self.solved, self.miss) = (judged.is_ok(), judged.as_ref().err().copied());
        if let Ok(step) = judged {
            self.explanation = Some(Explanation::new(step, self.grid().clone()));
        }
        self.solved && self.help != Help::Reason
    }

    /// The lessons on forcing teach one method, and a learner cannot tell whether the smallest proof
    /// of a candidate is a chain or a net. So whatever that method refutes is an answer.
    fn refutation(&self, it: Candidate) -> Option<Step> {
        let (Step { technique, detail: Detail::Net(_), .. }, grid) = (self.step(), self.grid())
        else {
            return None;
        };
        grid.tables().has_only_groups().then_some(())?;
        refutation(grid, it, *technique == Technique::NestedForcingNet)
    }

    fn judge(&self, it: Candidate) -> Result<Step, Miss> {
        let makes_it = |step: &&Step| step.place == Some(it) || step.eliminate.contains(&it);
        let is_answer = self.example.solution.get(it.cell) == Some(it.digit);
        let listed = self.instances.iter().find(makes_it).cloned();
        listed.or_else(|| self.refutation(it)).ok_or_else(|| {
            Miss::of(self.grid(), it).unwrap_or(match (self.places(), is_answer) {
                (true, false) => Miss::NotForced(it.cell, self.grid().candidates(it.cell)),
                (false, true) => Miss::IsAnswer(it),
                _ => Miss::AnotherWay,
            })
        })
    }
}
