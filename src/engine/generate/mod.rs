//! Makes puzzles from a kind, a level and a seed, the same on every platform.

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod ahead;
mod around;
mod pieces;
#[cfg(test)]
mod tests;
mod tuning;

use super::logic::{Grid, Level, SolvePath, finish_with};
use super::random::Random;
use super::solve::{Puzzle, solutions, solutions_within};
use crate::rules::{Board, Cell, CellSet, Digit, GroupKind, Kind, Rule, Sudoku, Tables, Variant};
use tuning::{Tuning, fewest_possible_clues};

/// Even for an expert killer one attempt in about 500 succeeds, so this only keeps a mistake in the
/// levels from hanging a page. Master seeds depend on its remainder by [`DIGS_OF_A_BOARD`].
const MAX_ATTEMPTS: usize = 9000;

/// A puzzle that proofs of this size finish is seldom master.
const EXPERT_FACTS: usize = 4;

/// A master puzzle is dealt only if proofs of this size finish it, so that its hints can be followed.
const MASTER_FACTS: usize = 10;

/// Filling a board costs as much as digging it, so master attempts share one.
const DIGS_OF_A_BOARD: usize = 16;

/// Under added rules, a search that meets more dead ends than this is given up, and its clue stays.
const PATIENCE: u64 = 150;

/// Works towards one puzzle. Each item is one attempt of a few milliseconds, which is `None` if
/// it missed the level, so `.flatten().next()` is the puzzle and a caller can stop between items.
#[derive(Clone)]
pub struct Generator {
    kind: Kind,
    /// The kind's rules on an empty board.
    blank: Sudoku,
    level: Level,
    tuning: Tuning,
    pub(super) random: Random,
    attempts_left: usize,
    /// The board that the last master attempt dug in vain.
    solved: Option<Sudoku>,
}

impl Generator {
    /// At a level that the kind does not reach, it makes no attempt.
    pub fn new(kind: impl Into<Kind>, level: Level, seed: u64) -> Self {
        let kind = kind.into();
        let mut generator = Self {
            kind,
            blank: kind.blank(),
            level,
            tuning: Tuning::of(kind, level),
            random: Random::new(seed),
            attempts_left: 0,
            solved: None,
        };
        generator.renew();
        generator
    }

    fn renew(&mut self) {
        let is_reached = Level::reached_by(self.kind).contains(&self.level);
        self.attempts_left = if is_reached { MAX_ATTEMPTS } else { 0 };
    }

    /// Makes puzzles of exactly `count` clues, or gives the counts that a puzzle can have.
    pub fn with_clues(mut self, count: usize) -> Result<Self, std::ops::Range<usize>> {
        let cells = self.blank.tables().cells().len();
        // Digging in pairs seldom gets to a third of the cells, and an odd count needs a middle cell.
        let pairs_reach_it = count > cells / 3 && (count.is_multiple_of(2) || cells % 2 == 1);
        let symmetric = self.tuning.symmetric && pairs_reach_it;
        self.tuning =
            Tuning { fewest_clues: count, most_clues: count, symmetric, ways_in: 0, ..self.tuning };
        let possible = fewest_possible_clues(self.kind)..cells;
        if possible.contains(&count) { Ok(self) } else { Err(possible) }
    }

    /// Works to the next puzzle, with the attempts renewed. Asks `go_on` between them.
    pub fn puzzle_while(&mut self, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
        self.renew();
        self.find(|attempt| attempt.is_some() || !go_on()).flatten()
    }

    #[cfg(test)]
    pub fn puzzle(&mut self) -> Option<Puzzle> {
        self.puzzle_while(&|| true)
    }

    /// Gives each blank a random digit that keeps the board solvable. The result depends on the
    /// seed alone, not on the order in which the solver happens to search.
    fn solved_from(&mut self, mut board: Board) -> Option<Board> {
        let tables = self.blank.tables();
        let mut witness = board;
        for cell in self.random.shuffled(board.blanks()) {
            let digits = self.random.shuffled(board.allowed_by(tables, cell));
            witness = place_first_solvable(&mut board, cell, digits, witness, |board| {
                solutions(tables, board, 1).first
            })?;
        }
        Some(board)
    }

