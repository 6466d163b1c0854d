//! A map of regions or cages looks like a board. It is told from one by its patches of like cells.

use super::error::{ImportErrorKind, Name};
use super::symbols::all_alike;
use crate::formats::imported::Imported;
use crate::rules::{Board, Cell, CellSet, Rule, Shape, Sudoku, Variant, cell_numbers};

/// Each clue of a puzzle is a patch of its own, and a 9×9 puzzle has more clues than this.
const MOST_LONE_CELLS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Map {
    /// The usual boxes, which add no rule.
    Boxes,
    /// Jigsaw regions. Each cell of the board holds its region's number.
    Regions(Board),
    Cages,
    /// A table of the dots or signs between cells.
    Dots,
    /// It lacks rows, or a region has the wrong size.
    Broken,
}

impl Map {
    pub fn rule(self) -> Option<Name> {
        match self {
            Self::Boxes => None,
            Self::Regions(_) | Self::Broken => Some(Name::new("jigsaw")),
            Self::Cages => Some(Name::new("killer")),
            Self::Dots => Some(Name::new("kropki")),
        }
    }

    pub fn is_rule(&self) -> bool {
        *self != Self::Boxes
    }

    /// The jigsaw that it makes of these clues, if it is their regions.
    pub fn jigsaw(self, clues: &Board) -> Option<Imported> {
        let Self::Regions(map) = self else { return None };
        if map.shape() != clues.shape() {
            return None;
        }
        let labels: Vec<_> = map.values().iter().map(Some).collect();
        with_rules(*clues, rules(map.shape(), &labels)).ok()
    }
}

/// What the board is a map of, if it is a map and not a puzzle.
pub fn of_board(board: &Board) -> Option<Map> {
    // A map has the label 0 at most nine times. This settles nearly every puzzle within a few cells.
    let is_sparse = board.values().iter().filter(|&&value| value == 0).nth(9).is_some();
    if is_sparse { None } else { map(board.values()) }
}

/// What these labels of a square's cells are a map of, if anything.
pub fn map<T: PartialEq>(labels: &[T]) -> Option<Map> {
    let side = labels.len().isqrt();
    if side * side != labels.len() {
        return None;
    }
    let shape = Shape::with_side(side)?;
    let alike_across = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    // Rows of one digit each are how people write a board that is full of repeats.
    if alike_across < side || labels.chunks(side).all(|row| all_alike(row.iter())) {
        return None;
    }
    let patches = shape.patches(shape.cells(), &|a, b| labels[a.index()] == labels[b.index()]);
    if are_clues_and_blanks(&patches, labels) {
        return None;
    }
    let is_box = |&patch: &CellSet| {
        shape.groups().iter().any(|group| group.kind.is_area() && group.cells == patch)
    };
    let whole_regions = patches.iter().filter(|patch| patch.len() == side).count();
    if (side / 2 + 1..side).contains(&whole_regions) {
        Some(Map::Broken)
    } else if patches.iter().any(|patch| patch.len() > side) {
        None
    } else if patches.iter().all(is_box) {
        Some(Map::Boxes)
    } else if patches.len() == side {
        let region =
            |cell: Cell| patches.iter().take_while(|patch| !patch.contains(cell)).count() as u8 + 1;
        Some(Map::Regions(Board::from_values(shape, shape.cells().iter().map(region))))
    } else {
        // The blanks of a small puzzle look like cages.
        (shape == Shape::Classic).then_some(Map::Cages)
    }
}

/// Whether the patches are those of a puzzle. Its clues stand alone, and its larger patches all have
/// one label, which is the blank. Those may be as large as regions by chance.
fn are_clues_and_blanks<T: PartialEq>(patches: &[CellSet], labels: &[T]) -> bool {
    let lone_cells = patches.iter().filter(|patch| patch.len() == 1).count();
    let larger_patches = patches.iter().filter(|patch| patch.len() > 1);
    let cells = larger_patches.flat_map(|patch| patch.iter());
    lone_cells > MOST_LONE_CELLS || all_alike(cells.map(|cell| &labels[cell.index()]))
}

