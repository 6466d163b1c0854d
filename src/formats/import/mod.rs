//! The forgiving reader for the puzzle files that people have. It never guesses: text that could
//! be two boards is an error. `docs/validator.md` lists the forms.

mod candidates;
mod context;
mod error;
mod grids;
mod hodoku;
mod json;
mod line;
mod row;
mod single;
mod symbols;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod xml;

pub use context::MAX_WAITING_ROWS;
pub use error::{ImportError, ImportErrorKind};

use crate::formats::position::Position;
use crate::formats::text::{BYTE_ORDER_MARK, is_invisible};
use context::LineReader;

/// JSON and XML are read whole, up to this size.
pub const MAX_DOCUMENT_BYTES: usize = 16 << 20;
/// Other forms stream, in lines up to this size.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// A puzzle or position, or what is wrong at its place in the file.
pub type ImportResult = Result<Position, ImportError>;

/// Reads all the puzzles in `text`, in order. There is always at least one entry.
pub fn import(text: &str) -> Vec<ImportResult> {
    Importer::default().feed(text, true)
}

/// Reads text a piece at a time.
#[derive(Default)]
pub struct Importer {
    form: Form,
    /// The unfinished line, or the document so far.
    buffer: String,
    lines_done: usize,
    after_carriage_return: bool,
    /// The line is over the limit and has been reported.
    skipping_line: bool,
    reader: LineReader,
    out: Output,
}

#[derive(Clone, Copy, Default)]
enum Form {
    /// Only blank lines so far.
    #[default]
    Unknown,
    Lines,
    Document(fn(&Document, &mut Output)),
    /// Reading on would be pointless.
    Stopped,
}

/// The entries not yet handed over.
#[derive(Default)]
struct Output {
    entries: Vec<ImportResult>,
    any: bool,
}

impl Output {
    fn push(&mut self, entry: ImportResult) {
        self.any = true;
        self.entries.push(entry);
    }
}

/// A whole JSON or XML text.
struct Document<'a> {
    text: &'a str,
    /// A byte offset and its line, so that counting lines takes one pass over the text.
    counted: std::cell::Cell<(usize, usize)>,
}

impl Document<'_> {
    /// The line of a byte offset. Offsets must not go back.
    fn line_at(&self, offset: usize) -> usize {
        let (from, line) = self.counted.get();
        let passed = self.text.as_bytes().get(from..offset).unwrap_or_default();
        let line = line + passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted.set((offset.max(from), line));
        line
    }
}

impl Importer {
    /// Returns the entries that this piece completes; `last` says that nothing follows it.
    pub fn feed(&mut self, text: &str, last: bool) -> Vec<ImportResult> {
        for piece in text.split_inclusive(['\n', '\r']) {
            let ends_crlf = self.after_carriage_return && piece == "\n";
            self.after_carriage_return = piece.ends_with('\r');
            if !ends_crlf && !self.is_stopped() {
                let content = piece.trim_end_matches(['\n', '\r']);
                self.take(content, content.len() < piece.len());
            }
        }
        if last {
            self.finish();
        }
        std::mem::take(&mut self.out.entries)
    }

    /// Whether further input would be ignored.
    pub fn is_stopped(&self) -> bool {
        matches!(self.form, Form::Stopped)
    }

    fn stop(&mut self, error: ImportError) {
        self.out.push(Err(error));
        self.form = Form::Stopped;
    }

    fn take(&mut self, content: &str, ends_line: bool) {
        if !self.skipping_line {
            self.buffer += content;
        }
        let too_long = self.buffer.len() > MAX_LINE_BYTES;
        if matches!(self.form, Form::Unknown) && (ends_line || too_long) {
            self.form = detect(&self.buffer);
        }
        if let Form::Document(_) = self.form {
            self.buffer.extend(ends_line.then_some('\n'));
            if self.buffer.len() > MAX_DOCUMENT_BYTES {
                self.stop(ImportErrorKind::DocumentTooLarge.into());
            }
        } else if ends_line || too_long {
            self.take_line(too_long);
            self.skipping_line = !ends_line;
            self.lines_done += usize::from(ends_line);
        }
    }

    fn take_line(&mut self, too_long: bool) {
        let number = self.lines_done + 1;
        let text = self.buffer.trim_start_matches(BYTE_ORDER_MARK);
        if text.contains(symbols::is_binary) && !self.out.any {
            // One message serves a binary file better than one for each of its "lines".
            return self.stop(ImportErrorKind::NotText.at(number));
        }
        let line = if too_long {
            line::Line::Single(Err(ImportErrorKind::LineTooLong))
        } else {
            line::classify(text)
        };
        self.buffer.clear();
        if let Err(error) = self.reader.read(number, line, &mut self.out) {
            self.stop(error);
        }
    }

    fn finish(&mut self) {
        if !self.buffer.is_empty() && !self.is_stopped() {
            self.take("", true);
        }
        match std::mem::replace(&mut self.form, Form::Stopped) {
            Form::Document(read) => {
                let text = self.buffer.trim_start_matches(is_invisible);
                read(&Document { text, counted: (0, self.lines_done + 1).into() }, &mut self.out);
            }
            Form::Unknown | Form::Lines => self.reader.finish(&mut self.out),
            Form::Stopped => {}
        }
        if !self.out.any {
            self.out.push(Err(ImportErrorKind::NoPuzzle.into()));
        }
    }
}

/// Tells the form from the first line that is not blank.
fn detect(line: &str) -> Form {
    let mut symbols =
        line.chars().filter(|&symbol| !symbol.is_whitespace() && !is_invisible(symbol));
    match (symbols.next(), symbols.next()) {
        (None, _) => Form::Unknown,
        (Some('<'), _) => Form::Document(xml::read),
        (Some('{'), _) | (Some('['), None | Some('[' | ']' | '{' | '"')) => {
            Form::Document(json::read)
        }
        // `[5, 3, …` is JSON, where `[Puzzle]` and `[1]` are titles.
        (Some('['), Some('0'..='9' | 'n')) if line.matches(',').count() >= 8 => {
            Form::Document(json::read)
        }
        _ => Form::Lines,
    }
}
