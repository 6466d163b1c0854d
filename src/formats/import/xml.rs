//! XML: the cells of each `<game>` of OpenSudoku, or else the links of a bookmark or a web page.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::{ImportError, ImportErrorKind, ImportResult};
use super::fields::FieldRole;
use super::output::Output;
use super::symbols::{CleanLine, trim};
use super::{coded, regions, single, solution};
use crate::rules::Board;

const CELLS: usize = 81;

/// An element that is still open.
#[derive(Default)]
struct Element {
    field: FieldRole,
    /// How many games came before it.
    start: usize,
    rule: Option<ImportError>,
    /// The solution that it states, with its line.
    solution: Option<(usize, Board)>,
}

#[derive(Default)]
struct Document {
    open: Vec<Element>,
    /// With their lines.
    games: Vec<(usize, ImportResult)>,
    links: Vec<(usize, ImportResult)>,
}

/// Reads a whole text that starts at this line of its file.
pub fn read(text: &str, mut line: usize, out: &mut Output) {
    let text = text.trim_end();
    let mut reader = Reader::from_str(text);
    let mut document = Document::default();
    let is_whole = loop {
        let start = reader.buffer_position() as usize;
        let is_sound = match reader.read_event() {
            Ok(Event::Eof) => break document.open.is_empty(),
            Ok(Event::Start(tag)) => document.open(&tag, line).is_some(),
            Ok(Event::Empty(tag)) => {
                let is_sound = document.open(&tag, line).is_some();
                // Such as `<diagonal/>`.
                if tag.attributes().next().is_none() {
                    document.note(None, "1", line);
                }
                document.close();
                is_sound
            }
            Ok(Event::End(_)) => {
                document.close();
                true
            }
            Ok(Event::Text(words)) => {
                document.note(None, &words, line);
                // An entity ends the text, and would leave half a link.
                if text.as_bytes().get(start + words.len()) == Some(&b'<') {
                    document.take_link(&words, line);
                }
                true
            }
            other => other.is_ok(),
        };
        if !is_sound {
            break false;
        }
        let passed = text.as_bytes().get(start..reader.buffer_position() as usize);
        line += passed.unwrap_or_default().iter().filter(|&&byte| byte == b'\n').count();
    };
    while !document.open.is_empty() {
        document.close();
    }
    let found = if document.games.is_empty() { document.links } else { document.games };
    for (line, game) in found {
        out.push(line, game);
    }
    if !is_whole {
        out.add(Err(ImportErrorKind::XmlSyntax.at(line)));
    }
}

impl Document {
    /// `None` if the tag is broken.
    fn open(&mut self, tag: &BytesStart, line: usize) -> Option<()> {
        let name = tag.name().0;
        let start = self.games.len();
        let field = self.open.last().map_or(FieldRole::Other, |outer| outer.field).inner(name);
        self.open.push(Element { field, start, ..Element::default() });
        let mut cells = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.ok()?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            match attribute.key.0 {
                "data" | "cells_data" if name == "game" => cells = clues(&value.ok()?),
                "href" => self.take_link(&value.unwrap_or_default(), line),
                key => self.note(Some(key), &value.unwrap_or_default(), line),
            }
        }
        if name == "game" {
            self.games.push((line, single::board(&cells).map_err(|kind| kind.at(line))));
        }
        Some(())
    }

    /// Takes the puzzle in a link. A link's words often repeat its address, so a repeat is dropped.
    fn take_link(&mut self, text: &str, line: usize) {
        if !text.contains("://") {
            return;
        }
        let Some(found) = coded::read(text) else { return };
        let link = (line, found.map_err(|kind| kind.at(line)));
        if self.links.last() != Some(&link) {
            self.links.push(link);
        }
    }

    /// Notes a rule or a solution in an attribute of the open element, or in its text.
    fn note(&mut self, attribute: Option<&str>, value: &str, line: usize) {
        if let Some(element) = self.open.last_mut() {
            let field = attribute.map_or(element.field, |name| element.field.inner(name));
            if field == FieldRole::Solution
                && let Some(board) = Board::from_line(&value.split_whitespace().collect::<String>())
            {
                element.solution = Some((line, board));
            }
            let rule = match regions::map(value.trim().as_bytes()) {
                Some(map) => map.rule(),
                None if attribute.is_some() && field == element.field => field.listed_rule(value),
                None => field.rule(value),
            };
            if let Some(name) = rule {
                element.rule.get_or_insert(ImportErrorKind::Rule(name).at(line));
            }
        }
    }

    /// A solution is for the one game from `start` on, or else for one in the element around.
    fn compare(&mut self, start: usize, line: usize, stated: Board) {
        match (&mut self.games[start..], self.open.last_mut()) {
            ([], Some(outer)) => outer.solution = Some((line, stated)),
            ([(_, game)], _) => {
                if let Ok(puzzle) = game
                    && let Err(kind) = solution::check(&puzzle.sudoku, &stated)
                {
                    *game = Err(kind.at(line));
                }
            }
            _ => {}
        }
    }

    /// A rule holds for the games in its element, or else for those in the element around it.
    fn close(&mut self) {
        let Some(Element { start, rule, solution, .. }) = self.open.pop() else { return };
        if let Some((line, stated)) = solution {
            self.compare(start, line, stated);
        }
        let Some(rule) = rule else { return };
        match (&mut self.games[start..], self.open.last_mut()) {
            ([], Some(outer)) => outer.rule = outer.rule.or(Some(rule)),
            ([], None) => self.games.push((0, Err(rule))),
            (games, _) => {
                for (_, game) in games {
                    *game = Err(rule);
                }
            }
        }
    }
}

/// A game's cells. An export has `value|notes|editable|` for each, after a line with its version.
fn clues(data: &str) -> Vec<char> {
    let symbols = CleanLine::new(data).symbols;
    let fields: Vec<&[char]> = symbols.split(|&symbol| symbol == '|').collect();
    let each = fields.len() / CELLS;
    if each < 3 || fields.len() % CELLS > 1 {
        return trim(&symbols).to_vec();
    }
    let clue = |cell: &[&[char]]| match cell {
        [[.., value], .., ['0']] => *value,
        [_, .., ['1']] => '.',
        // A bar is not a cell, so the game will be refused.
        _ => '|',
    };
    fields.chunks_exact(each).map(clue).collect()
}
