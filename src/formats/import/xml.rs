//! OpenSudoku XML: the `data` of each `<game>`. Finding tags is all that this takes, and an XML
//! crate would cost the page far more.

use super::symbols::{Clean, trim};
use super::{Document, ImportErrorKind, Output, single};
use crate::rules::MAX_CELLS;

/// Markup that holds no elements, by how it opens and closes.
const OPAQUE: [(&str, &str); 4] =
    [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", ">")];

pub fn read(document: &Document, out: &mut Output) {
    let mut rest = document.text.trim_end();
    let length = rest.len();
    let line = |rest: &str| document.line_at(length - rest.len());
    let mut depth: usize = 0;
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let opaque = OPAQUE.iter().find(|(open, _)| rest.starts_with(open));
        let end = match opaque {
            Some((_, close)) => rest.find(close),
            None => tag_end(rest),
        };
        let Some(end) = end else {
            return out.push(Err(ImportErrorKind::XmlSyntax.at(line(rest))));
        };
        let tag = &rest[1..end.max(1)];
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if opaque.is_none() {
            depth += usize::from(!tag.ends_with('/'));
            if tag.split([' ', '\t', '\n', '/']).next() == Some("game") {
                let board = single::board(&clues(data(tag).unwrap_or_default()));
                out.push(board.map_err(|kind| kind.at(line(rest))));
            }
        }
        rest = &rest[end..];
    }
    if depth > 0 {
        // The file was cut short, and puzzles may be missing.
        out.push(Err(ImportErrorKind::XmlSyntax.at(line(""))));
    }
}

/// A game's cells. An export has `value|notes|editable|` for each, after a line with its version.
fn clues(data: &str) -> Vec<char> {
    let symbols = Clean::new(data).symbols;
    let fields: Vec<&[char]> = symbols.split(|&symbol| symbol == '|').collect();
    let each = fields.len() / MAX_CELLS;
    if each < 3 || fields.len() % MAX_CELLS > 1 {
        return trim(&symbols).to_vec();
    }
    let clue = |cell: &[&[char]]| match cell {
        [[.., value], .., ['0']] => *value,
        [_, .., ['1']] => '.',
        // No cell is a bar, so this is reported.
        _ => '|',
    };
    fields.chunks_exact(each).map(clue).collect()
}

/// The place of the `>` that is not inside an attribute's quotes.
fn tag_end(tag: &str) -> Option<usize> {
    let mut quote = None;
    for (index, byte) in tag.bytes().enumerate().skip(1) {
        match (quote, byte) {
            (_, b'<') => return None,
            (None, b'>') => return Some(index),
            (None, b'"' | b'\'') => quote = Some(byte),
            _ => quote = quote.filter(|&open| open != byte),
        }
    }
    None
}

fn data(mut tag: &str) -> Option<&str> {
    loop {
        let (before, after) = tag.split_once('=')?;
        let (quote, after) = after.trim_start().split_at_checked(1)?;
        let (value, rest) = after.split_once(quote)?;
        if before.trim_end().rsplit([' ', '\t', '\n']).next() == Some("data") {
            return Some(value);
        }
        tag = rest;
    }
}
