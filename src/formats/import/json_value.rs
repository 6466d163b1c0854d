//! A JSON document as values that keep their own text, so that an error can name its line.

use serde_json::value::RawValue;

/// A list of grids nests three deep; anything well beyond is none of ours.
pub const MAX_JSON_DEPTH: usize = 16;

pub enum Error {
    /// At this byte offset.
    Syntax(usize),
    TooDeep,
}

/// A well-formed value. Numbers stay text, so none is too large.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
}

impl<'a> Value<'a> {
    pub fn parse(document: &'a str) -> Result<Self, Error> {
        // Reading up to the bracket that goes too deep shows which of two errors comes first.
        let too_deep = first_too_deep(document);
        match serde_json::from_str::<&RawValue>(too_deep.map_or(document, |at| &document[..=at])) {
            Ok(raw) => Ok(Self { text: raw.get() }),
            Err(error) if error.is_eof() && too_deep.is_some() => Err(Error::TooDeep),
            Err(error) => {
                let above = document.split_inclusive('\n').take(error.line().saturating_sub(1));
                let read = above.map(str::len).sum::<usize>() + error.column();
                Err(Error::Syntax(read.saturating_sub(1)))
            }
        }
    }

    /// Where the value starts in the document that it came from, of which its text is a slice.
    pub fn offset_in(self, document: &str) -> usize {
        self.text.as_ptr().addr().saturating_sub(document.as_ptr().addr())
    }

    pub fn items(self) -> Option<Vec<Self>> {
        let array = self.text.starts_with('[').then_some(self.text)?;
        let items: Vec<&RawValue> = serde_json::from_str(array).ok()?;
        Some(items.into_iter().map(|raw| Self { text: raw.get() }).collect())
    }

    /// A string's content. One with half a surrogate pair has none, and reads as U+FFFD.
    pub fn string(self) -> Option<String> {
        let string = self.text.starts_with('"').then_some(self.text)?;
        Some(serde_json::from_str(string).unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into()))
    }
}

/// The offset of the first bracket past the limit. `serde_json` sets none on raw values.
fn first_too_deep(document: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    document.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'"' => in_string = !in_string,
            _ if in_string => escaped = byte == b'\\',
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_JSON_DEPTH
    })
}
