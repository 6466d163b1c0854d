//! Depth-first search that learns where to guess.
//!
//! Guessing far from a sparse board's hidden contradiction can take minutes. So each dead end
//! blames its cells, guesses go where the blame is, and a search that has met many dead ends
//! starts over with what it learnt and twice the patience.

use super::PuzzleError;
use super::state::{Conflict, State, Tables};
use crate::rules::{Board, Cell, CellSet, MAX_CELLS, Shape};

const FIRST_PATIENCE: u64 = 200;
/// A dead end makes each of its cells as attractive as this many open peers.
const BLAME: u64 = 3;

#[derive(Default)]
pub struct Solutions {
    pub count: usize,
    pub first: Option<Board>,
}

impl Solutions {
    /// The one solution, after a search that would have stopped at the second.
    pub fn only(self) -> Result<Board, PuzzleError> {
        match self.first {
            None => Err(PuzzleError::NoSolution),
            Some(solution) if self.count == 1 => Ok(solution),
            Some(_) => Err(PuzzleError::SeveralSolutions),
        }
    }
}

pub fn solutions(board: &Board, limit: usize) -> Solutions {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(found) = super::classic::solutions(board, limit) {
        return found;
    }
    // No search lives to spend this budget.
    solutions_within(board, limit, u64::MAX).unwrap_or_default()
}

/// `None` if the search meets more than `budget` dead ends.
pub fn solutions_within(board: &Board, limit: usize, budget: u64) -> Option<Solutions> {
    run(board.shape(), State::new(board, Tables::of(board.shape())), limit, budget)
}

/// The solutions in which each blank holds one of its `marks`.
#[cfg(not(target_arch = "wasm32"))]
pub fn solutions_among(
    board: &Board,
    marks: &dyn Fn(Cell) -> crate::rules::DigitSet,
    limit: usize,
) -> Solutions {
    let start = State::new(board, Tables::of(board.shape())).map(|mut state| {
        for digit in board.shape().digits() {
            state.places[digit.index()] -= state.open.filter(|cell| !marks(cell).contains(digit));
        }
        state
    });
    run(board.shape(), start, limit, u64::MAX).unwrap_or_default()
}

fn run(shape: Shape, start: Option<State>, limit: usize, budget: u64) -> Option<Solutions> {
    let (tables, found) = (Tables::of(shape), Solutions::default());
    let Some(start) = start.filter(|_| limit > 0) else { return Some(found) };
    let mut search = Search {
        shape,
        tables,
        limit,
        found,
        blame: [0; MAX_CELLS],
        patience: 0,
        budget,
        restarted: false,
    };
    let mut patience = FIRST_PATIENCE;
    loop {
        (search.found.count, search.patience) = (0, patience);
        match search.explore(start) {
            Ok(()) | Err(Stop::LimitReached) => return Some(search.found),
            Err(Stop::OutOfBudget) => return None,
            Err(Stop::OutOfPatience) => {}
        }
        search.restarted = true;
        patience = patience.saturating_mul(2);
    }
}

enum Stop {
    LimitReached,
    OutOfPatience,
    OutOfBudget,
}

struct Search {
    shape: Shape,
    tables: Tables,
    limit: usize,
    found: Solutions,
    blame: [u64; MAX_CELLS],
    /// The dead ends left before starting over.
    patience: u64,
    /// The dead ends left before giving up for good.
    budget: u64,
    restarted: bool,
}

impl Search {
    fn explore(&mut self, mut state: State) -> Result<(), Stop> {
        loop {
            let pairs = match state.settle(self.tables) {
                Ok(pairs) => pairs,
                Err(conflict) => return self.give_up(conflict),
            };
            let Some(cell) = self.choose(&state, pairs) else { return self.record(state) };
            let fitting =
                self.tables.digits.iter().find(|digit| state.places[digit.index()].contains(cell));
            let Some(digit) = fitting else { return Ok(()) };
            let mut guess = state;
            guess.place(cell, digit, self.tables);
            self.explore(guess)?;
            state.places[digit.index()].remove(cell);
        }
    }

    fn give_up(&mut self, Conflict(cells): Conflict) -> Result<(), Stop> {
        for cell in cells {
            self.blame[cell.index()] += BLAME;
        }
        self.budget = self.budget.checked_sub(1).ok_or(Stop::OutOfBudget)?;
        self.patience = self.patience.checked_sub(1).ok_or(Stop::OutOfPatience)?;
        Ok(())
    }

    fn record(&mut self, state: State) -> Result<(), Stop> {
        self.found.first.get_or_insert_with(|| state.to_board(self.shape));
        self.found.count += 1;
        // A search that finds solutions is not lost.
        self.patience += FIRST_PATIENCE;
        if self.found.count < self.limit { Ok(()) } else { Err(Stop::LimitReached) }
    }

    /// A cell with two candidates, next to as many open cells as possible. Once the search has
    /// started over, or where there is no such cell, the one with most blame per candidate.
    fn choose(&self, state: &State, pairs: CellSet) -> Option<Cell> {
        let trust_pairs = !pairs.is_empty() && !self.restarted;
        let (mut best, mut best_score) = (None, 0);
        for cell in if trust_pairs { pairs } else { state.open } {
            let peers = self.tables.peers[cell.index()] & state.open;
            let mut score = 1 + peers.len() as u64 + self.blame[cell.index()];
            if !trust_pairs {
                let candidates = state.places.iter().filter(|places| places.contains(cell)).count();
                score = score * 1024 / candidates.pow(2) as u64;
            }
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }
}
