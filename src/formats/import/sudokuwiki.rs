//! SudokuWiki's links. `bd=` has the clues, or a killer's colours and sums. `jigmap=` has the
//! regions, and the page's name may add a rule.

use super::error::{ImportErrorKind, Name};
use super::regions::{self, cages_with_sums, with_rules};
use super::single;
use crate::formats::imported::Imported;
use crate::rules::{Board, Rule, Shape};

const CELLS: usize = 81;
const DAMAGED: ImportErrorKind = ImportErrorKind::Damaged("SudokuWiki");
/// The pages whose rules are not read, each with its rule.
const OTHER_PAGES: [(&str, &str); 6] = [
    ("colour", "disjoint groups"),
    ("windoku", "windoku"),
    ("killerx", "diagonal"),
    ("str8ts", "Str8ts"),
    ("kenken", "KenKen"),
    ("kendoku", "KenDoku"),
];

/// `None` if the line has no such link, or one with nothing but clues.
pub fn read(text: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let board = parameter(text, "bd=")?;
    let (address, _) = text.split_once("bd=")?;
    let address = address.to_ascii_lowercase();
    let page = address.rsplit('/').next()?;
    if let Some((_, rule)) = OTHER_PAGES.iter().find(|(name, _)| page.starts_with(name)) {
        return Some(Err(ImportErrorKind::Rule(Name::new(rule))));
    }
    if is_packed(board) {
        return Some(Err(ImportErrorKind::OtherSite("SudokuWiki")));
    }
    let is_plain = killer_parts(board).is_none()
        && parameter(text, "jigmap=").is_none()
        && parameter(text, "shape=").is_none()
        && !page.contains("sudokux");
    if is_plain { None } else { Some(with_its_rules(text, board, page)) }
}

fn with_its_rules(text: &str, board: &str, page: &str) -> Result<Imported, ImportErrorKind> {
    if parameter(text, "diag=").is_some_and(|value| value != "0") {
        return Err(ImportErrorKind::Rule(Name::new("diag")));
    }
    let mut rules = Vec::new();
    if let Some(map) = parameter(text, "jigmap=") {
        let labels: Vec<_> = map.bytes().take_while(u8::is_ascii_alphanumeric).map(Some).collect();
        if labels.len() != CELLS {
            return Err(DAMAGED);
        }
        rules.extend(regions::rules(Shape::Classic, &labels));
    } else if parameter(text, "shape=").is_some() || page.contains("jigsaw") {
        // Only the site knows which regions a shape's number stands for.
        return Err(ImportErrorKind::Rule(Name::new("jigsaw")));
    }
    if page.contains("sudokux") {
        rules.extend([Rule::FallingDiagonal, Rule::RisingDiagonal]);
    }
    if let Some((colours, sums)) = killer_parts(board) {
        rules.extend(cages(colours, sums).ok_or(DAMAGED)?);
        return with_rules(Board::empty(Shape::Classic), rules);
    }
    let cells: Vec<_> = board.chars().take_while(|&symbol| symbol != ',').collect();
    let clues = *single::board(super::without_full_stop(&cells))?.clues();
    if clues.shape() != Shape::Classic {
        return Err(DAMAGED);
    }
    with_rules(clues, rules)
}

/// The value after `name`, unless it is empty.
fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let is_in_value = |symbol: char| symbol.is_ascii_alphanumeric() || matches!(symbol, ',' | '.');
    let (_, rest) = text.split_once(name)?;
    let value = rest.split(|symbol| !is_in_value(symbol)).next()?;
    if value.is_empty() { None } else { Some(value) }
}

/// A packed position has two symbols for each cell, perhaps after a tag such as `S9B`.
fn is_packed(board: &str) -> bool {
    let has_tag = matches!(board.as_bytes(), [b'A'..=b'Z', b'4'..=b'9', b'B', ..]);
    has_tag || board.bytes().take_while(u8::is_ascii_alphanumeric).count() == 2 * CELLS
}

/// The colours and the sums.
fn killer_parts(board: &str) -> Option<(&str, &str)> {
    let (colours, rest) = board.split_once(',')?;
    let sums = rest.split([',', '.']).next()?;
    (colours.len() == CELLS && sums.len() > CELLS).then_some((colours, sums))
}

/// Neighbours of one colour are a cage, and one of its cells has the sum in two digits.
fn cages(colours: &str, sums: &str) -> Option<Vec<Rule>> {
    if sums.len() != 2 * CELLS {
        return None;
    }
    let sum = |index: usize| sums.get(2 * index..2 * index + 2)?.parse().ok();
    let sums: Vec<usize> = (0..CELLS).map(sum).collect::<Option<_>>()?;
    let colours = colours.as_bytes();
    let shape = Shape::Classic;
    let patches = shape.patches(shape.cells(), &|a, b| colours[a.index()] == colours[b.index()]);
    cages_with_sums(patches, &sums)
}
