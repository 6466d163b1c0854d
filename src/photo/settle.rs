//! Lets the rules settle doubtful digits. Handwriting that can be read stays, so that a mistake survives.

use super::reading::Chances;
use crate::engine::solve::Puzzle;
use crate::rules::{Board, Cell, CellSet, Digit, Shape};

/// How seldom printed clues lack a single solution.
const FLAWED: f32 = 0.0005;
/// How much likelier clues are in a symmetric pattern, which papers like and chance does not give.
const SYMMETRIC: f32 = 100.0;
/// Readings with one, two and three changes are made from so many of the likeliest changes.
const CHANGES: [usize; 3] = [60, 14, 8];
/// A clue is in doubt when the readings that differ from it have this share of the weight, or when
/// the picture alone gives it less than this chance.
const DOUBT: f32 = 0.03;
/// Handwriting is sure with this chance, or with the second if it agrees with the solution.
const SURE_ENTRY: f32 = 0.9;
const SURE_RIGHT_ENTRY: f32 = 0.5;
/// Between written digits within this factor of each other, the picture does not decide.
const TOSS_UP: f32 = 4.0;
/// With less print than this, the lines are no sudoku's.
const FEWEST_CLUES: usize = 8;
/// How many cells are pointed at when no reading has one solution.
const SUSPECTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    pub clues: Board,
    /// The player's digits alone.
    pub entries: Board,
    /// Cells that may have another clue, or none.
    pub doubtful_clues: CellSet,
    pub doubtful_entries: CellSet,
}

/// Another clue for a cell, and how likely it is beside the first choice.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Digit>,
    odds: f32,
}

impl Chances {
    fn of_clue(&self, clue: Option<Digit>) -> f32 {
        clue.map_or_else(
            || self.blank + self.written.iter().sum::<f32>(),
            |it| self.printed[it.index()],
        )
    }

    fn of_entry(&self, entry: Option<Digit>) -> f32 {
        entry.map_or(self.blank, |it| self.written[it.index()]) / self.of_clue(None)
    }
}

fn choices() -> impl Iterator<Item = Option<Digit>> {
    (0..=9).map(Digit::new)
}

fn likeliest(chance: impl Fn(Option<Digit>) -> f32) -> Option<Digit> {
    choices().max_by(|&a, &b| chance(a).total_cmp(&chance(b))).flatten()
}

impl Seen {
    /// `None` if the cells are too bare to be a puzzle.
    pub fn of(cells: &[Chances]) -> Option<Self> {
        let (shape, of) = (Shape::Classic, |cell: Cell| &cells[cell.index()]);
        let first = Board::from_digits(
            shape,
            cells.get(..81)?.iter().map(|it| likeliest(|clue| it.of_clue(clue))),
        );
        if first.filled().len() < FEWEST_CLUES {
            return None;
        }
        let change = |cell, clue| Change {
            cell,
            clue,
            odds: of(cell).of_clue(clue) / of(cell).of_clue(first.get(cell)),
        };
        let mut changes = Vec::from_iter(
            shape.cells().iter().flat_map(|cell| choices().map(move |clue| change(cell, clue))),
        );
        changes.retain(|it| it.clue != first.get(it.cell));
        changes.sort_by(|a, b| b.odds.total_cmp(&a.odds));

        let readings = readings(first, &changes);
        let &(clues, _) = readings.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let weight = |counts: &dyn Fn(&Board) -> bool| {
            readings.iter().filter(|it| counts(&it.0)).map(|it| it.1).sum::<f32>()
        };
        let mut doubtful_clues = shape.cells().filter(|cell| {
            weight(&|it| it.get(cell) != clues.get(cell)) > DOUBT * weight(&|_| true)
                || of(cell).of_clue(clues.get(cell)) < DOUBT
        });
        if clues.count_solutions(2) != 1 {
            doubtful_clues |=
                clues.repeated() | changes.iter().take(SUSPECTS).map(|it| it.cell).collect();
        }
        let (entries, doubtful_entries) = entries(cells, &clues);
        Some(Self { clues, entries, doubtful_clues, doubtful_entries })
    }
}

/// The player's digits, and which are in doubt. So is each wrong one, since only the player can
/// tell a misreading from a mistake.
fn entries(cells: &[Chances], clues: &Board) -> (Board, CellSet) {
    let solution = Puzzle::new(*clues).ok().map(|it| *it.solution());
    let (mut entries, mut doubts) = (Board::empty(Shape::Classic), CellSet::EMPTY);
    for cell in clues.blanks() {
        let chance = |entry| cells[cell.index()].of_entry(entry);
        let (read, right) = (likeliest(chance), solution.and_then(|it| it.get(cell)));
        let is_wrong = read.is_some() && right.is_some() && read != right;
        let is_toss_up = is_wrong && chance(right) * TOSS_UP > chance(read);
        entries.set(cell, if is_toss_up { right } else { read });
        let sure = if read.is_some() && read == right { SURE_RIGHT_ENTRY } else { SURE_ENTRY };
        if is_wrong || chance(read) < sure {
            doubts.insert(cell);
        }
    }
    (entries, doubts)
}

/// The clues as first read and with a few changes, each with its weight.
fn readings(first: Board, changes: &[Change]) -> Vec<(Board, f32)> {
    // With the index of the next change that it may take.
    let mut level = vec![(first, 1.0, 0)];
    let mut all = level.clone();
    for most in CHANGES {
        let further = |&(board, odds, next): &(Board, f32, usize)| {
            let unchanged = (next..most)
                .map(|at| (at, changes[at]))
                .filter(move |(_, it)| board.get(it.cell) == first.get(it.cell));
            unchanged.map(move |(at, it)| {
                let mut changed = board;
                changed.set(it.cell, it.clue);
                (changed, odds * it.odds, at + 1)
            })
        };
        level = level.iter().flat_map(further).collect();
        all.extend(&level);
    }
    let weighed = |(board, odds, _): (Board, f32, _)| {
        let odds = if is_symmetric(&board) { odds * SYMMETRIC } else { odds };
        (board, if board.count_solutions(2) == 1 { odds } else { odds * FLAWED })
    };
    all.into_iter().map(weighed).collect()
}

/// Whether the filled cells are the same after a half turn, or in any of the four mirrors.
fn is_symmetric(board: &Board) -> bool {
    let filled = Vec::from_iter(board.filled().iter().map(Cell::index));
    let images: [fn(usize) -> usize; 5] = [
        |at| 80 - at,
        |at| at / 9 * 9 + 8 - at % 9,
        |at| (8 - at / 9) * 9 + at % 9,
        |at| at % 9 * 9 + at / 9,
        |at| 80 - (at % 9 * 9 + at / 9),
    ];
    images.iter().any(|image| filled.iter().all(|&at| filled.contains(&image(at))))
}
