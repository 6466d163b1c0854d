//! What a text box shows of a text, and what typing in the box does to the text.
//!
//! A browser's box turns every line end into LF, so its value is never stored as it is.

use std::ops::Range;

use super::history::difference;
use super::source::{char_start, line_end, line_start};

/// About how much of a long text the box shows.
const EXCERPT_BYTES: usize = 4 << 10;
/// Removing fewer bytes than this is never taken for replacing the text.
const FEWEST_REPLACED: usize = 5;

/// The lines of a long text from the one that holds byte `from`. Very long lines are cut.
pub fn excerpt(text: &str, from: usize) -> Range<usize> {
    let earliest = char_start(text, from.saturating_sub(EXCERPT_BYTES / 2));
    let start = line_start(text, from).max(earliest);
    let latest = char_start(text, start + 2 * EXCERPT_BYTES);
    start..line_end(text, start + EXCERPT_BYTES).min(latest)
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The end of what is new in a box's value, in UTF-16 units as the browser counts.
pub fn caret_after_change(before: &str, after: &str) -> usize {
    let (removed, inserted) = difference(before, after);
    after[..removed.start + inserted.len()].encode_utf16().count()
}

/// What the user did to the part of a text that the box showed.
pub struct BoxEdit<'a> {
    /// Counts bytes from the start of that part.
    pub removed: Range<usize>,
    pub inserted: &'a str,
    /// Most of the box went at once, as when another text is pasted over it.
    pub replaces_all: bool,
}

impl<'a> BoxEdit<'a> {
    pub fn between(shown: &str, typed: &'a str) -> Self {
        let plain = with_plain_line_ends(shown);
        let (removed, inserted) = difference(&plain, typed);
        Self {
            replaces_all: removed.len() >= FEWEST_REPLACED && 2 * removed.len() > plain.len(),
            removed: offset_in(shown, removed.start)..offset_in(shown, removed.end),
            inserted,
        }
    }
}

/// The byte of a text that is at `plain_offset` once its line ends are LF.
fn offset_in(text: &str, plain_offset: usize) -> usize {
    let mut offset = plain_offset;
    for (start, _) in text.match_indices("\r\n") {
        if start >= offset {
            break;
        }
        offset += 1;
    }
    offset
}
