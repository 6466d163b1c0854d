//! What one line of a file is, judged on its own.

use super::row::{self, Doubt, Reading, Row};
use super::symbols::{Clean, is_binary, is_cell, trim};
use super::{ImportErrorKind, hodoku, link, single, solo};
use crate::formats::imported::Imported;
use crate::rules::Shape;

pub enum Line {
    Blank,
    /// A grid's frame, such as `+---+---+`.
    Border,
    /// Marked as no puzzle: `# …`, `// …`, `[…]` or `…:`.
    Comment,
    /// The `[State]` of an `.sdk` file, above the grid with a player's entries.
    Progress,
    /// Words that are plainly no attempt at a puzzle, such as `Level: Easy`.
    Remark,
    /// Words, most likely a title.
    Words,
    /// A whole puzzle, or an attempt at one.
    Single(Result<Imported, ImportErrorKind>),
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
    if let ['[', 'S' | 's', 't', 'a', 't', 'e', ']'] = trim(&line.symbols) {
        return Line::Progress;
    }
    if let Some(comment) =
        line.symbols.windows(2).position(|pair| matches!(pair, [' ' | '\t', '#']))
    {
        // Only after cells: in `Puzzle #12` and `id #3 53..7…` the sign belongs to a name.
        if line.symbols[..comment].iter().filter(|&&symbol| is_cell(symbol)).count() >= 9 {
            line.symbols.truncate(comment);
        }
    }
    if is_underline(&line.symbols) {
        return Line::Border;
    }
    if let Some(result) = read_whole(&mut line) {
        return Line::Single(result);
    }
    match row::read(&line) {
        Reading::Blank => Line::Blank,
        Reading::Border => Line::Border,
        Reading::Words if matches!(trim(&line.symbols), ['[', .., ']'] | [.., ':']) => {
            Line::Comment
        }
        Reading::Words if is_remark(&line.symbols) => Line::Remark,
        Reading::Words => Line::Words,
        Reading::Row(Row { doubt: Some(Doubt::Title), label: None, .. })
            if is_statistic(&line.symbols) =>
        {
            Line::Remark
        }
        Reading::Row(row) => Line::Row(row),
    }
}

fn read_whole(line: &mut Clean) -> Option<Result<Imported, ImportErrorKind>> {
    hodoku::read(line).or_else(|| {
        let id = solo::read(&line.symbols);
        link::blank_out_addresses(&mut line.symbols);
        match single::read(line) {
            Some(Ok(position)) => Some(Ok(position)),
            fault => id.or(fault),
        }
    })
}

/// Underscores that are too many for a row of blanks, and no empty board.
fn is_underline(symbols: &[char]) -> bool {
    let count = symbols.iter().filter(|&&symbol| symbol == '_').count();
    count > 9
        && Shape::with_cell_count(count).is_none()
        && symbols.iter().all(|&symbol| symbol == '_' || row::is_filler(symbol))
}

/// Such as `Time: 0.00123456`, whose number could be taken for a broken row.
fn is_statistic(symbols: &[char]) -> bool {
    let name = symbols.split(|symbol| matches!(symbol, ':' | '=')).next().unwrap_or_default();
    name.len() < symbols.len()
        && name.iter().any(|&symbol| symbol.is_alphabetic() && !is_cell(symbol))
        && !name.iter().any(char::is_ascii_digit)
}

/// What programs print between puzzles: a name with its value, words with a number, or a sentence.
fn is_remark(symbols: &[char]) -> bool {
    let is_word = |word: &[char]| word.len() > 1 && word.iter().all(|it| it.is_alphabetic());
    is_statistic(symbols)
        || (symbols.split(|symbol| matches!(symbol, ' ' | '\t')).any(is_word)
            && (symbols.iter().any(char::is_ascii_digit) || trim(symbols).ends_with(&['.'])))
}
