//! A position in which a technique applies, for the learner to make its move.

use serde::{Deserialize, Serialize};

use super::{AnswerKind, Miss, examples, reach};
use crate::app::explanation::Explanation;
use crate::app::jobs::Job;
use crate::app::letters::Letters;
use crate::app::review::Outcome;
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
    result: Option<(Technique, Outcome)>,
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
#[derive(Clone, Serialize, Deserialize)]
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
            result: None,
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

    pub fn example(&self) -> &Example {
        &self.example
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

    /// What the drill adds to the record. The first help, false answer or right answer settles it.
    pub fn result(&self) -> Option<(Technique, Outcome)> {
        self.result
    }

    pub fn was_found(&self) -> bool {
        matches!(self.result, Some((_, Outcome::Found)))
    }

    fn settle(&mut self, technique: Technique, outcome: Outcome) {
        self.result.get_or_insert((technique, outcome));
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
        self.settle(self.step().technique, Outcome::Hinted);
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
        let kind = if self.places() { AnswerKind::Place } else { AnswerKind::RuleOut };
        let judged = self.check(kind, cell, digit).and_then(|candidate| self.step_for(candidate));
        match judged {
            Ok(step) => {
                self.settle(self.step().technique, Outcome::Found);
                self.solve(Explanation::new(step, self.grid().clone()));
            }
            Err(miss) => self.refuse(kind, miss),
        }
        self.solved && self.help != Help::Reason
    }

    /// Takes any digit or elimination that is true and within reach, whatever technique shows it.
    pub fn answer_freely(&mut self, kind: AnswerKind, cell: Option<Cell>, digit: Digit) {
        if self.solved {
            return;
        }
        let own = self.step().technique;
        let judged = self.check(kind, cell, digit).and_then(|candidate| {
            reach::proof(self.grid(), own, kind, candidate).ok_or(Miss::AnotherWay)
        });
        match judged {
            Ok((step, grid)) => {
                let is_shortcut = grid == *self.grid() && step.technique.rating() < own.rating();
                self.settle(if is_shortcut { step.technique } else { own }, Outcome::Found);
                self.solve(Explanation::new(step, grid));
            }
            Err(miss) => self.refuse(kind, miss),
        }
    }

    fn solve(&mut self, explanation: Explanation) {
        self.solved = true;
        self.miss = None;
        self.explanation = Some(explanation);
    }

    fn refuse(&mut self, kind: AnswerKind, miss: Miss) {
        let is_false = match miss {
            Miss::IsAnswer(_) | Miss::NotForced(..) => true,
            Miss::Sees { .. } | Miss::Gone(_) | Miss::Breaks(_) => kind == AnswerKind::Place,
            _ => false,
        };
        if is_false {
            self.settle(self.step().technique, Outcome::Missed);
        }
        self.miss = Some(miss);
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

    /// The answer's candidate, if the answer is true and the board does not show it already.
    fn check(&self, kind: AnswerKind, cell: Option<Cell>, digit: Digit) -> Result<Candidate, Miss> {
        let cell = cell.ok_or(Miss::NoCell)?;
        let candidate = Candidate { cell, digit };
        if let Some(miss) = Miss::of(self.grid(), candidate) {
            return Err(miss);
        }
        let is_in_solution = self.example.solution.get(cell) == Some(digit);
        match kind {
            AnswerKind::Place if !is_in_solution => {
                Err(Miss::NotForced(cell, self.grid().candidates(cell)))
            }
            AnswerKind::RuleOut if is_in_solution => Err(Miss::IsAnswer(candidate)),
            AnswerKind::Place | AnswerKind::RuleOut => Ok(candidate),
        }
    }

    /// The step of the drill's technique that gives this true answer.
    fn step_for(&self, candidate: Candidate) -> Result<Step, Miss> {
        for step in &self.instances {
            let places_it = step.place == Some(candidate);
            if places_it || step.eliminate.contains(&candidate) {
                return Ok(step.clone());
            }
        }
        self.refutation(candidate).ok_or(Miss::AnotherWay)
    }
}
