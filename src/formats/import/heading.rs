//! What the words around puzzles say about them: titles, sections, labels and a table's header.

use super::error::{ImportErrorKind, Name};
use super::fields::{self, FieldRole};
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
    let section = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let name = section.or(text.strip_suffix(':')).unwrap_or(text);
    let is_short = fields::words(name).len() <= 2;
    let rule = rule_in(text);
    match FieldRole::named(name) {
        // An address in a title tells where the puzzles came from.
        _ if text.contains("://") => None,
        FieldRole::Rule(rule) if is_short && name != text => Some(Heading::Rule(rule)),
        _ if rule.is_some() => rule.map(Heading::Rule),
        _ if text.rsplit([':', '=']).next().is_some_and(fields::names_classic) => {
            Some(Heading::Classic)
        }
        FieldRole::Solution if section.is_some() => Some(Heading::SolutionSection),
        FieldRole::Progress | FieldRole::Notes if section.is_some() => Some(Heading::AsideSection),
        FieldRole::Solution if is_short && !name.contains([':', '=']) => Some(Heading::Solutions),
        _ if section.is_none() => None,
        _ if name.eq_ignore_ascii_case("puzzle") => Some(Heading::PuzzleSection),
        _ => Some(Heading::OtherSection),
    }
}

/// Whether the line starts with a label such as `Solution:`.
pub fn labels_solution(text: &str) -> bool {
    let label = text.split(|symbol: char| symbol.is_ascii_digit()).next().unwrap_or_default();
    FieldRole::named(label) == FieldRole::Solution
}

/// A rule among a line's fields or a link's parts: `diagonal`, `/killer/`, `variant=jigsaw`.
pub fn rule_in(text: &str) -> Option<Name> {
    if !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let separators = [',', ';', '\t', '|', '&', '?', '/', '#', '(', ')', '[', ']', '{', '}'];
    // A name holds for the parts after it too, as in `Symmetry: mirror, diagonal`.
    let mut field = FieldRole::Other;
    for part in text.split(separators) {
        let mut value = part;
        if let Some((name, rest)) = part.split_once([':', '=']) {
            field = FieldRole::named(&without_cells(name));
            value = rest;
        }
        let rule = match field {
            FieldRole::Rule(_) | FieldRole::LikelyRule(_) => rule_of(field, value),
            _ => field.rule(&without_cells(value)),
        };
        if rule.is_some() {
            return rule;
        }
    }
    None
}

/// The usual boxes are no rule, whatever their field's name.
fn rule_of(field: FieldRole, value: &str) -> Option<Name> {
    let rule = field.rule(value)?;
    let is_boxes = regions::map(value.trim_matches([' ', '"']).as_bytes()) == Some(Map::Boxes);
    if is_boxes { None } else { Some(rule) }
}

/// Drops puzzles and ids, whose letters are no words.
fn without_cells(text: &str) -> String {
    let is_word =
        |word: &&str| word.len() < 8 || !word.contains(|symbol: char| symbol.is_ascii_digit());
    text.split([' ', ':']).filter(is_word).collect::<Vec<_>>().join(" ")
}

/// The header of a table with a puzzle on each line.
pub struct Columns {
    separator: char,
    fields: Vec<FieldRole>,
}

impl Columns {
    fn read(text: &str) -> Option<Self> {
        let separator = ['\t', ';', ',', '|'].into_iter().find(|&sign| text.contains(sign))?;
        let names: Vec<_> = split(text, separator).map(fields::words).collect();
        let is_header = names.iter().filter(|words| !words.is_empty()).count() > 1
            && names
                .iter()
                .any(|words| matches!(&words[..], [one] if fields::is_in(PUZZLE_COLUMNS, one)))
            && !text.contains([':', '=']);
        let field = |name: &str| FieldRole::named(name.trim_matches([' ', '"']));
        is_header.then(|| Self { separator, fields: split(text, separator).map(field).collect() })
    }

    /// Whether a column can make a plain line something other than its puzzle.
    pub fn affect_reading(&self) -> bool {
        self.fields.iter().any(|field| {
            !matches!(field, FieldRole::Other | FieldRole::Analysis | FieldRole::Remark)
        })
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
        let has_board =
            |value: &str| value.chars().filter(|&symbol| is_cell(symbol)).count() > PUZZLE_LIKE;
        let board_fields =
            || values().filter(|(_, value)| has_board(value)).map(|(&field, _)| field);
        let has_only_solutions = board_fields().next().is_some()
            && board_fields().all(|field| field == FieldRole::Solution);
        has_only_solutions.then_some(ImportErrorKind::OnlySolution)
    }
}

/// A line's fields. A separator inside quotes is text.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |symbol| {
        if symbol == '"' {
            is_quoted = !is_quoted;
        }
        symbol == separator && !is_quoted
    })
}
