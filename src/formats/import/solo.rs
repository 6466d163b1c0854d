//! The game ids of Solo, from Simon Tatham's collection:
//! `parameters:clues[,region walls][,cage walls,sums]`.

use super::error::ImportErrorKind;
use super::regions::{self, cages_with_sums, with_rules};
use super::symbols::PUZZLE_LIKE;
use crate::formats::imported::Imported;
use crate::rules::{Cell, CellSet, Rule, Setup, Shape, cell_numbers};

const DAMAGED: ImportErrorKind = ImportErrorKind::Damaged("Solo");

/// `None` if the line has no id.
pub fn read(text: &str) -> Option<Result<Imported, ImportErrorKind>> {
    text.match_indices(':').take(8).find_map(|(at, _)| {
        let parameters = text[..at].rsplit(|it: char| !it.is_ascii_alphanumeric()).next()?;
        let is_in_id = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '_' | ',');
        game(parameters, text[at + 1..].split(|it| !is_in_id(it)).next()?)
    })
}

/// The parameters are a box's height and width such as `2x3`, or `9j` for a jigsaw, and then
/// options: `x` for diagonals and `k` for cages.
fn game(parameters: &str, id: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let (height, width, options) = match parameters.as_bytes() {
        [high @ b'1'..=b'9', b'x', wide @ b'1'..=b'9', options @ ..] => {
            (usize::from(high - b'0'), usize::from(wide - b'0'), options)
        }
        _ => (
            1,
            parameters.split_once('j')?.0.parse().ok().filter(|&it| it < 100)?,
            parameters.as_bytes(),
        ),
    };
    let (first, side) = (id.split(',').next()?, height * width);
    let clues = numbers(first);
    let has_rules = options.iter().any(|option| b"jkx".contains(option)) && !clues.is_empty();
    // Else it is a label such as `9x9:`, before a line of digits or before words.
    let is_coded = clues.iter().any(|&it| it > 0)
        && first.contains(|it: char| !it.is_ascii_digit() && it != 'x')
        && (side != 9 || clues.len() >= PUZZLE_LIKE);
    (has_rules || is_coded).then(|| {
        let shape = Shape::with_side(side).ok_or(ImportErrorKind::Size(side))?;
        if clues.len() != shape.cell_count() {
            return Err(DAMAGED);
        }
        let clues = clues.iter().map(|&it| it.min(99) as u8).collect();
        let board = *Setup { shape, rules: Vec::new(), clues }.check()?.board();
        with_rules(board, rules(shape, (height, width), options, id).ok_or(DAMAGED)?)
    })
}

fn rules(
    shape: Shape,
    (height, width): (usize, usize),
    options: &[u8],
    id: &str,
) -> Option<Vec<Rule>> {
    let mut parts = id.split(',').skip(1);
    let mut rules = if options.contains(&b'j') {
        let regions = walled(shape, parts.next()?)?.into_iter();
        regions.map(|cells| Rule::Region { cells: cell_numbers(cells) }).collect()
    } else {
        let place = |cell| shape.row_and_column(cell);
        let label = |(row, column)| Some(((row - 1) / height, (column - 1) / width));
        regions::rules(shape, &Vec::from_iter(shape.cells().iter().map(place).map(label)))
    };
    if options.contains(&b'x') {
        rules.extend([Rule::FallingDiagonal, Rule::RisingDiagonal]);
    }
    if options.contains(&b'k') {
        let (cages, sums) = (walled(shape, parts.next()?)?, numbers(parts.next()?));
        (sums.len() == shape.cell_count()).then_some(())?;
        rules.extend(cages_with_sums(cages, &sums)?);
    }
    Some(rules)
}

/// A number for each cell. A letter is a run of zeros, from one for `a`, and `_` parts two numbers.
fn numbers(text: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for part in text.split_inclusive(|it: char| !it.is_ascii_digit()) {
        let digits = part.trim_end_matches(|it: char| !it.is_ascii_digit());
        numbers.extend((!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX)));
        if let Some(letter @ b'a'..=b'z') = part.bytes().last() {
            numbers.resize(numbers.len() + usize::from(letter - b'a') + 1, 0);
        }
    }
    numbers
}

/// The patches that walls enclose. The edges are listed across each row, then down each column,
/// and end with a spare wall. `_` is a wall, `a` to `y` are so many gaps and a wall, and `z` is 25 gaps.
fn walled(shape: Shape, text: &str) -> Option<Vec<CellSet>> {
    let (side, mut is_open) = (shape.side()?, Vec::new());
    for symbol in text.bytes() {
        let gaps = if symbol == b'_' { 0 } else { symbol.checked_sub(b'a')? + 1 };
        is_open.resize(is_open.len() + usize::from(gaps.min(25)), true);
        is_open.extend((symbol != b'z').then_some(false));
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
