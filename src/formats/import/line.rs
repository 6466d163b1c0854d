//! What one line of a file is, judged on its own.

use super::error::ImportErrorKind;
use super::heading::{self, Columns, Heading};
use super::row::{Doubt, Row};
use super::row_text::{self, Reading};
use super::symbols::{Clean, is_binary, is_cell, is_filler, trim};
use super::{cage_list, hodoku, link, notation, regions, single, tables};
use crate::formats::imported::Imported;
use crate::rules::Shape;

pub enum Line {
    Blank,
    /// A grid's frame, such as `+---+---+`.
    Border,
    /// Marked as no puzzle: `# …`, `// …`, `[…]` or `…:`.
    Comment,
    /// Words that are plainly no attempt at a puzzle, such as `Level: Easy`.
    Remark,
    /// Words, most likely a title.
    Words,
    Heading(Heading),
    /// The labels of a rule's regions or cages.
    Map(regions::Map),
    /// A whole puzzle, or an attempt at one.
    Single(Result<Imported, ImportErrorKind>),
    Row(Row),
}

/// `columns` is the header above the line, if it has one.
pub fn classify(text: &str, columns: Option<&Columns>) -> Line {
    match by_symbols(text) {
        Line::Single(Err(kind)) if kind.is_rule() => Line::Single(Err(kind)),
        Line::Single(Ok(found)) if found.has_rules() => Line::Single(Ok(found)),
        Line::Single(result) => {
            let fault = match columns.filter(|columns| columns.fits(text)) {
                Some(columns) => columns.fault(text),
                None => heading::rule_in(text).map(ImportErrorKind::Rule),
            };
            Line::Single(fault.map_or(result, Err))
        }
        words @ (Line::Comment | Line::Remark | Line::Words) => {
            heading::read(text).map_or(words, Line::Heading)
        }
        line => line,
    }
}

fn by_symbols(text: &str) -> Line {
    if text.contains(is_binary) {
        return Line::Single(Err(ImportErrorKind::NotText));
    }
    let mut line = Clean::new(text);
    if matches!(trim(&line.symbols), ['#', ..] | ['/', '/', ..]) && !text.starts_with("#N/A") {
        return Line::Comment;
    }
    notation::respell_numbers(&mut line.symbols);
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
    if let Some(map) = regions::map(trim(&line.symbols)).filter(regions::Map::is_rule) {
        return Line::Map(map);
    }
    if cage_list::is_whole_list(text) {
        return Line::Map(regions::Map::Cages);
    }
    let whole = read_whole(&mut line);
    if !matches!(whole, Some(Ok(_)))
        && let Some(side) = tables::large_side_on_line(text)
    {
        return Line::Single(Err(ImportErrorKind::Size(side)));
    }
    if let Some(result) = whole {
        return Line::Single(result);
    }
    notation::respell_latex(&mut line.symbols);
    match row_text::read(&line) {
        Reading::Blank if text.contains('\\') => Line::Border,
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

/// Tries each form in which one line is a whole puzzle.
fn read_whole(line: &mut Clean) -> Option<Result<Imported, ImportErrorKind>> {
    hodoku::read(line).or_else(|| {
        link::blank_out_addresses(&mut line.symbols);
        single::read(line)
    })
}

/// Underscores that are too many for a row of blanks, and no empty board.
fn is_underline(symbols: &[char]) -> bool {
    let count = symbols.iter().filter(|&&symbol| symbol == '_').count();
    count > 9
        && Shape::main_with(count).is_none()
        && symbols.iter().all(|&symbol| symbol == '_' || is_filler(symbol))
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
