//! Makes puzzles from a shape, a level and a seed, the same on every platform.

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod ahead;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::engine::logic::{Grid, Level, SolvePath, finish_with};
use crate::engine::solve::Puzzle;
use crate::rules::{Board, Cell, CellSet, Shape};

/// At every level about one attempt in fifty or more succeeds, so running out is out of the question;
/// the bound is there so that a mistake in the levels cannot hang a page.
const MAX_ATTEMPTS: usize = 5000;

/// A puzzle that proofs of this size finish is seldom master.
const EXPERT_FACTS: usize = 4;

/// A master puzzle is dealt only if proofs of this size finish it, so that its hints can be followed.
const MASTER_FACTS: usize = 10;

/// Filling a board costs as much as digging it, so master attempts share one.
const DIGS_OF_A_BOARD: usize = 16;

/// How a shape's puzzles are dug out of a solved board.
#[derive(Clone, Copy)]
struct Style {
    /// Digging stops here, if it gets this far.
    fewest_clues: usize,
    most_clues: usize,
    /// The clues look the same after a half turn.
    symmetric: bool,
    /// At least this many cells have a single candidate from the start.
    ways_in: usize,
    /// Clues that crowd each other go first, which makes master puzzles several times as common.
    scattered: bool,
}

impl Style {
    fn of(shape: Shape, level: Level) -> Self {
        let scattered = (shape, level) == (Shape::Classic, Level::Master);
        match (shape, level) {
            (Shape::Classic, Level::Easy) => {
                Self { fewest_clues: 29, most_clues: 30, symmetric: true, ways_in: 0, scattered }
            }
            (Shape::Classic, _) => {
                Self { fewest_clues: 17, most_clues: 30, symmetric: true, ways_in: 0, scattered }
            }
            (Shape::Honeycomb, Level::Easy) => {
                Self { fewest_clues: 14, most_clues: 14, symmetric: false, ways_in: 0, scattered }
            }
            (Shape::Honeycomb, _) => {
                Self { fewest_clues: 7, most_clues: 14, symmetric: false, ways_in: 0, scattered }
            }
        }
    }
}

/// Works towards one puzzle. Each item is one attempt of a few milliseconds, which is `None` if
/// it missed the level, so `.flatten().next()` is the puzzle and a page can pause between items.
#[derive(Clone)]
pub struct Generator {
    shape: Shape,
    level: Level,
    style: Style,
    /// PCG's output is fixed for good, so a seed keeps its puzzle.
    random: Pcg32,
    attempts_left: usize,
    /// The board that the last master attempt dug in vain.
    solved: Option<Board>,
}

impl Generator {
    pub fn new(shape: Shape, level: Level, seed: u64) -> Self {
        let (style, random) = (Style::of(shape, level), Pcg32::seed_from_u64(seed));
        Self { shape, level, style, random, attempts_left: MAX_ATTEMPTS, solved: None }
    }

    /// As the page deals. An easy honeycomb gets three ways in, and the most clues that leave it
    /// half empty, as a best time needs.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page deals these"))]
    pub fn welcoming(shape: Shape, level: Level, seed: u64) -> Self {
        let mut generator = Self::new(shape, level, seed);
        if (shape, level) == (Shape::Honeycomb, Level::Easy) {
            generator.style =
                Style { fewest_clues: 15, most_clues: 15, ways_in: 3, ..generator.style };
        }
        generator
    }

