//! What one line of a file is, judged on its own.

use super::row::{self, Reading, Row};
use super::symbols::{Clean, is_binary, is_cell, trim};
use super::{ImportErrorKind, hodoku, single};
use crate::formats::position::Position;
use crate::rules::Shape;

pub enum Line {
    Blank,
    /// A grid's frame, such as `+---+---+`.
    Border,
    /// Marked as no puzzle: `# …`, `// …`, `[…]` or `…:`.
    Comment,
    /// Words, most likely a title.
    Words,
    /// A whole puzzle, or an attempt at one.
    Single(Result<Position, ImportErrorKind>),
    Row(Row),
}

pub fn classify(text: &str) -> Line {
    if text.contains(is_binary) {
        return Line::Single(Err(ImportErrorKind::NotText));
    }
    let mut line = Clean::new(text);
    if matches!(trim(&line.symbols), ['#', ..] | ['/', '/', ..]) {
        return Line::Comment;
    }
    blank_out_address(&mut line.symbols);
    if let Some(comment) =
        line.symbols.windows(2).position(|pair| matches!(pair, [' ' | '\t', '#']))
    {
        // Only after cells: in `Puzzle #12` and `id #3 53..7…` the sign belongs to a name.
        if line.symbols[..comment].iter().filter(|&&symbol| is_cell(symbol)).count() >= 9 {
            line.symbols.truncate(comment);
        }
    }
    if let Some(result) = hodoku::read(&line).or_else(|| single::read(&line)) {
        return Line::Single(result);
    }
    match row::read(&line) {
        Reading::Blank => Line::Blank,
        Reading::Border => Line::Border,
        Reading::Words if matches!(trim(&line.symbols), ['[', .., ']'] | [.., ':']) => {
            Line::Comment
        }
        Reading::Words => Line::Words,
        Reading::Row(row) => Line::Row(row),
    }
}

/// Leaves only the puzzle of a share link, in its place on the line.
fn blank_out_address(symbols: &mut [char]) {
    let Some(hash) = symbols.windows(2).position(|pair| pair == ['#', '/']) else { return };
    let route = String::from_iter(&symbols[hash + 2..]);
    let name = route.split_once('/').map(|(name, _)| name);
    if let Some(name) = name.filter(|&name| Shape::ALL.iter().any(|shape| shape.name() == name)) {
        symbols[..hash + name.len() + 3].fill(' ');
    }
}
