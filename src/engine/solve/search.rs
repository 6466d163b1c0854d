//! Depth-first search that learns where to guess, and that can pause.
//!
//! Guessing far from a sparse board's hidden contradiction can take minutes. So each dead end
//! blames its cells, guesses go where the blame is, and a search that has met many dead ends
//! starts over with what it learnt and twice the patience.
//!
//! The seeds of the kinds with added rules depend on its first solution and on its count of dead
//! ends, so its guesses and conclusions must never change.

use super::narrow::Narrower;
use super::solutions::Solutions;
use super::state::{DeadEnd, Places, State};
use crate::rules::{Board, Candidate, Cell, CellSet, MAX_CELLS, MAX_DIGITS, Tables};

const FIRST_PATIENCE: u64 = 200;
/// A dead end makes each of its cells as attractive as this many open peers.
const BLAME: u64 = 3;
/// What it costs to settle a state and choose a guess, besides a step for each complete group.
const STEPS_PER_GUESS: u64 = 50;

/// Every call must be given the tables that it was made with.
#[derive(Clone)]
pub struct DepthFirstSearch {
    clues: Board,
    start: Option<State>,
    /// `None` where there are only groups.
    narrower: Option<Narrower>,
    limit: usize,
    found: Solutions,
    /// The states still to explore, the next one last, each with its places when it was last settled.
    waiting: Vec<(State, Places)>,
    blame: [u64; MAX_CELLS],
    /// The dead ends left before starting over, and how many were allowed.
    patience: u64,
    allowed: u64,
    /// The work done so far, less the narrower's.
    steps: u64,
}

impl DepthFirstSearch {
    /// Looks for up to `limit` solutions, from the state of the clues or one with fewer candidates.
    pub fn new(tables: &Tables, clues: &Board, start: Option<State>, limit: usize) -> Self {
        let mut search = Self {
            clues: *clues,
            start: if limit > 0 { start } else { None },
            narrower: (!tables.has_only_groups()).then(|| Narrower::new(tables, clues.blanks())),
            limit,
            found: Solutions::default(),
            waiting: Vec::with_capacity(16),
            blame: [0; MAX_CELLS],
            patience: 0,
            allowed: 0,
            steps: 0,
        };
        search.start_over(FIRST_PATIENCE);
        search
    }

    /// The work done so far.
    pub fn steps(&self) -> u64 {
        self.steps + self.narrower.as_ref().map_or(0, |narrower| narrower.steps)
    }

    fn start_over(&mut self, patience: u64) {
        self.found.count = 0;
        self.patience = patience;
        self.allowed = patience;
        self.waiting.clear();
        if let Some(start) = self.start {
            self.waiting.push((start, [CellSet::EMPTY; MAX_DIGITS]));
        }
    }

    /// Goes on until it finishes, or has met more than `budget` dead ends. After `None`, another
    /// call takes up where this one stopped.
    pub fn run(&mut self, tables: &Tables, mut budget: u64) -> Option<Solutions> {
        while let Some((state, settled)) = self.waiting.pop() {
            match self.descend(tables, state, settled) {
                Ok(solved) => self.record(tables, solved),
                Err(conflict) => {
                    self.learn(conflict);
                    budget = budget.checked_sub(1)?;
                }
            }
        }
        Some(self.found)
    }

    /// Guesses until the board is full or at a dead end, and leaves the other choices waiting.
    fn descend(
        &mut self,
        tables: &Tables,
        mut state: State,
        mut settled: Places,
    ) -> Result<State, DeadEnd> {
        loop {
            self.steps += STEPS_PER_GUESS + tables.complete_groups().len() as u64;
            let mut pairs = state.settle(tables)?;
            while let Some(narrower) = &mut self.narrower
                && settled != state.places
            {
                let before = std::mem::replace(&mut settled, state.places);
                narrower.narrow(tables, &mut state.places, &before)?;
                pairs = state.settle(tables)?;
            }
            let Some(Candidate { cell, digit }) = self.choose(tables, &state, pairs) else {
                return Ok(state);
            };
            let mut other = state;
            other.places[digit.index()].remove(cell);
            self.waiting.push((other, settled));
            state.place(cell, digit, tables);
        }
    }

    fn learn(&mut self, DeadEnd(cells): DeadEnd) {
        for cell in cells {
            self.blame[cell.index()] += BLAME;
        }
        match self.patience.checked_sub(1) {
            Some(left) => self.patience = left,
            None if self.waiting.is_empty() => {}
            None => self.start_over(self.allowed.saturating_mul(2)),
        }
    }

    fn record(&mut self, tables: &Tables, state: State) {
        self.found.first.get_or_insert_with(|| state.fill(self.clues, tables));
        self.found.count += 1;
        // A search that finds solutions is not lost.
        self.patience += FIRST_PATIENCE;
        if self.found.count >= self.limit {
            self.waiting.clear();
        }
    }

    /// A cell with two candidates, next to as many open cells as possible. Once the search has
    /// started over, or where there is no such cell, the one with most blame per candidate.
    fn choose(&self, tables: &Tables, state: &State, pairs: CellSet) -> Option<Candidate> {
        let trust_pairs =
            !pairs.is_empty() && self.allowed == FIRST_PATIENCE && self.narrower.is_none();
        let mut best = None::<Cell>;
        let mut best_score = 0;
        for cell in if trust_pairs { pairs } else { state.open } {
            let peers = tables.peers(cell) & state.open;
            let mut score = 1 + peers.len() as u64 + self.blame[cell.index()];
            if !trust_pairs {
                let candidates = match &self.narrower {
                    Some(narrower) => narrower.candidates(cell).len(),
                    None => state.places.iter().filter(|places| places.contains(cell)).count(),
                };
                // The factor keeps the precision that the division would lose.
                score = score * 1024 / candidates.pow(2) as u64;
            }
            if score > best_score {
                best = Some(cell);
                best_score = score;
            }
        }
        let cell = best?;
        let digit =
            tables.digits().iter().find(|digit| state.places[digit.index()].contains(cell))?;
        Some(Candidate { cell, digit })
    }
}
