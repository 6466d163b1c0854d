//! The brackets that are open, and where each name and value inside them belongs.

use super::context::LineReader;
use super::error::{ImportError, ImportErrorKind, ImportResult, Name};
use super::fields::{self, FieldRole};
use super::list::{self, BracketItem, ListContents};
use super::object::{NumberedEntries, ObjectContents};
use super::output::Output;
use super::record::{is_boxes, is_full};

/// Where the rows and boards that are found go. Rows outside any grid's brackets are grouped as the rows of plain text are.
pub struct Sink<'a> {
    pub lines: &'a mut LineReader,
    pub entries: &'a mut Output,
}

/// The stack of open brackets, from the outermost.
#[derive(Default)]
pub struct OpenBrackets {
    /// What stands outside all brackets, such as `grid =`.
    outside: OpenBracket,
    open: Vec<OpenBracket>,
}

/// One open bracket, and what has been read inside it.
#[derive(Default)]
struct OpenBracket {
    opener: char,
    line: usize,
    /// The field that these brackets are the value of.
    field: FieldRole,
    /// They are a list within a list, or a tuple, whose items are the fields of one record.
    is_tuple: bool,
    /// They are an object or a tuple, or inside one, so their boards wait until they close. Other
    /// lists pass each board on at once.
    holds_boards: bool,
    has_names: bool,
    /// With both of these, an object is a killer's cage.
    has_sum: bool,
    lists_cells: bool,
    list: ListContents,
    object: ObjectContents,
    item: CurrentItem,
}

/// What is known of the item being read.
#[derive(Default)]
struct CurrentItem {
    started: bool,
    /// A `:` or `=` has followed its name.
    named: bool,
    field: Option<FieldRole>,
    /// Its name is one that a cage's cells have.
    may_list_cells: bool,
}

impl OpenBracket {
    fn item_field(&self) -> FieldRole {
        self.item.field.unwrap_or(self.field)
    }

    /// The first telling word before an item decides its field.
    fn guess_field(&mut self, name: &str) {
        let is_undecided = matches!(self.item.field, None | Some(FieldRole::Other));
        if !self.item.named && is_undecided {
            self.item.field = Some(self.field.inner(name));
        }
    }
}

impl OpenBrackets {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// The line of the outermost bracket.
    pub fn first_line(&self) -> Option<usize> {
        self.open.first().map(|bracket| bracket.line)
    }

