//! What one line of a file is, judged on its own.

use super::error::ImportErrorKind;
use super::heading::{self, Columns, Heading};
use super::row::{Doubt, Row};
use super::row_text::{self, RowReading};
use super::symbols::{CleanLine, is_binary, is_cell, is_filler, trim};
use super::{cage_list, hodoku, link, notation, regions, single, tables};
use crate::formats::imported::Imported;
use crate::rules::Shape;

pub enum ClassifiedLine {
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
pub fn classify(text: &str, columns: Option<&Columns>) -> ClassifiedLine {
    match by_symbols(text) {
        ClassifiedLine::Single(Err(kind)) if kind.is_rule() => ClassifiedLine::Single(Err(kind)),
        ClassifiedLine::Single(Ok(found)) if found.has_rules() => ClassifiedLine::Single(Ok(found)),
        ClassifiedLine::Single(result) => {
            let fault = match columns.filter(|columns| columns.fits(text)) {
                Some(columns) => columns.fault(text),
                None => heading::rule_in(text).map(ImportErrorKind::Rule),
            };
            ClassifiedLine::Single(fault.map_or(result, Err))
        }
        words @ (ClassifiedLine::Comment | ClassifiedLine::Remark | ClassifiedLine::Words) => {
            heading::read(text).map_or(words, ClassifiedLine::Heading)
        }
        line => line,
    }
}

fn by_symbols(text: &str) -> ClassifiedLine {
    if text.contains(is_binary) {
        return ClassifiedLine::Single(Err(ImportErrorKind::NotText));
    }
    let mut line = CleanLine::new(text);
    if matches!(trim(&line.symbols), ['#', ..] | ['/', '/', ..]) && !text.starts_with("#N/A") {
        return ClassifiedLine::Comment;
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
        return ClassifiedLine::Border;
    }
    if let Some(map) = regions::map(trim(&line.symbols)).filter(regions::Map::is_rule) {
        return ClassifiedLine::Map(map);
    }
    if cage_list::is_whole_list(text) {
        return ClassifiedLine::Map(regions::Map::Cages);
    }
    let whole = read_whole(&mut line);
    if !matches!(whole, Some(Ok(_)))
        && let Some(side) = tables::large_side_on_line(text)
    {
        return ClassifiedLine::Single(Err(ImportErrorKind::Size(side)));
    }
    if let Some(result) = whole {
        return ClassifiedLine::Single(result);
    }
    notation::respell_latex(&mut line.symbols);
    match row_text::read(&line) {
        RowReading::Blank if text.contains('\\') => ClassifiedLine::Border,
        RowReading::Blank => ClassifiedLine::Blank,
        RowReading::Border => ClassifiedLine::Border,
        RowReading::Words if matches!(trim(&line.symbols), ['[', .., ']'] | [.., ':']) => {
            ClassifiedLine::Comment
        }
        RowReading::Words if is_remark(&line.symbols) => ClassifiedLine::Remark,
        RowReading::Words => ClassifiedLine::Words,
        RowReading::Row(Row { doubt: Some(Doubt::Title), label: None, .. })
            if is_statistic(&line.symbols) =>
        {
            ClassifiedLine::Remark
        }
        RowReading::Row(row) => ClassifiedLine::Row(row),
    }
}

/// Tries each form in which one line is a whole puzzle.
fn read_whole(line: &mut CleanLine) -> Option<Result<Imported, ImportErrorKind>> {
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
    let is_word =
        |word: &[char]| word.len() > 1 && word.iter().all(|symbol| symbol.is_alphabetic());
    is_statistic(symbols)
        || (symbols.split(|symbol| matches!(symbol, ' ' | '\t')).any(is_word)
            && (symbols.iter().any(char::is_ascii_digit) || trim(symbols).ends_with(&['.'])))
}
