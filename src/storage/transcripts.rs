//! The puzzle that is being copied, and those that it replaced.

use serde::{Deserialize, Serialize};

use super::saved_data::SavedData;
use crate::app::transcript::Transcript;
use crate::rules::{Board, Cell, Shape};

pub(super) const TRANSCRIPT_PREFIX: &str = "transcript:";
const KEY: &str = "transcript:classic";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    /// Clues, entries and doubtful cells. The current one comes first.
    copies: Vec<(String, String, Vec<usize>)>,
}

fn read(text: &str) -> Option<Vec<Transcript>> {
    let stored = serde_json::from_str(text).ok().filter(|it: &Stored| it.version == VERSION)?;
    let board = |line: &str| Board::from_line(line).filter(|it| it.shape() == Shape::Classic);
    let copy = |(clues, entries, doubts): &(String, String, Vec<usize>)| {
        let doubts = doubts.iter().map(|&it| Shape::Classic.cell(it)).collect::<Option<_>>()?;
        Some(Transcript { clues: board(clues)?, entries: board(entries)?, doubts })
    };
    stored.copies.iter().map(copy).collect()
}

fn write(copies: &[Transcript]) -> String {
    let copy = |it: &Transcript| {
        (it.clues.to_string(), it.entries.to_string(), it.doubts.iter().map(Cell::number).collect())
    };
    serde_json::to_string(&Stored { version: VERSION, copies: copies.iter().map(copy).collect() })
        .unwrap_or_default()
}

impl SavedData {
    /// The current one, and then the earlier ones.
    pub fn transcripts(&mut self) -> Vec<Transcript> {
        self.read(KEY, read)
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| vec![Transcript::default()])
    }

    /// An earlier one that is blank, or the same as a later one, is not kept.
    pub fn edit_transcripts(&mut self, edit: impl FnOnce(&mut Vec<Transcript>)) {
        let mut copies = self.transcripts();
        edit(&mut copies);
        self.put(KEY, write(&tidy(copies)));
    }

    pub(super) fn merge_transcripts(&mut self, key: &str, offered: &str) -> Option<bool> {
        let (offered, here) = (read(offered).filter(|_| key == KEY)?, self.transcripts());
        let own = if here == [Transcript::default()] { &[][..] } else { &here };
        let all = tidy([own, &offered].concat());
        Some(!all.is_empty() && all != here && self.buffer.hold(KEY, write(&all)))
    }
}

fn tidy(copies: Vec<Transcript>) -> Vec<Transcript> {
    copies.into_iter().fold(Vec::new(), |mut kept, copy| {
        kept.extend(
            Some(copy).filter(|it| {
                kept.is_empty() || (*it != Transcript::default() && !kept.contains(it))
            }),
        );
        kept
    })
}
