//! What the words around puzzles say about them: titles, sections, labels and a table's header.

use super::error::{ImportErrorKind, Name};
use super::fields::{self, Field};
use super::regions::{self, Map};
use super::symbols::{PUZZLE_LIKE, is_cell};

/// One of these in a line of names makes it a table's header.
const PUZZLE_COLUMNS: &[&str] = &[
    "puzzle", "quiz", "quizze", "question", "problem", "clue", "given", "grid", "board", "solution",
];

/// A line without a puzzle that bears on those around it.
pub enum Heading {
    Rule(Name),
    Classic,
    Solutions,
    /// `[Puzzle]`, as in an `.sdk` file.
    PuzzleSection,
    /// `[Solution]`.
    SolutionSection,
    /// Such as `[State]` or `[Colours]`.
    AsideSection,
    OtherSection,
    Columns(Columns),
}

pub fn read(text: &str) -> Option<Heading> {
    let text = text.trim();
    if let Some(columns) = Columns::read(text) {
        return Some(Heading::Columns(columns));
    }
    let section = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let name = section.or(text.strip_suffix(':')).unwrap_or(text);
    let is_short = fields::words(name).len() <= 2;
    let rule = rule_in(text);
    match Field::named(name) {
        // An address in a title tells where the puzzles came from.
        _ if text.contains("://") => None,
        Field::Rule(rule) if is_short && name != text => Some(Heading::Rule(rule)),
        _ if rule.is_some() => rule.map(Heading::Rule),
        _ if text.rsplit([':', '=']).next().is_some_and(fields::names_classic) => {
            Some(Heading::Classic)
        }
        Field::Solution if section.is_some() => Some(Heading::SolutionSection),
        Field::Progress | Field::Notes if section.is_some() => Some(Heading::AsideSection),
        Field::Solution if is_short && !name.contains([':', '=']) => Some(Heading::Solutions),
        _ if section?.eq_ignore_ascii_case("puzzle") => Some(Heading::PuzzleSection),
        _ => Some(Heading::OtherSection),
    }
}

/// Whether the line starts with a label such as `Solution:`.
pub fn labels_solution(text: &str) -> bool {
    let label = text.split(|symbol: char| symbol.is_ascii_digit()).next().unwrap_or_default();
    Field::named(label) == Field::Solution
}

/// A rule among a line's fields or a link's parts: `diagonal`, `/killer/`, `variant=jigsaw`.
pub fn rule_in(text: &str) -> Option<Name> {
    if !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let mut field = Field::Other;
    text.split([',', ';', '\t', '|', '&', '?', '/', '#', '(', ')', '[', ']', '{', '}']).find_map(
        |part| {
            let (name, value) = part.split_once([':', '=']).unzip();
            let value = value.unwrap_or(part);
            // A name goes on to the parts after it, as in `Symmetry: mirror, diagonal`.
            field = name.map_or(field, |name| Field::named(&without_cells(name)));
            match field {
                Field::Rule(_) | Field::LikelyRule(_) => rule_of(field, value),
                _ => field.rule(&without_cells(value), false),
            }
        },
    )
}

/// The usual boxes are no rule, whatever their field's name.
fn rule_of(field: Field, value: &str) -> Option<Name> {
    let is_boxes = || regions::map(value.trim_matches([' ', '"']).as_bytes()) == Some(Map::Boxes);
    field.rule(value, false).filter(|_| !is_boxes())
}

/// Drops puzzles and ids, whose letters are no words.
fn without_cells(text: &str) -> String {
    let is_word = |word: &&str| word.len() < 8 || !word.contains(|it: char| it.is_ascii_digit());
    Vec::from_iter(text.split([' ', ':']).filter(is_word)).join(" ")
}

/// The header of a table with a puzzle on each line.
pub struct Columns {
    separator: char,
    fields: Vec<Field>,
}

impl Columns {
    fn read(text: &str) -> Option<Self> {
        let separator = ['\t', ';', ',', '|'].into_iter().find(|&it| text.contains(it))?;
        let names: Vec<_> = split(text, separator).map(fields::words).collect();
        let is_header = names.iter().filter(|words| !words.is_empty()).count() > 1
            && names
                .iter()
                .any(|it| matches!(&it[..], [one] if fields::is_in(PUZZLE_COLUMNS, one)))
            && !text.contains([':', '=']);
        let field = |name: &str| Field::named(name.trim_matches([' ', '"']));
        is_header.then(|| Self { separator, fields: split(text, separator).map(field).collect() })
    }

    /// Whether a column can make a plain line something other than its puzzle.
    pub fn matter(&self) -> bool {
        self.fields
            .iter()
            .any(|field| !matches!(field, Field::Other | Field::Analysis | Field::Remark))
    }

    pub fn fits(&self, text: &str) -> bool {
        split(text, self.separator).count() == self.fields.len()
    }

    /// What the header shows to be wrong with a line that has a board.
    pub fn fault(&self, text: &str) -> Option<ImportErrorKind> {
        let values = || self.fields.iter().zip(split(text, self.separator));
        if let Some(rule) = values().find_map(|(&field, value)| rule_of(field, value)) {
            return Some(ImportErrorKind::Rule(rule));
        }
        let has_cells = |value: &str| value.chars().filter(|&it| is_cell(it)).nth(PUZZLE_LIKE);
        let mut boards = values().filter(|(_, value)| has_cells(value).is_some()).peekable();
        (boards.peek().is_some() && boards.all(|(field, _)| *field == Field::Solution))
            .then_some(ImportErrorKind::OnlySolution)
    }
}

/// A line's fields. A separator inside quotes is text.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |symbol| {
        is_quoted ^= symbol == '"';
        symbol == separator && !is_quoted
    })
}
