//! What a setter wants to know of a draft. It holds only what a search has proven. As a job, it
//! works out the rest of itself.

use serde::{Deserialize, Serialize};

use super::inquiry::Inquiry;
use crate::app::jobs::Job;
use crate::engine::logic::{Candidate, Grid, SolvePath};
use crate::engine::solve::{Effort, Puzzle, PuzzleError};
use crate::rules::{CellSet, RuleKind, Sudoku};

/// Solutions are counted up to here. With more, no clue can be shown to narrow them most.
pub const MOST_COUNTED: usize = 2000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Advice {
    draft: Sudoku,
    effort: Effort,
    findings: Findings,
    is_done: bool,
    /// Every search has run to its end.
    is_complete: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Findings {
    /// Under added rules, even the number of solutions takes time. It stays so if the search gives up.
    Pending,
    Repeats,
    Unsolvable {
        /// The clues whose removal would give a solution.
        suspects: CellSet,
        /// Those of them where a blank, or another digit, gives exactly one.
        likeliest: CellSet,
        /// The cells of the rules whose removal would give one.
        rules: CellSet,
    },
    Several {
        /// [`MOST_COUNTED`] if they are not all counted.
        count: usize,
        /// The blanks on which solutions differ.
        undecided: CellSet,
        /// A clue that leaves a solution, and how many it leaves if they are all counted.
        best: Option<(Candidate, usize)>,
    },
    One {
        puzzle: Box<Puzzle>,
        /// The clues that could each go, though not together.
        needless: CellSet,
        /// It is `None` until it is found.
        path: Option<SolvePath>,
    },
}

impl Advice {
    pub fn new(draft: impl Into<Sudoku>) -> Self {
        Self::with_effort(draft.into(), Effort::DEFAULT)
    }

    pub fn with_effort(draft: Sudoku, effort: Effort) -> Self {
        let mut advice =
            Self { draft, effort, findings: Findings::Pending, is_done: false, is_complete: false };
        if advice.draft.variant().is_bare() {
            advice.take_answer(Puzzle::new(&advice.draft));
        }
        advice
    }

    /// Starts again, with twice the effort.
    pub fn with_more_effort(&self) -> Self {
        Self::with_effort(self.draft.clone(), Effort(self.effort.0.saturating_mul(2)))
    }

    fn take_answer(&mut self, answer: Result<Puzzle, PuzzleError>) {
        let none = CellSet::EMPTY;
        self.findings = match answer {
            Ok(puzzle) => Findings::One { puzzle: Box::new(puzzle), needless: none, path: None },
            Err(PuzzleError::SeveralSolutions) => {
                Findings::Several { count: MOST_COUNTED, undecided: none, best: None }
            }
            Err(PuzzleError::NoSolution) => {
                if self.draft.board().repeats_in(self.draft.tables()).is_empty() {
                    Findings::Unsolvable { suspects: none, likeliest: none, rules: none }
                } else {
                    Findings::Repeats
                }
            }
            Err(PuzzleError::GaveUp) => {
                self.stop();
                return;
            }
        };
        if matches!(self.findings, Findings::Repeats) {
            self.is_done = true;
            self.is_complete = true;
        }
    }

    /// `none`, `one` or `multiple`. It is `unknown` until that is found out, and if the search gives up.
    pub fn solutions(&self) -> &'static str {
        match self.findings {
            Findings::Pending => "unknown",
            Findings::Repeats | Findings::Unsolvable { .. } => "none",
            Findings::Several { .. } => "multiple",
            Findings::One { .. } => "one",
        }
    }

    pub fn draft(&self) -> &Sudoku {
        &self.draft
    }

    /// How many cells an unfinished jigsaw leaves out.
    pub fn outside_regions(&self) -> Option<usize> {
        let regions =
            self.draft().variant().rules().iter().filter(|rule| rule.kind() == RuleKind::Region);
        let inside: usize = regions.map(|region| region.cells().len()).sum();
        let outside = self.draft().shape().cell_count() - inside;
        if inside > 0 && outside > 0 { Some(outside) } else { None }
    }

    /// What cages that cover a square add to, and what they should, if those differ.
    pub fn wrong_total(&self) -> Option<[usize; 2]> {
        let shape = self.draft.shape();
        let mut total = 0;
        let mut caged_cells = 0;
        for rule in self.draft.variant().rules() {
            if rule.kind() == RuleKind::Cage {
                total += rule.cage_sum()?;
                caged_cells += rule.cells().len();
            }
        }
        let expected = shape.side()? * shape.digits().total();
        let covers_board = caged_cells == shape.cells().len();
        if covers_board && total != expected { Some([total, expected]) } else { None }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Findings::One { puzzle, .. } = &self.findings {
            Some(Puzzle::clone(puzzle))
        } else {
            None
        }
    }

    /// `None` until the work is done.
    pub fn findings(&self) -> Option<&Findings> {
        self.is_done.then_some(&self.findings)
    }

    /// Whether the work has ended with something left open. What was found is true, but there may be more.
    pub fn is_partial(&self) -> bool {
        self.is_done && !self.is_complete
    }

    /// Ends the work, and keeps what it has found.
    pub fn stop(&mut self) {
        self.is_done = true;
    }

    /// Does the rest of the work, and calls `report` after each search.
    fn worked_out(mut self, go_on: &dyn Fn() -> bool, report: &dyn Fn(&Self)) -> Self {
        if !self.is_done && matches!(self.findings, Findings::Pending) {
            self.take_answer(Puzzle::prove(self.draft.clone(), self.effort, go_on));
            report(&self);
        }
        if self.is_done {
            return self;
        }
        let mut is_rated = true;
        if let Findings::One { puzzle, path, .. } = &mut self.findings {
            let found = SolvePath::search(Grid::new(puzzle), None, self.effort, go_on);
            is_rated = !found.gave_up;
            *path = Some(found);
            report(&self);
        }
        let mut inquiry = Inquiry::new(self.draft.clone(), &self.findings, self.effort);
        while go_on()
            && let Some(question) = inquiry.next_question()
        {
            inquiry.answer(question, &mut self.findings, go_on);
            report(&self);
        }
        self.is_done = true;
        self.is_complete = is_rated && inquiry.is_complete();
        self
    }
}

impl Job for Advice {
    type Answer = Self;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Self {
        self.clone().worked_out(go_on, &|_| {})
    }

    fn run_and_report(&self, report: &dyn Fn(&Self)) -> Self {
        self.clone().worked_out(&|| true, report)
    }
}
