//! The game ids of Solo, from Simon Tatham's collection: `3x3:a4_9e1…`. A letter is a run of
//! blanks, from one for `a`, and `_` parts two digits.

use super::error::{ImportErrorKind, Name};
use super::single;
use super::symbols::PUZZLE_LIKE;
use crate::formats::imported::Imported;

/// `None` if the line has no id.
pub fn read(text: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let colons = text.match_indices(':').chain(text.match_indices("%3A"));
    colons.take(8).find_map(|(at, colon)| {
        let parameters = text[..at].rsplit(|it: char| !it.is_ascii_alphanumeric()).next()?;
        let is_in_id = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '_');
        game(parameters, text[at + colon.len()..].split(|it| !is_in_id(it)).next()?)
    })
}

/// The parameters are a box's size such as `2x3`, or `9j` for a jigsaw, and then options.
fn game(parameters: &str, clues: &str) -> Option<Result<Imported, ImportErrorKind>> {
    let (size, options) = match parameters.as_bytes() {
        [high @ b'1'..=b'9', b'x', wide @ b'1'..=b'9', options @ ..] => {
            (usize::from((high - b'0') * (wide - b'0')), options)
        }
        [b'1'..=b'9', b'j', ..] | [b'1'..=b'9', b'0'..=b'9', b'j', ..] => (9, &b"j"[..]),
        _ => return None,
    };
    let mut cells = Vec::new();
    for symbol in clues.chars().filter(|&symbol| symbol != '_') {
        match symbol {
            'a'..='z' => cells.resize(cells.len() + usize::from(symbol as u8 - b'a') + 1, '.'),
            digit => cells.push(digit),
        }
    }
    let rules = [(b'k', "killer"), (b'j', "jigsaw"), (b'x', "diagonal")];
    let rule = rules.into_iter().find(|(option, _)| options.contains(option));
    let has_clues = cells.iter().any(char::is_ascii_digit);
    match rule {
        Some((_, rule)) if !cells.is_empty() => Some(Err(ImportErrorKind::Rule(Name::new(rule)))),
        // A label such as `9x9:` before a line of digits, or before words.
        _ if !has_clues || !clues.contains(|it: char| !it.is_ascii_digit() && it != 'x') => None,
        _ if size != 9 => Some(Err(ImportErrorKind::Size(size))),
        _ if cells.len() < PUZZLE_LIKE => None,
        _ if cells.len() == 81 => Some(single::board(&cells)),
        _ => Some(Err(ImportErrorKind::LineLength(cells.len()))),
    }
}