/// Each label with its cells.
pub fn by_label<T: Copy + PartialEq>(shape: Shape, labels: &[Option<T>]) -> Vec<(T, CellSet)> {
    let mut found: Vec<(T, CellSet)> = Vec::new();
    for (cell, &label) in shape.cells().iter().zip(labels) {
        let Some(label) = label else { continue };
        match found.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.insert(cell),
            None => found.push((label, CellSet::of(cell))),
        }
    }
    found
}

/// A region for each label.
pub fn rules<T: Copy + PartialEq>(shape: Shape, labels: &[Option<T>]) -> Vec<Rule> {
    by_label(shape, labels)
        .into_iter()
        .map(|(_, cells)| Rule::Region { cells: cell_numbers(cells) })
        .collect()
}

/// `sums` has a number for each cell, or 0. `None` if a cage has two sums.
pub fn cages_with_sums(cages: Vec<CellSet>, sums: &[usize]) -> Option<Vec<Rule>> {
    let mut rules = Vec::new();
    for cells in cages {
        let mut written = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum > 0);
        rules.push(Rule::Cage { cells: cell_numbers(cells), sum: written.next() });
        if written.next().is_some() {
            return None;
        }
    }
    Some(rules)
}

pub fn with_rules(clues: Board, rules: Vec<Rule>) -> Result<Imported, ImportErrorKind> {
    Ok(Sudoku::new(Variant::new(clues.shape(), rules)?, clues).into())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// The word's last four bytes as one number.
fn packed_label(word: &str) -> u32 {
    let mut packed = 0;
    for byte in word.bytes() {
        packed = packed << 8 | u32::from(byte);
    }
    packed
}

/// Watches lines for the rows of a map. Letters and numbers above 9 make no board, so those rows
/// would pass for titles or for a broken grid.
#[derive(Default)]
pub struct LabelRows {
    first_line: usize,
    side: usize,
    /// The labels so far, each with its bytes packed into one number.
    labels: Vec<u32>,
    /// The first line of a map that ended too soon.
    pub cut_short: Option<usize>,
}

impl LabelRows {
    /// Returns a map that this line completes, with its first line.
    pub fn take(&mut self, number: usize, text: &str) -> Option<(usize, Map)> {
        if words(text).next().is_none() {
            // A frame never ends a map, and a blank line may stand between its bands.
            let is_between_bands = self.side == 9 && self.labels.len().is_multiple_of(27);
            if !is_between_bands && text.trim().is_empty() {
                self.clear();
            }
            return None;
        }
        let row: Vec<u32> = match words(text).count() {
            9 => words(text).map(packed_label).collect(),
            _ => words(text).flat_map(str::bytes).map(u32::from).collect(),
        };
        if row.len() != self.side || self.labels.is_empty() {
            self.clear();
            self.first_line = number;
            self.side = row.len();
        }
        let is_title = self.labels.is_empty()
            && words(text).any(|word| word.len() > 3 && word.contains(char::is_lowercase))
            && row.windows(2).all(|pair| pair[0] != pair[1]);
        let has_blanks = self.side < 9 && text.contains(['.', '_', '*']);
        if is_title || has_blanks || Shape::with_side(self.side).is_none() {
            self.clear();
            return None;
        }
        self.labels.extend(row);
        if self.labels.len() != self.side * self.side {
            return None;
        }
        let found = map(&std::mem::take(&mut self.labels)).filter(Map::is_rule)?;
        Some((self.first_line, found))
    }

    /// Drops the rows so far. If neighbours in them are alike more often than on any board, they are
    /// noted as a map that was cut short.
    pub fn clear(&mut self) {
        if self.side >= 6 && self.labels.len() >= 4 * self.side {
            let rows = self.labels.chunks(self.side);
            let is_stripe = |row: &&[u32]| all_alike(row.iter());
            let pairs = rows.filter(|row| !is_stripe(row)).flat_map(|row| row.windows(2));
            // Blanks stand side by side too, and so do lists of pencil marks.
            let is_label = |label| u8::try_from(label).is_ok_and(|byte| !b"0xX".contains(&byte));
            let alike = pairs.filter(|pair| pair[0] == pair[1] && is_label(pair[0])).count();
            self.cut_short = (4 * alike >= self.labels.len()).then_some(self.first_line);
        }
        self.labels.clear();
    }
}
