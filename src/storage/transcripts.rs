//! The puzzle that is being copied, its undo, and the puzzles that it replaced.

use serde::{Deserialize, Serialize};

use super::saved_data::SavedData;
use crate::app::transcript::{Change, History, Transcript, TranscriptStep};
use crate::rules::{Board, Cell, Shape};

pub(super) const TRANSCRIPT_PREFIX: &str = "transcript:";
const KEY: &str = "transcript:classic";
/// Version 1 lacks `undo` and `redo`.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct TranscriptsJson {
    version: u64,
    /// The current one comes first.
    copies: Vec<StoredTranscript>,
    #[serde(default)]
    undo: Vec<StoredStep>,
    #[serde(default)]
    redo: Vec<StoredStep>,
}

/// The clues, the entries and the doubtful cells.
#[derive(Serialize, Deserialize)]
struct StoredTranscript(String, String, Vec<usize>);

/// The change, as a cell's number, `reading` or `puzzle`, and the transcript beyond it.
#[derive(Serialize, Deserialize)]
struct StoredStep(String, StoredTranscript);

impl StoredTranscript {
    fn of(transcript: &Transcript) -> Self {
        let doubts = transcript.doubts.iter().map(Cell::number).collect();
        Self(transcript.clues.to_string(), transcript.entries.to_string(), doubts)
    }

    fn read(&self) -> Option<Transcript> {
        let Self(clues, entries, doubts) = self;
        let board = |line| Board::from_line(line).filter(|board| board.shape() == Shape::Classic);
        Some(Transcript {
            clues: board(clues)?,
            entries: board(entries)?,
            doubts: doubts.iter().map(|&cell| Shape::Classic.cell(cell)).collect::<Option<_>>()?,
        })
    }
}

impl StoredStep {
    fn of(step: &TranscriptStep) -> Self {
        let change = match step.change {
            Change::Key(cell) => cell.number().to_string(),
            Change::Reading => "reading".into(),
            Change::Puzzle => "puzzle".into(),
        };
        Self(change, StoredTranscript::of(&step.transcript))
    }

    fn read(&self) -> Option<TranscriptStep> {
        let Self(change, transcript) = self;
        let change = match change.as_str() {
            "reading" => Change::Reading,
            "puzzle" => Change::Puzzle,
            number => Change::Key(Shape::Classic.cell(number.parse().ok()?)?),
        };
        Some(TranscriptStep { change, transcript: transcript.read()? })
    }
}

fn read(text: &str) -> Option<History> {
    let stored: TranscriptsJson = serde_json::from_str(text).ok()?;
    if !(1..=VERSION).contains(&stored.version) {
        return None;
    }
    let Some((current, earlier)) = stored.copies.split_first() else {
        return Some(History::default());
    };
    Some(History {
        current: current.read()?,
        earlier: earlier.iter().map(StoredTranscript::read).collect::<Option<_>>()?,
        undo: stored.undo.iter().map(StoredStep::read).collect::<Option<_>>()?,
        redo: stored.redo.iter().map(StoredStep::read).collect::<Option<_>>()?,
    })
}

fn write(history: &History) -> String {
    let copies = std::iter::once(&history.current).chain(&history.earlier);
    let stored = TranscriptsJson {
        version: VERSION,
        copies: copies.map(StoredTranscript::of).collect(),
        undo: history.undo.iter().map(StoredStep::of).collect(),
        redo: history.redo.iter().map(StoredStep::of).collect(),
    };
    serde_json::to_string(&stored).unwrap_or_default()
}

impl SavedData {
    pub fn transcripts(&mut self) -> History {
        self.read(KEY, read).unwrap_or_default()
    }

    pub fn edit_transcripts<T>(&mut self, edit: impl FnOnce(&mut History) -> T) -> T {
        let mut history = self.transcripts();
        let result = edit(&mut history);
        self.put(KEY, write(&history));
        result
    }

    /// The offered puzzles join the earlier ones, unless there is nothing here yet.
    pub(super) fn merge_transcripts(&mut self, key: &str, offered: &str) -> Option<bool> {
        if key != KEY {
            return None;
        }
        let offered = read(offered)?;
        let here = self.transcripts();
        let mut merged = if here == History::default() { offered.clone() } else { here.clone() };
        merged.keep(offered.current);
        for transcript in offered.earlier {
            merged.keep(transcript);
        }
        if merged == here {
            return Some(false);
        }
        Some(self.buffer.hold(KEY, write(&merged)))
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    /// Released saves. These must open in every later release, so never edit them.
    const VERSION_1: &str = include_str!("../../tests/saves/transcript-1.json");
    const VERSION_2: &str = include_str!("../../tests/saves/transcript-2.json");

    fn digits(transcript: &Transcript) -> String {
        transcript.board().to_string().trim_end_matches('.').into()
    }

    #[test]
    fn version_1_opens_whole() {
        let history = read(VERSION_1).unwrap();
        assert_eq!(digits(&history.current), "534");
        assert_eq!(history.current.entries.filled().only().map(Cell::number), Some(3));
        assert_eq!(history.current.doubts.only().map(Cell::number), Some(2));
        assert_eq!(history.earlier.iter().map(digits).collect::<Vec<_>>(), ["9"]);
    }

    #[test]
    fn version_2_keeps_its_undo_and_redo() {
        let mut history = read(VERSION_2).unwrap();
        assert_eq!(write(&history), VERSION_2.trim());
        assert_eq!(history.redo(), Some(Change::Key(Cell::FIRST)));
        assert_eq!(digits(&history.current), "634");
        history.undo();
        assert_eq!(history.undo(), Some(Change::Reading));
        assert_eq!(history.undo(), Some(Change::Puzzle));
        assert_eq!(digits(&history.current), "9");
    }
}
