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
struct ClueChange {
    cell: Cell,
    clue: Option<Digit>,
    odds: f32,
}

/// One way to read all the clues.
#[derive(Clone, Copy)]
struct ClueReading {
    clues: Board,
    weight: f32,
    /// The index of the first change that may still be added, so that no set of changes comes twice.
    next_change: usize,
}

impl Chances {
    /// A cell with handwriting counts as one without a clue.
    fn of_clue(&self, clue: Option<Digit>) -> f32 {
        match clue {
            Some(digit) => self.printed[digit.index()],
            None => self.blank + self.written.iter().sum::<f32>(),
        }
    }

    fn of_entry(&self, entry: Option<Digit>) -> f32 {
        entry.map_or(self.blank, |digit| self.written[digit.index()]) / self.of_clue(None)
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
        let likeliest_clue = |chances: &Chances| likeliest(|clue| chances.of_clue(clue));
        let first = Board::from_digits(Shape::Classic, cells.get(..81)?.iter().map(likeliest_clue));
        if first.filled().len() < FEWEST_CLUES {
            return None;
        }
        let changes = possible_changes(cells, &first);
        let readings = readings(first, &changes);
        let clues = readings.iter().max_by(|a, b| a.weight.total_cmp(&b.weight))?.clues;
        let total_weight: f32 = readings.iter().map(|reading| reading.weight).sum();
        let mut doubtful_clues = CellSet::EMPTY;
        for cell in Shape::Classic.cells() {
            let clue = clues.get(cell);
            let differing = readings.iter().filter(|reading| reading.clues.get(cell) != clue);
            let weight_against: f32 = differing.map(|reading| reading.weight).sum();
            if weight_against > DOUBT * total_weight || cells[cell.index()].of_clue(clue) < DOUBT {
                doubtful_clues.insert(cell);
            }
        }
        if clues.count_solutions(2) != 1 {
            let suspects: CellSet =
                changes.iter().take(SUSPECTS).map(|change| change.cell).collect();
            doubtful_clues |= clues.repeated() | suspects;
        }
        let (entries, doubtful_entries) = entries(cells, &clues);
        Some(Self { clues, entries, doubtful_clues, doubtful_entries })
    }
}

/// Every change of one cell of the `first` reading, the likeliest first.
fn possible_changes(cells: &[Chances], first: &Board) -> Vec<ClueChange> {
    let mut changes = Vec::new();
    for cell in Shape::Classic.cells() {
        let chances = &cells[cell.index()];
        let read = first.get(cell);
        for clue in choices().filter(|&clue| clue != read) {
            changes.push(ClueChange {
                cell,
                clue,
                odds: chances.of_clue(clue) / chances.of_clue(read),
            });
        }
    }
    changes.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    changes
}

/// The player's digits, and which are in doubt. So is each wrong one, since only the player can
/// tell a misreading from a mistake.
fn entries(cells: &[Chances], clues: &Board) -> (Board, CellSet) {
    let solution = Puzzle::new(*clues).ok().map(|puzzle| *puzzle.solution());
    let mut entries = Board::empty(Shape::Classic);
    let mut doubts = CellSet::EMPTY;
    for cell in clues.blanks() {
        let chance = |entry| cells[cell.index()].of_entry(entry);
        let read = likeliest(chance);
        let right = solution.and_then(|solved| solved.get(cell));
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
fn readings(first: Board, changes: &[ClueChange]) -> Vec<ClueReading> {
    let mut latest = vec![ClueReading { clues: first, weight: 1.0, next_change: 0 }];
    let mut all = latest.clone();
    for most in CHANGES {
        let mut further = Vec::new();
        for reading in &latest {
            for (index, change) in changes[..most].iter().enumerate().skip(reading.next_change) {
                let is_unchanged = reading.clues.get(change.cell) == first.get(change.cell);
                if is_unchanged {
                    let mut clues = reading.clues;
                    clues.set(change.cell, change.clue);
                    further.push(ClueReading {
                        clues,
                        weight: reading.weight * change.odds,
                        next_change: index + 1,
                    });
                }
            }
        }
        all.extend(&further);
        latest = further;
    }
    for reading in &mut all {
        if is_symmetric(&reading.clues) {
            reading.weight *= SYMMETRIC;
        }
        if reading.clues.count_solutions(2) != 1 {
            reading.weight *= FLAWED;
        }
    }
    all
}

/// Whether the filled cells are the same after a half turn, or in any of the four mirrors.
fn is_symmetric(board: &Board) -> bool {
    let filled: Vec<_> = board.filled().iter().map(Cell::index).collect();
    let images: [fn(usize) -> usize; 5] = [
        |at| 80 - at,
        |at| at / 9 * 9 + 8 - at % 9,
        |at| (8 - at / 9) * 9 + at % 9,
        |at| at % 9 * 9 + at / 9,
        |at| 80 - (at % 9 * 9 + at / 9),
    ];
    images.iter().any(|image| filled.iter().all(|&at| filled.contains(&image(at))))
}
