//! The brackets that are open, and where each name and value inside them belongs.

use super::context::LineReader;
use super::error::{ImportError, ImportErrorKind, ImportResult, Name};
use super::fields::{self, Field};
use super::list::{self, Item, List};
use super::object::{Entries, Object};
use super::output::Output;
use super::record::{is_boxes, is_full};

/// Where finds go. Rows outside any grid's brackets are grouped as the rows of plain text are.
pub struct Sink<'a> {
    pub lines: &'a mut LineReader,
    pub entries: &'a mut Output,
}

#[derive(Default)]
pub struct Nest {
    /// What stands outside all brackets, such as `grid =`.
    outside: Level,
    open: Vec<Level>,
}

#[derive(Default)]
struct Level {
    bracket: char,
    line: usize,
    /// The field that these brackets are the value of.
    field: Field,
    /// They are a list within a list, or a tuple, whose items are the fields of one record.
    is_tuple: bool,
    /// They are an object or a tuple, or inside one. Other lists pass each board on at once.
    waits: bool,
    has_names: bool,
    /// With both of these, an object is a killer's cage.
    has_sum: bool,
    lists_cells: bool,
    list: List,
    object: Object,
    item: Current,
}

/// What is known of the item being read.
#[derive(Default)]
struct Current {
    started: bool,
    /// A `:` or `=` has followed its name.
    named: bool,
    field: Option<Field>,
    /// Its name is one that a cage's cells have.
    may_list_cells: bool,
}

impl Level {
    fn item_field(&self) -> Field {
        self.item.field.unwrap_or(self.field)
    }
}

impl Nest {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// The line of the outermost bracket.
    pub fn first_line(&self) -> Option<usize> {
        self.open.first().map(|level| level.line)
    }

