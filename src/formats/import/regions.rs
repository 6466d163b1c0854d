//! A map of regions or cages looks like a board. It is told from one by its patches of like cells.

use super::error::Name;
use crate::rules::Board;

const CELLS: usize = 81;
/// Each clue of a puzzle is a patch of its own, and a puzzle has more clues than this.
const MOST_LONE_CELLS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Map {
    /// The usual ones, which are no other rule.
    Boxes,
    Regions,
    Cages,
}

impl Map {
    pub fn rule(self) -> Option<Name> {
        match self {
            Self::Boxes => None,
            Self::Regions => Some(Name::new("jigsaw")),
            Self::Cages => Some(Name::new("killer")),
        }
    }
}

pub fn of_board(board: &Board) -> Option<Map> {
    // A blank is the label 0. This settles nearly every puzzle within a few cells.
    let is_sparse = board.values().iter().filter(|&&value| value == 0).nth(9).is_some();
    if is_sparse { None } else { map(board.values()) }
}

/// What these labels of a 9×9 board's cells are a map of, if anything.
pub fn map<T: PartialEq>(labels: &[T]) -> Option<Map> {
    if labels.len() != CELLS {
        return None;
    }
    let follows =
        |leader: fn(usize) -> usize| (0..CELLS).all(|it| labels[it] == labels[leader(it)]);
    let alike_across = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    // Stripes are how people write a board that is full of repeats.
    if alike_across < 9 || follows(|cell| cell / 9 * 9) {
        return None;
    }
    let sizes = patch_sizes(labels);
    if sizes.iter().any(|&size| size > 9)
        || sizes.iter().filter(|&&size| size == 1).count() > MOST_LONE_CELLS
    {
        None
    } else if follows(|cell| cell / 27 * 27 + cell % 9 / 3 * 3) {
        Some(Map::Boxes)
    } else if labels.iter().all(|label| labels.iter().filter(|&it| it == label).count() == 9) {
        Some(Map::Regions)
    } else {
        Some(Map::Cages)
    }
}

fn patch_sizes<T: PartialEq>(labels: &[T]) -> Vec<usize> {
    let mut seen = [false; CELLS];
    let fill = |start: usize| {
        let (mut size, mut waiting) = (0, vec![start]);
        while let Some(cell) = waiting.pop() {
            if labels[cell] == labels[start] && !std::mem::replace(&mut seen[cell], true) {
                size += 1;
                waiting.extend((cell % 9 > 0).then(|| cell - 1));
                waiting.extend((cell % 9 < 8).then_some(cell + 1));
                waiting.extend(cell.checked_sub(9));
                waiting.extend((cell + 9 < CELLS).then_some(cell + 9));
            }
        }
        size
    };
    (0..CELLS).map(fill).filter(|&size| size > 0).collect()
}

/// Watches lines for nine rows of labels. Letters and numbers above 9 make no board, so those
/// rows would pass for titles or for a broken grid.
#[derive(Default)]
pub struct LabelRows {
    first_line: usize,
    /// Each label's bytes.
    labels: Vec<u32>,
}

impl LabelRows {
    /// Returns the first line and the rule of a map that this line completes.
    pub fn take(&mut self, number: usize, text: &str) -> Option<(usize, Name)> {
        let words =
            || text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        if words().next().is_none() {
            // Frames and blank lines part bands.
            if !self.labels.len().is_multiple_of(27) && text.trim().is_empty() {
                self.clear();
            }
            return None;
        }
        let before = self.labels.len();
        if words().count() == 9 {
            let label = |word: &str| word.bytes().fold(0, |all, byte| all << 8 | u32::from(byte));
            self.labels.extend(words().map(label));
        } else {
            self.labels.extend(words().flat_map(str::bytes).map(u32::from));
        }
        let row = &self.labels[before..];
        let is_title = before == 0
            && words().any(|word| word.len() > 3 && word.contains(|it: char| it.is_lowercase()))
            && row.windows(2).all(|pair| pair[0] != pair[1]);
        if row.len() != 9 || is_title {
            self.clear();
        } else if before == 0 {
            self.first_line = number;
        } else if self.labels.len() == CELLS {
            let rule = map(&self.labels).and_then(Map::rule);
            self.clear();
            return Some((self.first_line, rule?));
        }
        None
    }

    pub fn clear(&mut self) {
        self.labels.clear();
    }
}
