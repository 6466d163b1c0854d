//! What one line of a file is, judged on its own.

use super::row::Row;
use super::{Fault, single};
use crate::rules::{Board, Shape, ascii_numeral};
use crate::text::{is_invisible, is_space, narrow};

pub enum Line {
    Blank,
    /// A grid's frame, such as `+---+---+`.
    Border,
    /// Marked as no puzzle: `# …`, `// …`, `[…]` or `…:`.
    Comment,
    /// Words, most likely a title.
    Words,
    /// A whole puzzle, or an attempt at one.
    Single(Result<Board, Fault>),
    Row(Row),
}

/// A digit or a blank. The symbol's numerals must be ASCII already.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X')
}

/// What a frame is drawn with, besides the symbols that can also be blanks.
pub fn is_frame(symbol: char) -> bool {
    matches!(symbol, '|' | '+' | ':' | '\'' | '=' | '!' | '\u{2500}'..='\u{257f}')
}

/// Control codes, but for the few that text files have.
pub fn is_binary(symbol: char) -> bool {
    symbol < ' ' && !matches!(symbol, '\t' | '\u{c}' | '\u{1a}')
}

fn is_dropped(symbol: char) -> bool {
    is_invisible(symbol)
        || matches!(symbol, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{c}' | '\u{1a}')
}

/// A line with its invisible symbols dropped, and its numerals, spaces and commas in ASCII.
pub struct Clean<'a> {
    original: &'a str,
    pub symbols: Vec<char>,
}

impl<'a> Clean<'a> {
    pub fn new(original: &'a str) -> Self {
        let plain = |symbol| match symbol {
            '،' => ',',
            '؛' => ';',
            _ if symbol != '\t' && is_space(symbol) => ' ',
            _ => ascii_numeral(narrow(symbol)),
        };
        let mut symbols = Vec::with_capacity(original.len());
        symbols.extend(original.chars().filter(|&symbol| !is_dropped(symbol)).map(plain));
        Self { original, symbols }
    }

    /// Blames the symbol at this index, by its place in the line as it was written.
    pub fn blame(&self, index: usize) -> Fault {
        let mut kept = (1..).zip(self.original.chars()).filter(|&(_, symbol)| !is_dropped(symbol));
        match kept.nth(index) {
            Some((column, symbol)) if !crate::text::is_not_text(symbol) => {
                Fault::Symbol { symbol, column: Some(column) }
            }
            _ => Fault::NotText,
        }
    }
}

pub fn trim(mut symbols: &[char]) -> &[char] {
    while let [' ' | '\t' | '"', rest @ ..] | [rest @ .., ' ' | '\t' | '"'] = symbols {
        symbols = rest;
    }
    symbols
}

pub fn all_alike<'a>(mut symbols: impl Iterator<Item = &'a char>) -> bool {
    symbols.next().is_none_or(|first| symbols.all(|symbol| symbol == first))
}

pub fn classify(text: &str) -> Line {
    if text.contains(is_binary) {
        return Line::Single(Err(Fault::NotText));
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
    if let Some(result) = single::read(&line) {
        return Line::Single(result);
    }
    match (super::row::read(&line), trim(&line.symbols)) {
        (Line::Words, ['[', .., ']'] | [.., ':']) => Line::Comment,
        (kind, _) => kind,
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
