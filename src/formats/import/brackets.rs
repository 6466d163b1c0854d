//! Boards in the brackets of any language: JSON, Python, NumPy, JavaScript, C. They differ in
//! punctuation, so this reads only what they share: brackets, strings, words, names and comments.
//! It keeps little for each open bracket, so a text of any size streams.

use super::coded;
use super::context::LineReader;
use super::error::{ImportError, ImportErrorKind};
use super::line::Line;
use super::list::{self, NEARLY_A_ROW};
use super::nest::{Nest, Sink};
use super::output::Output;

pub const MAX_DEPTH: usize = 16;
/// No f-puzzles object is longer.
const MAX_OBJECT_BYTES: usize = 1 << 20;
/// No word or string that holds a puzzle is longer, so the rest of one is not kept.
const MAX_TOKEN_BYTES: usize = 64 << 10;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

#[derive(Default)]
pub struct BracketReader {
    nest: Nest,
    objects: OpenObjects,
    state: State,
    token: String,
    /// A word or string that is a value, unless a `:`, a `=` or a bracket makes it a name.
    pending: Option<String>,
    previous: char,
    line: usize,
    /// The last line with anything on it, which is where a text is cut short.
    last_written: usize,
    /// The fault in the open brackets has been reported.
    broken: bool,
}

/// The text of the objects that are open, since any of them may be a puzzle in a form of its own.
#[derive(Default)]
struct OpenObjects {
    text: String,
    /// Where each starts in the text, from the outermost. One that grew too long is left out.
    starts: Vec<usize>,
}

impl OpenObjects {
    fn push(&mut self, symbol: char) {
        if self.text.len() >= MAX_OBJECT_BYTES && !self.starts.is_empty() {
            self.starts.remove(0);
            let dropped = self.starts.first().copied().unwrap_or(self.text.len());
            self.text.drain(..dropped);
            for start in &mut self.starts {
                *start -= dropped;
            }
        }
        if !self.starts.is_empty() {
            self.text.push(symbol);
        }
    }

    /// Comes after the brace has been pushed.
    fn open(&mut self) {
        if self.starts.is_empty() {
            self.text.replace_range(.., "{");
        }
        self.starts.push(self.text.len() - 1);
    }

    fn close(&mut self) -> Option<&str> {
        let start = self.starts.pop()?;
        self.text.get(start..)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Code,
    Quoted(char),
    Escaped(char),
    LineComment,
    BlockComment,
}

/// Whether brackets with data in them start on this line, which otherwise reads as `plain`.
pub fn start_in(text: &str, plain: &Line) -> bool {
    let text = text.trim();
    let count = |marks: [char; 3]| text.chars().filter(|symbol| marks.contains(symbol)).count();
    let is_comment = text.starts_with('#') || text.starts_with("//");
    let is_whole = matches!(plain, Line::Single(Ok(_))) && count(OPENING) <= count(CLOSING);
    let assigns = text.contains('=');
    let mut cells_before = 0;
    for (index, symbol) in text.char_indices() {
        cells_before += usize::from(matches!(symbol, '0'..='9' | '.'));
        // Brackets after a row or a puzzle hold a remark on it.
        if is_comment || cells_before >= 9 || (is_whole && index > 0) {
            break;
        }
        if !OPENING.contains(&symbol) {
            continue;
        }
        let rest = text[index + 1..].trim_start();
        let opens_data = match (symbol, rest.chars().next()) {
            ('{', _) if index == 0 => true,
            ('(', None) => assigns,
            ('(', Some(next)) => next == '(' && assigns,
            ('[', Some(']')) => index == 0,
            (_, Some('#' | '/')) => assigns,
            (_, next) => matches!(next, None | Some('[' | '{' | '(' | '"' | '\'')),
        };
        if opens_data || (!is_whole && starts_with_row(rest)) {
            return true;
        }
    }
    false
}

fn starts_with_row(text: &str) -> bool {
    let inside = text.split(|symbol| CLOSING.contains(&symbol) || OPENING.contains(&symbol)).next();
    let items = inside.unwrap_or_default().split([',', ' ', '\t']).filter(|item| !item.is_empty());
    let cells = items.filter(|item| list::cell(item.trim_matches(['"', '\''])).is_ok()).count();
    cells >= NEARLY_A_ROW || inside.is_some_and(|it| it.contains(",,") || it.contains("', '"))
}

impl BracketReader {
    pub fn is_open(&self) -> bool {
        self.nest.depth() > 0
    }