    /// A few random clues, solved. It is many times as quick as [`Self::solved_from`], whose boards
    /// the seeds of the bare kinds are bound to.
    fn quickly_solved(&mut self) -> Option<Board> {
        let tables = self.blank.tables();
        let mut board = *self.blank.board();
        let clue_count = tables.cells().len() / 7;
        for cell in self.random.shuffled(tables.cells()).into_iter().take(clue_count) {
            board.set(cell, self.random.shuffled(board.allowed_by(tables, cell)).pop());
        }
        let solved = solutions_within(tables, &board, 1, PATIENCE)?.first?;
        // The solver favours low digits, so the digits are renamed at random.
        let names = self.random.shuffled(tables.digits());
        let renamed = |cell| solved.get(cell).map(|digit| names[digit.index()]);
        Some(Board::from_digits(self.kind.shape(), tables.cells().iter().map(renamed)))
    }

    /// A solved board, with the cages, lines or other pieces of the kind drawn on it.
    fn solved_board(&mut self) -> Option<Sudoku> {
        let solved = if self.kind.is_bare() {
            self.solved_from(*self.blank.board())
        } else {
            self.quickly_solved()
        }?;
        let Some(pieces) = self.kind.pieces() else { return Some(self.blank.with(solved)) };
        let rules = pieces::draw(pieces, self.tuning.pieces, &solved, &mut self.random)?;
        Some(Sudoku::new(Variant::new(self.kind.shape(), rules).ok()?, solved))
    }

    fn dig(&mut self, solved: &Sudoku) -> Option<Puzzle> {
        self.thin(solved, CellSet::EMPTY).filter(|puzzle| needs_its_rules(puzzle.sudoku()))
    }

    /// Takes clues, but none of the `kept`, from a solved board while the solution stays unique.
    fn thin(&mut self, solved: &Sudoku, kept: CellSet) -> Option<Puzzle> {
        let tables = solved.tables();
        let tuning = self.tuning;
        let mut clues = *solved.board();
        let mut filled = tables.cells();
        let mut order = self.random.shuffled(tables.cells());
        if tuning.most_clues == 0 {
            clues = *self.blank.board();
            if !is_proven_unique(solved.variant(), &clues) {
                return None;
            }
            filled = CellSet::EMPTY;
            order.clear();
        }
        let crowds = if tuning.scattered { crowds(tables) } else { Vec::new() };
        let crowding =
            |cell: Cell, filled| crowds.get(cell.index()).map(|&crowd| (crowd & filled).len());
        // Of equally crowded cells, the first goes first.
        while let Some(&cell) = order.iter().rev().max_by_key(|&&cell| crowding(cell, filled)) {
            let partner = if tuning.symmetric { solved.shape().opposite(cell) } else { cell };
            let cells = CellSet::of(cell) | CellSet::of(partner);
            order.retain(|&other| !cells.contains(other));
            if cells.meets(kept) || (filled - cells).len() < tuning.fewest_clues {
                continue;
            }
            let mut thinner = clues;
            for cell in cells {
                thinner.set(cell, None);
            }
            if is_proven_unique(solved.variant(), &thinner) {
                clues = thinner;
                filled -= cells;
            }
        }
        let sudoku = solved.with(clues);
        let fits = filled.len() <= tuning.most_clues && ways_in(&sudoku) >= tuning.ways_in;
        if fits { Puzzle::solved_by(sudoku, *solved.board()) } else { None }
    }

    /// A puzzle in this generator's tuning, at whatever level it comes out.
    pub(super) fn of_any_level(&mut self) -> Option<Puzzle> {
        let solved = self.solved_board()?;
        self.dig(&solved)
    }

