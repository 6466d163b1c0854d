//! The game ids of Solo, from Simon Tatham's collection:
//! `parameters:clues[,region walls][,cage walls,sums]`.

use super::error::ImportErrorKind;
use super::regions::{self, cages_with_sums, with_rules};
use super::symbols::PUZZLE_LIKE;
use crate::formats::imported::Imported;
use crate::rules::{Cell, CellSet, Rule, Setup, Shape, cell_numbers};

const DAMAGED: ImportErrorKind = ImportErrorKind::Damaged("Solo");
/// An id is sought only at so many of a line's first colons.
const MOST_COLONS: usize = 8;

/// `None` if the line has no id.
pub fn read(text: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let is_in_id = |symbol: char| matches!(symbol, 'a'..='z' | '0'..='9' | '_' | ',');
    text.match_indices(':').take(MOST_COLONS).find_map(|(colon, _)| {
        let before = &text[..colon];
        let parameters = before.rsplit(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
        let id = text[colon + 1..].split(|symbol| !is_in_id(symbol)).next()?;
        game(parameters, id)
    })
}

/// The part of an id before its colon.
struct Parameters<'a> {
    box_height: usize,
    box_width: usize,
    /// These include `j` for a jigsaw, `x` for diagonals and `k` for cages.
    options: &'a [u8],
}

impl<'a> Parameters<'a> {
    /// The text starts with a box's height and width such as `2x3`, or with `9j` for a jigsaw.
    fn read(text: &'a str) -> Option<Self> {
        if let [height @ b'1'..=b'9', b'x', width @ b'1'..=b'9', options @ ..] = text.as_bytes() {
            let box_height = usize::from(height - b'0');
            let box_width = usize::from(width - b'0');
            return Some(Self { box_height, box_width, options });
        }
        let (side, _) = text.split_once('j')?;
        let side = side.parse().ok().filter(|&side| side < 100)?;
        Some(Self { box_height: 1, box_width: side, options: text.as_bytes() })
    }

    fn side(&self) -> usize {
        self.box_height * self.box_width
    }
}

fn game(parameters: &str, id: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let parameters = Parameters::read(parameters)?;
    let clue_text = id.split(',').next()?;
    let clues = numbers(clue_text);
    let has_rules =
        parameters.options.iter().any(|option| b"jkx".contains(option)) && !clues.is_empty();
    // A label such as `9x9:` may also stand before a line of digits or before words.
    let is_coded = clues.iter().any(|&clue| clue > 0)
        && clue_text.contains(|symbol: char| !symbol.is_ascii_digit() && symbol != 'x')
        && (parameters.side() != 9 || clues.len() >= PUZZLE_LIKE);
    (has_rules || is_coded).then(|| puzzle(&parameters, &clues, id))
}

fn puzzle(parameters: &Parameters, clues: &[usize], id: &str) -> Result<Imported, ImportErrorKind> {
    let side = parameters.side();
    let shape = Shape::with_side(side).ok_or(ImportErrorKind::Size(side))?;
    if clues.len() != shape.cell_count() {
        return Err(DAMAGED);
    }
    let clues = clues.iter().map(|&clue| clue.min(99) as u8).collect();
    let board = *Setup { shape, rules: Vec::new(), clues }.check()?.board();
    with_rules(board, rules(shape, parameters, id).ok_or(DAMAGED)?)
}

fn rules(shape: Shape, parameters: &Parameters, id: &str) -> Option<Vec<Rule>> {
    let &Parameters { box_height, box_width, options } = parameters;
    let mut parts = id.split(',').skip(1);
    let mut rules = if options.contains(&b'j') {
        let regions = walled(shape, parts.next()?)?.into_iter();
        regions.map(|cells| Rule::Region { cells: cell_numbers(cells) }).collect()
    } else {
        let place = |cell| shape.row_and_column(cell);
        let label = |(row, column)| Some(((row - 1) / box_height, (column - 1) / box_width));
        regions::rules(shape, &shape.cells().iter().map(place).map(label).collect::<Vec<_>>())
    };
    if options.contains(&b'x') {
        rules.extend([Rule::FallingDiagonal, Rule::RisingDiagonal]);
    }
    if options.contains(&b'k') {
        let cages = walled(shape, parts.next()?)?;
        let sums = numbers(parts.next()?);
        if sums.len() != shape.cell_count() {
            return None;
        }
        rules.extend(cages_with_sums(cages, &sums)?);
    }
    Some(rules)
}

/// A number for each cell. A letter is a run of zeros, from one for `a`, and `_` parts two numbers.
fn numbers(text: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for part in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let digits = part.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        if !digits.is_empty() {
            numbers.push(digits.parse().unwrap_or(usize::MAX));
        }
        if let Some(letter @ b'a'..=b'z') = part.bytes().last() {
            numbers.resize(numbers.len() + usize::from(letter - b'a') + 1, 0);
        }
    }
    numbers
}

/// The patches that walls enclose. The edges are listed across each row, then down each column,
/// and end with a spare wall. `_` is a wall, `a` to `y` are so many gaps and a wall, and `z` is 25 gaps.
fn walled(shape: Shape, text: &str) -> Option<Vec<CellSet>> {
    let side = shape.side()?;
    let mut is_open = Vec::new();
    for symbol in text.bytes() {
        let gaps = if symbol == b'_' { 0 } else { symbol.checked_sub(b'a')? + 1 };
        is_open.resize(is_open.len() + usize::from(gaps.min(25)), true);
        if symbol != b'z' {
            is_open.push(false);
        }
    }
    let edges = side * (side - 1);
    let joined = |a: Cell, b: Cell| {
        let first = a.index().min(b.index());
        let (row, column) = (first / side, first % side);
        match a.index().abs_diff(b.index()) {
            1 => is_open[row * (side - 1) + column],
            _ => is_open[edges + column * (side - 1) + row],
        }
    };
    (is_open.len() == 2 * edges + 1).then(|| shape.patches(shape.cells(), &joined))
}