    /// Makes puzzles of exactly `count` clues, or gives the counts that a puzzle can have.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_clues(mut self, count: usize) -> Result<Self, std::ops::Range<usize>> {
        // No classic puzzle has 16 clues. With two digits absent, any board's could swap.
        let fewest = if self.shape == Shape::Classic { 17 } else { self.shape.digits().len() - 1 };
        let possible = fewest..self.shape.cells().len();
        // Digging in pairs seldom gets lower.
        self.style.symmetric &= count >= 28;
        (self.style.fewest_clues, self.style.most_clues) = (count, count);
        if possible.contains(&count) { Ok(self) } else { Err(possible) }
    }

    /// Works without pause to the next puzzle, with the attempts renewed.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn puzzle(&mut self) -> Option<Puzzle> {
        self.attempts_left = MAX_ATTEMPTS;
        self.flatten().next()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn number(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub(super) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            let pick = (u64::from(self.random.next_u32()) * (last as u64 + 1)) >> 32;
            items.swap(last, pick as usize);
        }
        items
    }

    /// Gives each cell a random digit that keeps the board solvable. The result depends on the
    /// seed alone, not on the order in which the solver happens to search.
    fn solved_board(&mut self) -> Option<Board> {
        self.solved_from(Board::empty(self.shape))
    }

    fn solved_from(&mut self, mut board: Board) -> Option<Board> {
        let mut witness = board;
        for cell in self.shuffled(board.blanks()) {
            witness = self.shuffled(board.allowed(cell)).into_iter().find_map(|digit| {
                board.set(cell, Some(digit));
                if witness.get(cell) == Some(digit) { Some(witness) } else { board.any_solution() }
            })?;
        }
        Some(board)
    }

    /// Takes clues, but none of the `kept`, from a solved board while the solution stays unique.
    fn dig(&mut self, solved: Board, kept: CellSet) -> Option<Puzzle> {
        let (shape, style) = (self.shape, self.style);
        let mut puzzle = Puzzle::new(solved).ok()?;
        let (mut filled, mut order) = (shape.cells(), self.shuffled(shape.cells()));
        let crowds = if style.scattered { crowds(shape) } else { Vec::new() };
        let crowding = |cell: Cell, filled| crowds.get(cell.index()).map(|&it| (it & filled).len());
        // Of equally crowded cells, the first goes first.
        while let Some(&cell) = order.iter().rev().max_by_key(|&&cell| crowding(cell, filled)) {
            let partner = if style.symmetric { shape.opposite(cell) } else { cell };
            let cells = CellSet::of(cell) | CellSet::of(partner);
            order.retain(|&other| !cells.contains(other));
            if cells.meets(kept) || (filled - cells).len() < style.fewest_clues {
                continue;
            }
            let mut clues = *puzzle.clues();
            cells.iter().for_each(|cell| clues.set(cell, None));
            if let Ok(thinner) = Puzzle::new(clues) {
                (puzzle, filled) = (thinner, filled - cells);
            }
        }
        (filled.len() <= style.most_clues && ways_in(puzzle.clues()) >= style.ways_in)
            .then_some(puzzle)
    }

    /// A puzzle that has these clues and as few more as digging leaves, if they have a solution.
    pub fn around(&mut self, clues: &Board, symmetric: bool) -> Option<Puzzle> {
        self.style = Style { fewest_clues: 0, most_clues: usize::MAX, symmetric, ..self.style };
        clues.any_solution()?;
        let solved = self.solved_from(*clues)?;
        self.dig(solved, clues.filled())
    }

    /// A puzzle in this generator's style, at whatever level it comes out.
    pub(super) fn of_any_level(&mut self) -> Option<Puzzle> {
        let solved = self.solved_board()?;
        self.dig(solved, CellSet::EMPTY)
    }

    fn board_to_dig(&mut self) -> Option<Board> {
        let kept =
            self.solved.take().filter(|_| !self.attempts_left.is_multiple_of(DIGS_OF_A_BOARD));
        kept.or_else(|| self.solved_board())
    }

    fn attempt_on(&mut self, solved: Board) -> Option<Puzzle> {
        if self.level == Level::Master {
            return self.master_attempt(solved);
        }
        let puzzle = self.dig(solved, CellSet::EMPTY)?;
        let path = SolvePath::of(&puzzle, self.level.ceiling(self.shape));
        (path.level(self.shape) == Some(self.level)).then_some(puzzle)
    }

    /// Master puzzles are rare and near misses are slow to rate, so this saves work where it can.
    fn master_attempt(&mut self, solved: Board) -> Option<Puzzle> {
        let puzzle = self.dig(solved, CellSet::EMPTY).filter(|puzzle| {
            let mut grid = Grid::new(puzzle);
            !finish_with(&mut grid, EXPERT_FACTS)
                && finish_with(&mut grid, MASTER_FACTS)
                && Level::of(puzzle) == Level::Master
        });
        self.solved = puzzle.is_none().then_some(solved);
        puzzle
    }
}

