//! What a setter wants to know of a draft. It is worked out a piece at a time, so that typing never
//! waits for it, and it holds only what a search has proven.

use super::inquiry::Inquiry;
use crate::app::path_search::PathSearch;
use crate::engine::logic::Candidate;
use crate::engine::solve::{Effort, Puzzle, PuzzleError, Solver};
use crate::rules::{CellSet, RuleKind, Sudoku};

/// Solutions are counted up to here. With more, no clue can be shown to narrow them most.
pub const MOST_COUNTED: usize = 2000;
/// After so many steps of work, the setter notices the wait.
const NOTICEABLE_WORK: u64 = 10_000_000;

#[derive(Clone)]
pub struct Advice {
    draft: Sudoku,
    effort: Effort,
    findings: Findings,
    /// The work on the details, once the number of solutions is known.
    inquiry: Option<Inquiry>,
    /// The work that it took to find the number of solutions.
    solving_work: u64,
    is_done: bool,
}

#[derive(Clone)]
pub enum Findings {
    /// Under added rules, even the number of solutions takes time. It stays so if the search gives up.
    Pending(Box<Solver>),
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
        search: Box<PathSearch>,
    },
}

impl Advice {
    pub fn new(draft: impl Into<Sudoku>) -> Self {
        Self::with_effort(draft.into(), Effort::DEFAULT)
    }

    pub fn with_effort(draft: Sudoku, effort: Effort) -> Self {
        let findings = Findings::Pending(Box::new(Solver::new(draft.clone(), effort)));
        let mut advice =
            Self { draft, effort, findings, inquiry: None, solving_work: 0, is_done: false };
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
            Ok(puzzle) => Findings::One {
                puzzle: Box::new(puzzle.clone()),
                needless: none,
                search: Box::new(PathSearch::with_effort(puzzle, self.effort)),
            },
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
        self.inquiry = Some(Inquiry::new(self.draft.clone(), &self.findings, self.effort));
        self.is_done = matches!(self.findings, Findings::Repeats);
    }

    /// `none`, `one` or `multiple`. It is `unknown` until that is found out, and if the search gives up.
    pub fn solutions(&self) -> &'static str {
        match self.findings {
            Findings::Pending(_) => "unknown",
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

    /// Whether the work is still going on, after long enough to notice.
    pub fn is_slow(&self) -> bool {
        let mut work = self.solving_work + self.inquiry.as_ref().map_or(0, Inquiry::work);
        if let Findings::One { search, .. } = &self.findings {
            work += search.work();
        }
        !self.is_done && work > NOTICEABLE_WORK
    }

    /// Whether the work has ended with something left open. What was found is true, but there may be more.
    pub fn is_partial(&self) -> bool {
        let is_unrated = match &self.findings {
            Findings::One { search, .. } => search.path().is_some_and(|path| path.gave_up),
            _ => false,
        };
        self.is_done && (is_unrated || !self.inquiry.as_ref().is_some_and(Inquiry::is_complete))
    }

    /// Ends the work, and keeps what it has found.
    pub fn stop(&mut self) {
        if let Findings::One { search, .. } = &mut self.findings {
            search.give_up();
        }
        self.is_done = true;
    }

    /// Does a little more of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        if self.is_done {
            return false;
        }
        if let Findings::Pending(solver) = &mut self.findings {
            let answer = solver.advance();
            self.solving_work = solver.steps();
            if let Some(answer) = answer {
                self.take_answer(answer);
            }
        } else if !self.advance_details() {
            self.is_done = true;
        }
        !self.is_done
    }

    /// Returns whether there may be more to do.
    fn advance_details(&mut self) -> bool {
        if let Findings::One { search, .. } = &mut self.findings
            && search.extend()
        {
            return true;
        }
        match &mut self.inquiry {
            Some(inquiry) => inquiry.advance(&mut self.findings),
            None => false,
        }
    }
}
