//! What a setter wants to know of a draft. The count of solutions comes at once; the rest is worked
//! out a cell at a time, so that typing never waits for it.

use crate::app::path_search::PathSearch;
use crate::engine::logic::Candidate;
use crate::engine::solve::{Puzzle, PuzzleError, Solver, solutions, solutions_within};
use crate::rules::{Board, Cell, CellSet, Digit, RuleKind, Sudoku, Variant};

/// Solutions are counted up to here. With more, no clue can be shown to narrow them most.
pub const MOST_COUNTED: usize = 2000;
/// Under added rules a count stops sooner, and so does a search that meets so many dead ends.
const MOST_COUNTED_UNDER_RULES: usize = 60;
const PATIENCE: u64 = 200;

#[derive(Clone)]
pub struct Advice {
    draft: Sudoku,
    /// The cells still to be looked at.
    todo: CellSet,
    findings: Findings,
}

#[derive(Clone)]
pub enum Findings {
    /// Under added rules, even the number of solutions takes time.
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
        /// Up to [`MOST_COUNTED`], or 0 until they are counted.
        count: usize,
        /// The blanks on which solutions differ.
        undecided: CellSet,
        /// A clue to add, and how many solutions it leaves.
        best: Option<(Candidate, usize)>,
    },
    One {
        puzzle: Box<Puzzle>,
        /// The clues that could each go, though not together.
        needless: CellSet,
        search: Box<PathSearch>,
    },
}

/// A search that is given up counts as finding more than were asked for.
fn count(variant: &Variant, clues: &Board, limit: usize) -> usize {
    if variant.is_bare() {
        return solutions(variant.tables(), clues, limit).count;
    }
    let found =
        solutions_within(variant.tables(), clues, limit.min(MOST_COUNTED_UNDER_RULES), PATIENCE);
    found.map(|it| it.count).filter(|&it| it < MOST_COUNTED_UNDER_RULES).unwrap_or(limit)
}

impl Advice {
    pub fn new(draft: impl Into<Sudoku>) -> Self {
        let draft = draft.into();
        if draft.variant().is_bare() {
            return Self::knowing(Puzzle::new(&draft), draft);
        }
        Self {
            findings: Findings::Pending(Box::new(draft.clone().into())),
            todo: draft.shape().cells(),
            draft,
        }
    }

    fn knowing(answer: Result<Puzzle, PuzzleError>, draft: Sudoku) -> Self {
        let (none, clues) = (CellSet::EMPTY, draft.board());
        let (todo, findings) = match answer {
            Ok(puzzle) => (
                clues.filled(),
                Findings::One {
                    puzzle: Box::new(puzzle.clone()),
                    needless: none,
                    search: Box::new(PathSearch::new(puzzle)),
                },
            ),
            Err(PuzzleError::SeveralSolutions) => {
                (clues.blanks(), Findings::Several { count: 0, undecided: none, best: None })
            }
            Err(_) if clues.repeats_in(draft.tables()).is_empty() => (
                draft.shape().cells(),
                Findings::Unsolvable { suspects: none, likeliest: none, rules: none },
            ),
            Err(_) => (none, Findings::Repeats),
        };
        Self { draft, todo, findings }
    }

    /// `none`, `one`, `multiple`, or while it is being found out `unknown`.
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
            self.draft().variant().rules().iter().filter(|it| it.kind == RuleKind::Region);
        let inside: usize = regions.map(|it| it.cells.len()).sum();
        Some(self.draft().shape().cell_count() - inside).filter(|&left| inside > 0 && left > 0)
    }

    /// What cages that cover a square add to, and what they should, if those differ.
    pub fn wrong_total(&self) -> Option<[usize; 2]> {
        let (shape, rules) = (self.draft.shape(), self.draft.variant().rules());
        let cages = || rules.iter().filter(|it| it.kind == RuleKind::Cage);
        let totals = [
            cages().map(|it| it.number()).sum::<Option<usize>>()?,
            shape.side()? * shape.digits().total(),
        ];
        (cages().map(|it| it.cells.len()).sum::<usize>() == shape.cells().len()
            && totals[0] != totals[1])
            .then_some(totals)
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
        let is_rating =
            matches!(&self.findings, Findings::One { search, .. } if search.path().is_none());
        (self.todo.is_empty() && !is_rating).then_some(&self.findings)
    }

    /// Does a little more of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        match (self.todo.first(), &mut self.findings) {
            (_, Findings::Pending(solver)) => {
                if let Some(answer) = solver.advance() {
                    *self = Self::knowing(answer, self.draft.clone());
                }
            }
            (_, Findings::Several { count: known @ 0, .. }) => {
                *known = count(self.draft.variant(), self.draft.board(), MOST_COUNTED)
            }
            (Some(cell), _) => self.examine(cell),
            (None, Findings::One { search, .. }) => _ = search.extend(),
            (None, _) => {}
        }
        self.findings().is_none()
    }

    fn examine(&mut self, cell: Cell) {
        self.todo.remove(cell);
        let (variant, clues, here) = (self.draft.variant(), *self.draft.board(), CellSet::of(cell));
        let count_with = |digit: Option<Digit>, limit| {
            let mut changed = clues;
            changed.set(cell, digit);
            count(variant, &changed, limit)
        };
        let mut digits = clues.allowed_by(variant.tables(), cell).iter();
        match &mut self.findings {
            Findings::Unsolvable { suspects, likeliest, rules } => {
                if clues.get(cell).is_some() && count_with(None, 1) > 0 {
                    *suspects |= here;
                    *likeliest |=
                        here.filter(|_| digits.any(|digit| count_with(Some(digit), 2) == 1));
                }
                for rule in
                    variant.rules().iter().filter(|it| it.cells.first() == Some(&cell.number()))
                {
                    let without = Variant::new(
                        clues.shape(),
                        variant.rules().iter().filter(|&it| it != rule).cloned().collect(),
                    );
                    if without.is_ok_and(|it| count(&it, &clues, 1) > 0) {
                        *rules |= rule.reach(clues.shape());
                    }
                }
            }
            Findings::Several { count, undecided, best } => {
                let possible =
                    Vec::from_iter(digits.filter(|&digit| count_with(Some(digit), 1) > 0));
                for &digit in possible.iter().filter(|_| possible.len() > 1) {
                    *undecided |= here;
                    let left = match *best {
                        _ if *count < MOST_COUNTED => {
                            count_with(Some(digit), best.map_or(*count, |(_, left)| left))
                        }
                        // Uncounted, the cell with the most digits is the best guess.
                        _ => MOST_COUNTED / possible.len(),
                    };
                    if best.is_none_or(|(_, fewest)| left < fewest) {
                        *best = Some((Candidate { cell, digit }, left));
                    }
                }
            }
            Findings::One { needless, .. } if count_with(None, 2) == 1 => *needless |= here,
            _ => {}
        }
    }
}