    /// Reads a piece of a line. An error here ends the import.
    pub fn read(
        &mut self,
        line: usize,
        text: &str,
        lines: &mut LineReader,
        entries: &mut Output,
    ) -> Result<(), ImportError> {
        let out = &mut Sink { lines, entries };
        self.line = line;
        for symbol in text.chars() {
            let previous = std::mem::replace(&mut self.previous, symbol);
            if !symbol.is_whitespace() {
                self.last_written = line;
            }
            self.objects.push(symbol);
            match self.state {
                State::Code => self.code(previous, symbol, out),
                State::Quoted(quote) if symbol == quote => {
                    self.pending = Some(unescape(std::mem::take(&mut self.token)));
                    self.state = State::Code;
                }
                State::Quoted(quote) if symbol == '\\' => self.state = State::Escaped(quote),
                State::Quoted(_) => self.keep(symbol),
                State::Escaped(quote) => {
                    self.keep('\\');
                    self.keep(symbol);
                    self.state = State::Quoted(quote);
                }
                State::BlockComment if (previous, symbol) == ('*', '/') => {
                    (self.state, self.previous) = (State::Code, ' ');
                }
                State::LineComment | State::BlockComment => {}
            }
            if self.nest.depth() > MAX_DEPTH {
                return Err(ImportErrorKind::JsonTooDeep.into());
            }
        }
        out.lines.check_size(line)
    }

    pub fn end_line(&mut self, lines: &mut LineReader, entries: &mut Output) {
        let out = &mut Sink { lines, entries };
        match self.state {
            State::Quoted(_) | State::Escaped(_) => {
                self.token.clear();
                // In JSON Lines, the next line starts afresh.
                if self.nest.first_line() == Some(self.line) {
                    self.nest = Nest::default();
                }
                self.fail(out.entries);
            }
            _ => self.end_word(),
        }
        self.take_pending(out);
        if self.state != State::BlockComment {
            self.state = State::Code;
        }
        self.previous = ' ';
        if !self.is_open() {
            // Brackets that held no row part the grids around them, as a title does.
            if !out.lines.ends_on(self.line) {
                out.lines.finish_before_brackets(out.entries);
            }
            self.nest = Nest::default();
            self.objects.starts.clear();
            self.state = State::Code;
            self.broken = false;
        }
    }

    pub fn finish(&mut self, lines: &mut LineReader, entries: &mut Output) {
        if self.is_open() {
            self.nest.close_all(&mut Sink { lines, entries });
            self.fail(entries);
        }
    }

    fn fail(&mut self, out: &mut Output) {
        if !std::mem::replace(&mut self.broken, true) {
            out.add(Err(ImportErrorKind::JsonSyntax.at(self.last_written)));
        }
    }

    fn code(&mut self, previous: char, symbol: char, out: &mut Sink) {
        let inside = self.is_open();
        let starts_word = self.token.is_empty();
        match symbol {
            '/' if previous == '/' && (inside || self.token == "/") => {
                self.comment(State::LineComment);
            }
            '*' if previous == '/' => self.comment(State::BlockComment),
            '#' if inside => self.comment(State::LineComment),
            '"' | '\'' | '`' if inside && (starts_word || symbol == '"') => {
                self.token.clear();
                self.take_pending(out);
                self.state = State::Quoted(symbol);
            }
            ':' | '=' => {
                self.end_word();
                let name = self.pending.take();
                self.nest.name(&name.unwrap_or_default(), true);
            }
            ',' | ';' => {
                self.end_word();
                self.take_pending(out);
                self.nest.separate();
            }
            '[' | '{' | '(' => {
                // Such as `array(` or `solution[9][9]`.
                let name = std::mem::take(&mut self.token);
                self.take_pending(out);
                if symbol == '{' {
                    self.objects.open();
                }
                self.nest.name(&name, false);
                self.nest.open(symbol, self.line);
            }
            ']' | '}' | ')' => self.close(symbol, out),
            _ if symbol.is_whitespace() => self.end_word(),
            _ => {
                if starts_word {
                    self.take_pending(out);
                }
                self.keep(symbol);
            }
        }
    }

    fn comment(&mut self, state: State) {
        self.token.truncate(self.token.trim_end_matches('/').len());
        self.end_word();
        (self.state, self.previous) = (state, ' ');
    }

    fn close(&mut self, symbol: char, out: &mut Sink) {
        self.end_word();
        self.take_pending(out);
        let whole = if symbol == '}' { self.objects.close().and_then(coded::object) } else { None };
        if !self.nest.close(symbol, whole.map(|it| it.map_err(Into::into)), out) {
            self.fail(out.entries);
        }
    }

    fn keep(&mut self, symbol: char) {
        match self.token.len() {
            ..MAX_TOKEN_BYTES => self.token.push(symbol),
            // What is left of a puzzle's rules must not pass for all of them.
            _ if !self.token.ends_with('…') => self.token.push('…'),
            _ => {}
        }
    }

    fn end_word(&mut self) {
        if !self.token.is_empty() {
            self.pending = Some(std::mem::take(&mut self.token));
        }
    }

    fn take_pending(&mut self, out: &mut Sink) {
        if let Some(text) = self.pending.take() {
            self.nest.value(self.line, &text, out);
        }
    }
}

/// JSON's escapes are those of the other languages too. A line break becomes a space.
fn unescape(text: String) -> String {
    if !text.contains('\\') {
        return text;
    }
    let plain: Result<String, _> = serde_json::from_str(&format!("\"{text}\""));
    plain.unwrap_or(text).replace(['\n', '\r', '\t'], " ")
}

/// Whether the line is code that may hold several puzzles in strings, such as `all = ["…", "…"]`.
pub fn encloses(text: &str) -> bool {
    !text.trim_start().starts_with('{') && (text.contains("[\"") || text.contains("['"))
}
