//! Depth-first search that learns where to guess.
//!
//! Guessing far from a sparse board's hidden contradiction can take minutes. So each dead end
//! blames its cells, guesses go where the blame is, and a search that has met many dead ends
//! starts over with what it learnt and twice the patience.

use super::solutions::Solutions;
use super::state::{Conflict, State};
use crate::rules::{Board, Cell, CellSet, MAX_CELLS, Tables};

const FIRST_PATIENCE: u64 = 200;
/// A dead end makes each of its cells as attractive as this many open peers.
const BLAME: u64 = 3;

/// `None` if the search meets more than `budget` dead ends.
pub fn solutions_within(
    tables: &Tables,
    board: &Board,
    limit: usize,
    budget: u64,
) -> Option<Solutions> {
    run(tables, board, State::new(board, tables), limit, budget)
}

/// The solutions in which each blank holds one of its `marks`.
#[cfg(not(target_arch = "wasm32"))]
pub fn solutions_among(
    tables: &Tables,
    board: &Board,
    marks: &dyn Fn(Cell) -> crate::rules::DigitSet,
    limit: usize,
) -> Solutions {
    let start = State::new(board, tables).map(|mut state| {
        for digit in tables.digits() {
            state.places[digit.index()] -= state.open.filter(|cell| !marks(cell).contains(digit));
        }
        state
    });
    run(tables, board, start, limit, u64::MAX).unwrap_or_default()
}

fn run(
    tables: &Tables,
    clues: &Board,
    start: Option<State>,
    limit: usize,
    budget: u64,
) -> Option<Solutions> {
    let found = Solutions::default();
    let Some(start) = start.filter(|_| limit > 0) else { return Some(found) };
    let mut search = Search {
        clues,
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

struct Search<'a> {
    clues: &'a Board,
    tables: &'a Tables,
    limit: usize,
    found: Solutions,
    blame: [u64; MAX_CELLS],
    /// The dead ends left before starting over.
    patience: u64,
    /// The dead ends left before giving up for good.
    budget: u64,
    restarted: bool,
}

impl Search<'_> {
    fn explore(&mut self, mut state: State) -> Result<(), Stop> {
        loop {
            let pairs = match state.settle(self.tables) {
                Ok(pairs) => pairs,
                Err(conflict) => return self.give_up(conflict),
            };
            let Some(cell) = self.choose(&state, pairs) else { return self.record(state) };
            let fitting = self
                .tables
                .digits()
                .iter()
                .find(|digit| state.places[digit.index()].contains(cell));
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
        self.found.first.get_or_insert_with(|| state.fill(*self.clues, self.tables));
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
            let peers = self.tables.peers(cell) & state.open;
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
