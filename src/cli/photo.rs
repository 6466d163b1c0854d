//! A picture, where a command takes a puzzle.

use crate::photo::MAX_MEGAPIXELS;
use crate::photo::file::{self, PhotoError};
use crate::rules::{Board, Shape};
use crate::words::{Text, command, names, stuck};

/// Far more than a picture within the limit of pixels takes as a JPEG.
pub const MAX_BYTES: usize = 256 << 20;

/// The printed clues, or why they are not sure.
pub fn clues(bytes: &[u8]) -> Result<Board, String> {
    let say = |text: Text| Err(text.plain_english());
    if bytes.len() > MAX_BYTES {
        return Err(format!("The picture is over {} MiB.", MAX_BYTES >> 20));
    }
    match file::read(bytes) {
        Ok(seen) if seen.doubtful_clues.is_empty() => Ok(seen.clues),
        Ok(seen) => say(command::unsure(names::cell_list(Shape::Classic, seen.doubtful_clues))),
        Err(PhotoError::NoGrid) => say(stuck::no_grid()),
        Err(PhotoError::TooLarge) => say(stuck::too_large(MAX_MEGAPIXELS)),
        Err(PhotoError::Damaged(cause)) => Err(format!("The picture is damaged: {cause}")),
    }
}