    fn level(&mut self) -> &mut Level {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    /// Notes a word before a value. It names the value once a `:` or `=` has `assigned` it.
    pub fn name(&mut self, name: &str, assigned: bool) {
        // Deeper down, a `value` with its `cells` is as likely to be a player's move.
        let is_in_top_list = matches!(&self.open[..], [list, _] if list.bracket == '[');
        let level = self.level();
        if !level.item.named && (assigned || !name.is_empty()) {
            let earlier = level.item.field.filter(|&field| field != Field::Other);
            level.item.field = earlier.or(Some(level.field.inner(name)));
        }
        if assigned {
            level.has_sum |= fields::names_sum(name) || (is_in_top_list && name == "value");
            level.item.may_list_cells = fields::names_cells(name);
            level.object.end_field();
            (level.item.named, level.item.started, level.has_names) = (true, true, true);
        }
    }

    /// A comma with nothing before it leaves a hole, which is a blank.
    pub fn separate(&mut self) {
        let level = self.level();
        if level.is_tuple {
            level.object.end_field();
        }
        if !std::mem::take(&mut level.item).started {
            level.list.add_cell(Ok('.'));
        }
    }

    pub fn open(&mut self, bracket: char, line: usize) {
        let outer = self.level();
        outer.item.started = true;
        outer.lists_cells |= outer.item.may_list_cells;
        let is_tuple = bracket == '(' || (bracket == '[' && outer.bracket == '[');
        let (field, waits) = (outer.item_field(), outer.waits || is_tuple || bracket == '{');
        self.open.push(Level { bracket, line, field, is_tuple, waits, ..Level::default() });
    }

    /// Takes a word or a string.
    pub fn value(&mut self, line: usize, text: &str, out: &mut Sink) {
        let is_outside = self.open.is_empty();
        let level = self.level();
        if is_outside && !level.item.named {
            return self.name(text, false);
        }
        let (field, is_named, waits) = (level.item_field(), level.item.named, level.waits);
        level.list.add_labels(text);
        if field == Field::BoxWidth
            && let Ok(width @ 2..=4) = text.parse()
        {
            level.object.box_width = Some(width);
        }
        let item = match text {
            _ if is_outside => Item::Nothing,
            // The cells of a mask.
            "true" | "True" if waits => Item::Cell(Ok('1')),
            "false" | "False" if waits => Item::Cell(Ok('0')),
            _ => list::value(text, is_named),
        };
        if let Some(rule) = field.rule(text, !is_named).filter(|_| !adds_no_rule(&item)) {
            self.add_rule(ImportErrorKind::Rule(rule).at(line), out);
        }
        self.add(line, item, out);
    }

    /// Returns whether the bracket matches the open one. `whole` is the object's puzzle, if a
    /// reader of its own form has found that.
    pub fn close(&mut self, bracket: char, whole: Option<ImportResult>, out: &mut Sink) -> bool {
        let Some(mut level) = self.open.pop() else { return true };
        if !matches!((level.bracket, bracket), ('[', ']') | ('{', '}') | ('(', ')')) {
            return false;
        }
        if let Some(entry) = whole {
            self.add(level.line, Item::Board(entry), out);
            return true;
        }
        if level.bracket != '{' {
            self.level().list.add_inner(&level.list);
        }
        let item = std::mem::take(&mut level.list).close(level.bracket, level.line);
        let rule = level.object.rule.filter(|_| !adds_no_rule(&item));
        let had_boards = !level.object.is_empty();
        let entries = self.pass_on(&mut level, out);
        if entries == 0 && level.object.box_width.is_some() {
            self.level().object.box_width = level.object.box_width;
        }
        let is_cage = level.has_sum && level.lists_cells && !had_boards;
        match rule {
            _ if is_cage => {
                let killer = ImportErrorKind::Rule(Name::new("killer")).at(level.line);
                self.add_rule(rule.unwrap_or(killer), out);
                return true;
            }
            // As in `"options": {"diagonal": true}`, the rule is that of the object around.
            Some(rule) if entries == 0 && (self.level().waits || level.field != Field::Other) => {
                self.add_rule(rule, out);
            }
            Some(rule) if entries == 0 => self.add(level.line, Item::Board(Err(rule)), out),
            None if entries == 0 && had_boards => {
                out.entries.suspect(ImportErrorKind::OnlySolution.at(level.line));
            }
            _ => {}
        }
        self.add(level.line, item, out);
        true
    }

    /// Hands a level's puzzles to the one around it, and counts them.
    fn pass_on(&mut self, level: &mut Level, out: &mut Sink) -> usize {
        let entries = level.object.take_puzzles();
        let count = entries.len();
        let is_open =
            |(_, entry): &(_, ImportResult)| !entry.as_ref().is_ok_and(|it| is_full(it.clues()));
        // A solver's whole answer may stand under such a name, with its puzzle inside.
        let has_own_names = level.has_names && entries.first().is_some_and(is_open);
        let field = if has_own_names { Field::Other } else { self.level().item_field() };
        self.add_entries(field, entries, out);
        count
    }

    /// Hands over the puzzles of a text that is cut short.
    pub fn close_all(&mut self, out: &mut Sink) {
        while let Some(mut level) = self.open.pop() {
            self.pass_on(&mut level, out);
        }
    }

    fn add_rule(&mut self, rule: ImportError, out: &mut Sink) {
        match self.open.last_mut() {
            Some(level) => level.object.rule = level.object.rule.or(Some(rule)),
            None => {
                out.lines.finish_before_brackets(out.entries);
                out.entries.begin_rule(rule);
            }
        }
    }

    fn add(&mut self, line: usize, item: Item, out: &mut Sink) {
        let is_outside = self.open.is_empty();
        let level = self.level();
        level.item.started = true;
        match item {
            Item::Board(entry) => {
                let entry = entry.map_err(|error| error.kind.at(error.line.unwrap_or(line)));
                let field = level.item_field();
                // In code, the next name may come with no comma before it.
                level.item = Current { started: true, ..Current::default() };
                self.add_entries(field, vec![(line, entry)], out);
            }
            Item::Map(map) => match map.rule().filter(|_| level.waits) {
                Some(rule) => self.add_rule(ImportErrorKind::Rule(rule).at(line), out),
                None => out.entries.push_map(line, map),
            },
            Item::Misfit(error) => out.entries.suspect(error),
            Item::Row(row, true) if is_outside => out.lines.push_row(line, row, out.entries),
            Item::Row(row, is_near) if !level.item.named => level.list.add_row(line, row, is_near),
            Item::Cell(cell) if !level.item.named => level.list.add_cell(cell),
            Item::Row(..) | Item::Cell(_) | Item::Nothing => {}
        }
    }

    fn add_entries(&mut self, field: Field, entries: Entries, out: &mut Sink) {
        let is_statement = self.open.is_empty() && self.outside.has_names;
        if let Some(level) = self.open.last_mut().filter(|level| level.waits) {
            // What the brackets' own name says is for the level that has the name.
            level.object.add(if level.has_names { field } else { Field::Other }, entries);
            if level.object.is_overfull() {
                self.hand_over_early(out);
            }
            return;
        }
        for (line, entry) in entries {
            out.lines.finish_before_brackets(out.entries);
            let rule = self.open.iter().find_map(|level| level.object.rule);
            match field {
                Field::Solution | Field::Notes => {
                    if let (Field::Solution, Ok(stated)) = (field, &entry) {
                        out.entries.take_labelled_solution(line, stated.clues());
                    }
                    out.entries.suspect(ImportErrorKind::OnlySolution.at(line));
                }
                _ if is_statement => out.entries.push_grid(line, entry),
                _ => out.entries.push(line, rule.map_or(entry, Err)),
            }
        }
    }

    /// Empties the innermost level through all those around it, which stay open.
    fn hand_over_early(&mut self, out: &mut Sink) {
        let mut inner = Vec::new();
        while let Some(mut level) = self.open.pop_if(|level| level.waits) {
            self.pass_on(&mut level, out);
            inner.push(level);
        }
        self.open.extend(inner.into_iter().rev());
    }
}

/// Whether it is the usual boxes, or a puzzle that has its rules with it.
fn adds_no_rule(item: &Item) -> bool {
    matches!(item, Item::Board(Ok(found)) if found.has_rules() || is_boxes(found.clues()))
}
