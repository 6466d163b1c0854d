//! What a setter wants to know of a draft. The count of solutions comes at once; the rest is worked
//! out a cell at a time, so that typing never waits for it.

use crate::app::path_search::PathSearch;
use crate::engine::logic::Candidate;
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::rules::{Board, Cell, CellSet, Digit};

/// Solutions are counted up to here. With more, no clue can be shown to narrow them most.
pub const MOST_COUNTED: usize = 2000;

#[derive(Clone)]
pub struct Advice {
    clues: Board,
    /// The cells still to be looked at.
    todo: CellSet,
    findings: Findings,
}

#[derive(Clone)]
pub enum Findings {
    Repeats,
    Unsolvable {
        /// The clues whose removal would give a solution.
        suspects: CellSet,
        /// Those of them where a blank, or another digit, gives exactly one.
        likeliest: CellSet,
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

impl Advice {
    pub fn new(clues: Board) -> Self {
        let none = CellSet::EMPTY;
        let (todo, findings) = match Puzzle::new(clues) {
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
            Err(_) if clues.repeated().is_empty() => {
                (clues.filled(), Findings::Unsolvable { suspects: none, likeliest: none })
            }
            Err(_) => (none, Findings::Repeats),
        };
        Self { clues, todo, findings }
    }

    /// `none`, `one` or `multiple`.
    pub fn solutions(&self) -> &'static str {
        match self.findings {
            Findings::Repeats | Findings::Unsolvable { .. } => "none",
            Findings::Several { .. } => "multiple",
            Findings::One { .. } => "one",
        }
    }

    pub fn clues(&self) -> &Board {
        &self.clues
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
            (_, Findings::Several { count: count @ 0, .. }) => {
                *count = self.clues.count_solutions(MOST_COUNTED)
            }
            (Some(cell), _) => self.examine(cell),
            (None, Findings::One { search, .. }) => _ = search.extend(),
            (None, _) => {}
        }
        self.findings().is_none()
    }

    fn examine(&mut self, cell: Cell) {
        self.todo.remove(cell);
        let (clues, here) = (self.clues, CellSet::of(cell));
        let count_with = |digit: Option<Digit>, limit| {
            let mut changed = clues;
            changed.set(cell, digit);
            changed.count_solutions(limit)
        };
        let mut digits = clues.allowed(cell).iter();
        match &mut self.findings {
            Findings::Unsolvable { suspects, likeliest } if count_with(None, 1) > 0 => {
                *suspects |= here;
                *likeliest |= here.filter(|_| digits.any(|digit| count_with(Some(digit), 2) == 1));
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