    fn innermost(&mut self) -> &mut OpenBracket {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    /// Notes a word that stands before a value with no `:` or `=`, as `array` does in `array(…)`.
    pub fn note_prefix(&mut self, word: &str) {
        if !word.is_empty() {
            self.innermost().guess_field(word);
        }
    }

    /// Notes the name before a `:` or `=`.
    pub fn assign_name(&mut self, name: &str) {
        // Deeper down, a `value` with its `cells` is as likely to be a player's move.
        let is_in_top_list = matches!(&self.open[..], [list, _] if list.opener == '[');
        let bracket = self.innermost();
        bracket.guess_field(name);
        bracket.has_sum |= fields::names_sum(name) || (is_in_top_list && name == "value");
        bracket.has_names = true;
        bracket.object.end_field();
        bracket.item.may_list_cells = fields::names_cells(name);
        bracket.item.named = true;
        bracket.item.started = true;
    }

    /// A comma with nothing before it leaves a hole, which is a blank.
    pub fn separate(&mut self) {
        let bracket = self.innermost();
        if bracket.is_tuple {
            bracket.object.end_field();
        }
        if !std::mem::take(&mut bracket.item).started {
            bracket.list.add_cell(Ok('.'));
        }
    }

    pub fn open(&mut self, opener: char, line: usize) {
        let outer = self.innermost();
        outer.item.started = true;
        outer.lists_cells |= outer.item.may_list_cells;
        let field = outer.item_field();
        let is_tuple = opener == '(' || (opener == '[' && outer.opener == '[');
        let holds_boards = outer.holds_boards || is_tuple || opener == '{';
        self.open.push(OpenBracket {
            opener,
            line,
            field,
            is_tuple,
            holds_boards,
            ..OpenBracket::default()
        });
    }

    /// Takes a word or a string.
    pub fn value(&mut self, line: usize, text: &str, out: &mut Sink) {
        let is_outside = self.open.is_empty();
        let bracket = self.innermost();
        if is_outside && !bracket.item.named {
            self.note_prefix(text);
            return;
        }
        let field = bracket.item_field();
        let is_named = bracket.item.named;
        let holds_boards = bracket.holds_boards;
        bracket.list.add_labels(text);
        if field == FieldRole::BoxWidth
            && let Ok(width @ 2..=4) = text.parse()
        {
            bracket.object.box_width = Some(width);
        }
        let item = match text {
            _ if is_outside => BracketItem::Nothing,
            // The cells of a mask.
            "true" | "True" if holds_boards => BracketItem::Cell(Ok('1')),
            "false" | "False" if holds_boards => BracketItem::Cell(Ok('0')),
            _ => list::value(text, is_named),
        };
        let rule = if is_named { field.rule(text) } else { field.listed_rule(text) };
        if let Some(rule) = rule
            && !adds_no_rule(&item)
        {
            self.add_rule(ImportErrorKind::Rule(rule).at(line), out);
        }
        self.add(line, item, out);
    }

    /// Returns whether the bracket matches the open one. `whole` is the object's puzzle, if a
    /// reader of its own form has found that.
    pub fn close(&mut self, closer: char, whole: Option<ImportResult>, out: &mut Sink) -> bool {
        let Some(mut bracket) = self.open.pop() else { return true };
        if !matches!((bracket.opener, closer), ('[', ']') | ('{', '}') | ('(', ')')) {
            return false;
        }
        if let Some(entry) = whole {
            self.add(bracket.line, BracketItem::Board(entry), out);
            return true;
        }
        if bracket.opener != '{' {
            self.innermost().list.add_inner(&bracket.list);
        }
        let item = std::mem::take(&mut bracket.list).close(bracket.opener, bracket.line);
        let rule = if adds_no_rule(&item) { None } else { bracket.object.rule };
        let had_boards = !bracket.object.is_empty();
        let has_puzzles = self.pass_on(&mut bracket, out) > 0;
        if !has_puzzles && bracket.object.box_width.is_some() {
            self.innermost().object.box_width = bracket.object.box_width;
        }
        let is_cage = bracket.has_sum && bracket.lists_cells && !had_boards;
        if is_cage {
            let killer = ImportErrorKind::Rule(Name::new("killer")).at(bracket.line);
            self.add_rule(rule.unwrap_or(killer), out);
            return true;
        }
        if !has_puzzles {
            match rule {
                // As in `"options": {"diagonal": true}`, the rule is that of the object around.
                Some(rule)
                    if self.innermost().holds_boards || bracket.field != FieldRole::Other =>
                {
                    self.add_rule(rule, out);
                }
                Some(rule) => self.add(bracket.line, BracketItem::Board(Err(rule)), out),
                None if had_boards => {
                    out.entries.suspect(ImportErrorKind::OnlySolution.at(bracket.line));
                }
                None => {}
            }
        }
        self.add(bracket.line, item, out);
        true
    }

    /// Hands a bracket's puzzles to the one around it, and counts them.
    fn pass_on(&mut self, bracket: &mut OpenBracket, out: &mut Sink) -> usize {
        let entries = bracket.object.take_puzzles();
        let count = entries.len();
        let starts_with_solution = match entries.first() {
            Some((_, Ok(found))) => is_full(found.clues()),
            Some((_, Err(_))) => false,
            None => true,
        };
        // A field named `solution` may be a solver's whole answer, with the puzzle inside it.
        let has_own_names = bracket.has_names && !starts_with_solution;
        let field = if has_own_names { FieldRole::Other } else { self.innermost().item_field() };
        self.add_entries(field, entries, out);
        count
    }

    /// Hands over the puzzles of a text that is cut short.
    pub fn close_all(&mut self, out: &mut Sink) {
        while let Some(mut bracket) = self.open.pop() {
            self.pass_on(&mut bracket, out);
        }
    }

    fn add_rule(&mut self, rule: ImportError, out: &mut Sink) {
        match self.open.last_mut() {
            Some(bracket) => bracket.object.rule = bracket.object.rule.or(Some(rule)),
            None => {
                out.lines.finish_before_brackets(out.entries);
                out.entries.begin_rule(rule);
            }
        }
    }

    fn add(&mut self, line: usize, item: BracketItem, out: &mut Sink) {
        let is_outside = self.open.is_empty();
        let bracket = self.innermost();
        bracket.item.started = true;
        match item {
            BracketItem::Board(entry) => {
                let entry = entry.map_err(|error| error.kind.at(error.line.unwrap_or(line)));
                let field = bracket.item_field();
                // In code, the next name may come with no comma before it.
                bracket.item = CurrentItem { started: true, ..CurrentItem::default() };
                self.add_entries(field, vec![(line, entry)], out);
            }
            BracketItem::Map(map) => match map.rule() {
                Some(rule) if bracket.holds_boards => {
                    self.add_rule(ImportErrorKind::Rule(rule).at(line), out);
                }
                _ => out.entries.push_map(line, map),
            },
            BracketItem::Misfit(error) => out.entries.suspect(error),
            BracketItem::Row(row) if is_outside => out.lines.push_row(line, row, out.entries),
            BracketItem::Row(row) if !bracket.item.named => bracket.list.add_row(line, row),
            BracketItem::ShortList(row) if !bracket.item.named => {
                bracket.list.add_short_list(line, row);
            }
            BracketItem::Cell(cell) if !bracket.item.named => bracket.list.add_cell(cell),
            BracketItem::Row(_)
            | BracketItem::ShortList(_)
            | BracketItem::Cell(_)
            | BracketItem::Nothing => {}
        }
    }

    fn add_entries(&mut self, field: FieldRole, entries: NumberedEntries, out: &mut Sink) {
        let is_statement = self.open.is_empty() && self.outside.has_names;
        if let Some(bracket) = self.open.last_mut().filter(|bracket| bracket.holds_boards) {
            // A field counts only in the brackets where its name is written.
            bracket.object.add(if bracket.has_names { field } else { FieldRole::Other }, entries);
            if bracket.object.is_overfull() {
                self.hand_over_early(out);
            }
            return;
        }
        for (line, entry) in entries {
            out.lines.finish_before_brackets(out.entries);
            let rule = self.open.iter().find_map(|bracket| bracket.object.rule);
            match field {
                FieldRole::Solution | FieldRole::Notes => {
                    if let (FieldRole::Solution, Ok(stated)) = (field, &entry) {
                        out.entries.take_labelled_solution(line, stated.clues());
                    }
                    out.entries.suspect(ImportErrorKind::OnlySolution.at(line));
                }
                _ if is_statement => out.entries.push_grid(line, entry),
                _ => out.entries.push(line, rule.map_or(entry, Err)),
            }
        }
    }

    /// Passes the waiting boards outwards through all the brackets that hold them, which stay open.
    fn hand_over_early(&mut self, out: &mut Sink) {
        let mut inner = Vec::new();
        while let Some(mut bracket) = self.open.pop_if(|bracket| bracket.holds_boards) {
            self.pass_on(&mut bracket, out);
            inner.push(bracket);
        }
        self.open.extend(inner.into_iter().rev());
    }
}

/// Whether it is the usual boxes, or a puzzle that has its rules with it.
fn adds_no_rule(item: &BracketItem) -> bool {
    matches!(item, BracketItem::Board(Ok(found)) if found.has_rules() || is_boxes(found.clues()))
}