    /// An easy puzzle that singles alone finish. It links no other technique, so it keeps a
    /// first screen small.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn of_singles(&mut self) -> Option<Puzzle> {
        let ceiling = Level::Easy.ceiling(self.kind);
        for _ in 0..MAX_ATTEMPTS {
            if let Some(solved) = self.solved_from(*self.blank.board())
                && let Some(puzzle) = self.dig(&self.blank.with(solved))
                && Grid::new(&puzzle).finish_with_singles(ceiling)
            {
                return Some(puzzle);
            }
        }
        None
    }

    fn board_to_dig(&mut self) -> Option<Sudoku> {
        let wants_new_board = self.attempts_left.is_multiple_of(DIGS_OF_A_BOARD);
        match self.solved.take() {
            Some(kept) if !wants_new_board => Some(kept),
            _ => self.solved_board(),
        }
    }

    fn attempt_on(&mut self, solved: Sudoku) -> Option<Puzzle> {
        if self.level == Level::Master {
            return self.master_attempt(solved);
        }
        let puzzle = self.dig(&solved)?;
        let path = SolvePath::of(&puzzle, self.level.ceiling(self.kind));
        (path.level(self.kind) == Some(self.level)).then_some(puzzle)
    }

    /// Master puzzles are rare and near misses are slow to rate, so this saves work where it can.
    fn master_attempt(&mut self, solved: Sudoku) -> Option<Puzzle> {
        let puzzle = self.dig(&solved).filter(is_fair_master);
        self.solved = if puzzle.is_none() { Some(solved) } else { None };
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

/// Puts in the cell the first of the digits that leaves a solution, and returns that solution.
/// A digit that the `known` solution has there needs no search.
fn place_first_solvable(
    board: &mut Board,
    cell: Cell,
    digits: Vec<Digit>,
    known: Board,
    solve: impl Fn(&Board) -> Option<Board>,
) -> Option<Board> {
    for digit in digits {
        board.set(cell, Some(digit));
        if known.get(cell) == Some(digit) {
            return Some(known);
        }
        if let Some(solution) = solve(board) {
            return Some(solution);
        }
    }
    None
}

/// What a puzzle of the kind looks like. It is quick to make, and need not have one solution.
pub fn sample(kind: Kind) -> Sudoku {
    let mut generator = Generator::new(kind, Level::Medium, 1);
    let solved =
        (0..MAX_ATTEMPTS).find_map(|_| generator.solved_board()).unwrap_or_else(|| kind.blank());
    let order = generator.random.shuffled(kind.shape().cells());
    let mut clues = Board::empty(kind.shape());
    for cell in order.into_iter().take(generator.tuning.most_clues) {
        clues.set(cell, solved.board().get(cell));
    }
    solved.with(clues)
}

/// Under added rules, it is also false if the search runs out of [`PATIENCE`].
fn is_proven_unique(variant: &Variant, clues: &Board) -> bool {
    if variant.is_bare() {
        solutions(variant.tables(), clues, 2).count == 1
    } else {
        solutions_within(variant.tables(), clues, 2, PATIENCE).is_some_and(|found| found.count == 1)
    }
}

/// Whether it is a master puzzle with proofs that can be followed. The cheap tests come first.
fn is_fair_master(puzzle: &Puzzle) -> bool {
    let mut grid = Grid::new(puzzle);
    !finish_with(&mut grid, EXPERT_FACTS)
        && finish_with(&mut grid, MASTER_FACTS)
        && Level::of(puzzle) == Level::Master
}

/// How many blanks have a single candidate from the start.
fn ways_in(sudoku: &Sudoku) -> usize {
    let clues = sudoku.board();
    clues.blanks().filter(|cell| clues.allowed_by(sudoku.tables(), cell).len() == 1).len()
}

/// Whether the rules that it adds, if any, are what leaves it one solution.
fn needs_its_rules(sudoku: &Sudoku) -> bool {
    let variant = sudoku.variant();
    let clues = sudoku.board();
    // Regions are no addition to the boxes: they take their place.
    let has_regions = variant.tables().groups().iter().any(|group| group.kind == GroupKind::Region);
    let without =
        Variant::new(variant.shape(), if has_regions { vec![Rule::NoBoxes] } else { Vec::new() });
    variant.is_bare() || without.is_ok_and(|plain| solutions(plain.tables(), clues, 2).count > 1)
}

/// For each cell, those that share two groups with it.
fn crowds(tables: &Tables) -> Vec<CellSet> {
    let crowd = |cell| {
        let mut once = CellSet::EMPTY;
        let mut twice = CellSet::EMPTY;
        for group in tables.groups().iter().filter(|group| group.cells.contains(cell)) {
            twice |= once & group.cells;
            once |= group.cells;
        }
        twice
    };
    tables.cells().iter().map(crowd).collect()
}