impl Iterator for Generator {
    type Item = Option<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        self.attempts_left = self.attempts_left.checked_sub(1)?;
        Some(self.board_to_dig().and_then(|solved| self.attempt_on(solved)))
    }
}

fn ways_in(clues: &Board) -> usize {
    clues.blanks().filter(|cell| clues.allowed(cell).len() == 1).len()
}

/// For each cell, those that share two groups with it.
fn crowds(shape: Shape) -> Vec<CellSet> {
    let crowd = |cell| {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for group in shape.groups().iter().filter(|group| group.cells.contains(cell)) {
            twice |= once & group.cells;
            once |= group.cells;
        }
        twice
    };
    shape.cells().iter().map(crowd).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs on both targets: a seed means the same puzzle in the command and on the page.
    #[wasm_bindgen_test::wasm_bindgen_test(unsupported = test)]
    fn a_seed_keeps_its_puzzle() {
        let deal =
            |shape| Generator::new(shape, Level::Expert, 31).puzzle().unwrap().clues().to_string();
        assert_eq!(
            Shape::ALL.map(deal),
            [
                "4..5.31...19.7.5.6.......8..957.........6.........821..4.......2.6.3.75...34.7..1",
                "5...6..5.4.237.6......8.......1"
            ]
        );
    }

    #[wasm_bindgen_test::wasm_bindgen_test(unsupported = test)]
    fn a_seed_keeps_its_master_puzzle() {
        let deal =
            |shape| Generator::new(shape, Level::Master, 31).puzzle().unwrap().clues().to_string();
        assert_eq!(
            Shape::ALL.map(deal),
            [
                ".56.8.9.......1.2.7..9....3.8..29.3...4...2...9.16..8.4....3..2.6.2.......2.9.51.",
                ".....4..8.37...25..2....85...6."
            ]
        );
    }

    #[test]
    fn the_pages_easy_honeycombs_have_three_ways_in_and_are_ranked() {
        for seed in 0..50 {
            let puzzle =
                Generator::welcoming(Shape::Honeycomb, Level::Easy, seed).puzzle().unwrap();
            let (clues, game) = (puzzle.clues(), crate::app::game::Game::new(puzzle));
            assert_eq!(
                (clues.filled().len(), game.level(), game.is_ranked()),
                (15, Some(Level::Easy), true)
            );
            assert!(ways_in(clues) >= 3, "{clues}");
        }
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn puzzles_are_unique_finished_by_logic_and_at_their_level() {
        for (shape, level) in
            Shape::ALL.into_iter().flat_map(|shape| Level::ALL.map(|level| (shape, level)))
        {
            for seed in 0..8 {
                let puzzle = Generator::new(shape, level, seed).puzzle().unwrap();
                let clues = puzzle.clues();
                assert_eq!(crate::testing::naive::solutions(clues, 2), [*puzzle.solution()]);
                let path = SolvePath::of(&puzzle, crate::engine::logic::Rating::MAX);
                assert_eq!((path.level(shape), Level::of(&puzzle)), (Some(level), level));
                if shape == Shape::Classic {
                    let pattern: Vec<bool> =
                        clues.to_string().chars().map(|symbol| symbol == '.').collect();
                    assert!(pattern.iter().eq(pattern.iter().rev()), "{clues}");
                    assert!((17..=30).contains(&clues.filled().len()), "{clues}");
                }
            }
        }
    }
}
