//! A position in which a technique applies, for the learner to make its move.

use serde::{Deserialize, Serialize};

use super::{Miss, examples};
use crate::app::explanation::Explanation;
use crate::app::jobs::Job;
use crate::app::letters::Letters;
use crate::engine::examples::Example;
use crate::engine::logic::{Candidate, Detail, Grid, Step, Technique, instances, refutation};
use crate::rules::{Cell, Digit, Kind};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    example: Example,
    /// Every instance, easiest first. There is at least one.
    instances: Vec<Step>,
    help: Help,
    solved: bool,
    #[serde(skip)]
    miss: Option<Miss>,
    /// The reason: as the last help, or for the learner's own answer.
    #[serde(skip)]
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    None,
    Look,
    Reason,
}

/// Deals one of a technique's many drills.
#[derive(Serialize, Deserialize)]
pub struct DrillDeal {
    pub technique: Technique,
    pub kind: Kind,
    pub chance: u64,
}

impl Job for DrillDeal {
    type Answer = Option<Drill>;

    /// It works on a stocked puzzle in one piece, so it cannot stop early.
    fn run(&self, _go_on: &dyn Fn() -> bool) -> Option<Drill> {
        Drill::new(self.technique, examples::any(self.technique, self.kind, self.chance)?)
    }
}

impl Drill {
    pub fn new(technique: Technique, example: Example) -> Option<Self> {
        let mut instances = instances(&example.grid, technique);
        // The question asks either for a digit or for a removal, so the other is no answer.
        let places = instances.first().is_some_and(|step| step.place.is_some());
        instances.retain(|step| step.place.is_some() == places);
        if instances.is_empty() {
            return None;
        }
        Some(Self {
            example,
            instances,
            help: Help::None,
            solved: false,
            miss: None,
            explanation: None,
        })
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
        let letters = match &self.explanation {
            Some(explanation) => explanation.letters().clone(),
            None => Letters::default(),
        };
        letters.and(self.miss.map(Miss::named).unwrap_or_default())
    }

    /// The first call shows where to look, and the second the whole reason.
    pub fn ask_for_help(&mut self) {
        if self.solved {
            return;
        }
        self.miss = None;
        if self.help == Help::None {
            self.help = Help::Look;
        } else {
            self.help = Help::Reason;
            self.explanation = Some(Explanation::new(self.step().clone(), self.grid().clone()));
        }
    }

    /// Places the digit if the technique is a single, and else rules it out. Returns whether that
    /// solves the drill with the answer unseen.
    pub fn answer(&mut self, cell: Option<Cell>, digit: Digit) -> bool {
        if self.solved {
            return false;
        }
        let judged = match cell {
            Some(cell) => self.judge(Candidate { cell, digit }),
            None => Err(Miss::NoCell),
        };
        match judged {
            Ok(step) => {
                self.solved = true;
                self.miss = None;
                self.explanation = Some(Explanation::new(step, self.grid().clone()));
            }
            Err(miss) => self.miss = Some(miss),
        }
        self.solved && self.help != Help::Reason
    }

    /// The lessons on forcing teach one method, and a learner cannot tell whether the smallest proof
    /// of a candidate is a chain or a net. So whatever that method refutes is an answer.
    fn refutation(&self, candidate: Candidate) -> Option<Step> {
        let step = self.step();
        if !matches!(step.detail, Detail::Net(_)) || !self.grid().tables().has_only_groups() {
            return None;
        }
        let may_nest = step.technique == Technique::NestedForcingNet;
        refutation(self.grid(), candidate, may_nest)
    }

    /// The step that makes this answer right, or why the answer is not.
    fn judge(&self, candidate: Candidate) -> Result<Step, Miss> {
        for step in &self.instances {
            if step.place == Some(candidate) || step.eliminate.contains(&candidate) {
                return Ok(step.clone());
            }
        }
        if let Some(step) = self.refutation(candidate) {
            return Ok(step);
        }
        if let Some(miss) = Miss::of(self.grid(), candidate) {
            return Err(miss);
        }
        let is_answer = self.example.solution.get(candidate.cell) == Some(candidate.digit);
        if self.places() && !is_answer {
            Err(Miss::NotForced(candidate.cell, self.grid().candidates(candidate.cell)))
        } else if !self.places() && is_answer {
            Err(Miss::IsAnswer(candidate))
        } else {
            Err(Miss::AnotherWay)
        }
    }
}
