//! The details of the advice. Each comes from counting the solutions of a slightly changed draft, and
//! a count that is given up adds nothing.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::advice::{Findings, MOST_COUNTED};
use crate::engine::solve::{Budget, Effort, GaveUp, Solutions, count_solutions};
use crate::rules::{Board, Candidate, Cell, CellSet, Digit, DigitSet, MAX_CELLS, Sudoku, Variant};

/// Under added rules, the count of the draft's own solutions stops sooner.
const MOST_COUNTED_UNDER_RULES: usize = 60;
/// One question may take one of this many shares of the work, so that a hard one leaves some for the others.
const SHARES: u64 = 20;

#[derive(Clone, Copy)]
pub enum Question {
    /// How many solutions does the draft have?
    HowMany,
    /// How many does this further clue leave?
    WithClue(Candidate),
    /// How many are there without this clue?
    WithoutClue(Cell),
    /// Is there just one with this digit in place of the clue?
    OtherDigit(Candidate),
    /// Is there any without the rule that has this index?
    WithoutRule(usize),
}

pub struct Inquiry {
    draft: Sudoku,
    most_work: u64,
    /// The work of the counts so far.
    spent: u64,
    questions: VecDeque<Question>,
    has_given_up: bool,
    /// For each cell, the digits that it has in the solutions seen so far.
    seen: [DigitSet; MAX_CELLS],
}

impl Inquiry {
    pub fn new(draft: Sudoku, findings: &Findings, effort: Effort) -> Self {
        let clues = draft.board();
        let mut questions = VecDeque::new();
        match findings {
            Findings::Pending | Findings::Repeats => {}
            Findings::One { .. } => {
                questions.extend(clues.filled().iter().map(Question::WithoutClue));
            }
            Findings::Unsolvable { .. } => {
                questions.extend(clues.filled().iter().map(Question::WithoutClue));
                for (index, rule) in draft.variant().rules().iter().enumerate() {
                    if !rule.cells().is_empty() {
                        questions.push_back(Question::WithoutRule(index));
                    }
                }
            }
            Findings::Several { .. } => {
                questions.push_back(Question::HowMany);
                for cell in clues.blanks() {
                    for digit in clues.allowed_by(draft.tables(), cell) {
                        questions.push_back(Question::WithClue(Candidate { cell, digit }));
                    }
                }
            }
        }
        Self {
            draft,
            most_work: effort.steps(),
            spent: 0,
            questions,
            has_given_up: false,
            seen: [DigitSet::EMPTY; MAX_CELLS],
        }
    }

    /// Whether every question has had its answer.
    pub fn is_complete(&self) -> bool {
        self.questions.is_empty() && !self.has_given_up
    }

    /// `None` once all are asked, or the effort is spent.
    pub fn next_question(&mut self) -> Option<Question> {
        if self.spent > self.most_work { None } else { self.questions.pop_front() }
    }

    /// Counts solutions, unless the question needs no answer, and adds what that proves to the findings.
    pub fn answer(
        &mut self,
        question: Question,
        findings: &mut Findings,
        go_on: &dyn Fn() -> bool,
    ) {
        let Some(changed) = self.changed_draft(question) else { return };
        let Some(limit) = self.count_limit(question, findings) else { return };
        let mut budget = Budget::new(self.most_work / SHARES, go_on);
        let counted = count_solutions(changed.tables(), changed.board(), limit, &mut budget);
        self.spent += budget.spent();
        match (counted, question) {
            (Ok(found), _) => self.note(question, limit, found, findings),
            // The findings make no claim about a count that they lack.
            (Err(GaveUp), Question::HowMany) => {}
            (Err(GaveUp), _) => self.has_given_up = true,
        }
    }

    /// The puzzle whose solutions answer the question. `None` if its rules are not valid.
    fn changed_draft(&self, question: Question) -> Option<Sudoku> {
        Some(match question {
            Question::HowMany => self.draft.clone(),
            Question::WithClue(clue) | Question::OtherDigit(clue) => {
                self.with_cell(clue.cell, Some(clue.digit))
            }
            Question::WithoutClue(cell) => self.with_cell(cell, None),
            Question::WithoutRule(index) => {
                let mut rules = self.draft.variant().rules().to_vec();
                rules.remove(index);
                Sudoku::new(Variant::new(self.draft.shape(), rules).ok()?, *self.draft.board())
            }
        })
    }

    /// The number of solutions at which the count may stop. `None` if the answer is known already.
    fn count_limit(&self, question: Question, findings: &Findings) -> Option<usize> {
        let limit = match (question, findings) {
            (Question::HowMany, _) if self.draft.variant().is_bare() => MOST_COUNTED,
            (Question::HowMany, _) => MOST_COUNTED_UNDER_RULES,
            // Only a clue that leaves fewer than the best so far needs an exact count.
            (_, &Findings::Several { count, best, .. }) if count < MOST_COUNTED => {
                best.map_or(count, |(_, left)| left)
            }
            (Question::WithClue(clue), _) if self.seen[clue.cell.index()].contains(clue.digit) => {
                return None;
            }
            (Question::OtherDigit(_), _) | (_, Findings::One { .. }) => 2,
            _ => 1,
        };
        Some(limit)
    }

    fn with_cell(&self, cell: Cell, digit: Option<Digit>) -> Sudoku {
        let mut clues = *self.draft.board();
        clues.set(cell, digit);
        self.draft.with(clues)
    }

    /// Adds to the findings what the solutions prove, which were counted up to `limit`.
    fn note(
        &mut self,
        question: Question,
        limit: usize,
        found: Solutions,
        findings: &mut Findings,
    ) {
        let Some(solution) = found.first else { return };
        let is_exact = found.count < limit;
        match findings {
            Findings::Pending | Findings::Repeats => {}
            Findings::One { needless, .. } => {
                if let Question::WithoutClue(cell) = question
                    && found.count == 1
                {
                    needless.insert(cell);
                }
            }
            Findings::Unsolvable { suspects, likeliest, rules } => match question {
                Question::WithoutClue(cell) => {
                    suspects.insert(cell);
                    for digit in self.draft.board().allowed_by(self.draft.tables(), cell) {
                        self.questions.push_back(Question::OtherDigit(Candidate { cell, digit }));
                    }
                }
                Question::OtherDigit(clue) if found.count == 1 => likeliest.insert(clue.cell),
                Question::WithoutRule(index) => {
                    *rules |= self.draft.variant().rules()[index].reach(self.draft.shape());
                }
                _ => {}
            },
            Findings::Several { count, undecided, best } => {
                *undecided = self.see(&solution);
                match question {
                    Question::HowMany if is_exact => *count = found.count,
                    Question::WithClue(clue) if is_exact => *best = Some((clue, found.count)),
                    _ => {}
                }
                if *count == MOST_COUNTED {
                    *best = self.best_guess(*undecided).map(|clue| (clue, MOST_COUNTED));
                }
            }
        }
    }

    /// Notes a solution's digits. Returns the cells on which the solutions seen so far differ.
    fn see(&mut self, solution: &Board) -> CellSet {
        for cell in solution.filled() {
            if let Some(digit) = solution.get(cell) {
                self.seen[cell.index()].insert(digit);
            }
        }
        solution.filled().filter(|cell| self.seen[cell.index()].len() > 1)
    }

    /// Without counts, a clue in the first cell with the most digits is likely to narrow most.
    fn best_guess(&self, undecided: CellSet) -> Option<Candidate> {
        let cell = undecided.iter().min_by_key(|cell| Reverse(self.seen[cell.index()].len()))?;
        Some(Candidate { cell, digit: self.seen[cell.index()].first()? })
    }
}
