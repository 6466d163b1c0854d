//! The editor's draft of each board, with its undo.

use serde::{Deserialize, Serialize};

use super::saved_data::SavedData;
use crate::app::editor::Draft;
use crate::formats::line;
use crate::rules::{Board, Shape};

pub(super) const DRAFT_PREFIX: &str = "draft:";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u64,
    /// The oldest first.
    boards: Vec<String>,
    at: usize,
}

fn key(shape: Shape) -> String {
    [DRAFT_PREFIX, shape.name()].concat()
}

fn write(draft: &Draft) -> String {
    let (boards, at) = draft.history();
    serde_json::to_string(&Saved { version: VERSION, boards: boards.into(), at })
        .unwrap_or_default()
}

fn read(name: &str, text: &str) -> Option<Draft> {
    let board = |line: &str| line::parse(line)?.bare().filter(|it| key(it.shape()) == name);
    // Version 1 is the clues alone.
    board(text).map(Draft::new).or_else(|| {
        let saved = serde_json::from_str(text).ok().filter(|it: &Saved| it.version == VERSION)?;
        let is_sound =
            saved.boards.iter().all(|line| line.split('_').next().and_then(board).is_some());
        Draft::with_history(saved.boards, saved.at).filter(|_| is_sound)
    })
}

impl SavedData {
    pub fn draft(&mut self, shape: Shape) -> Draft {
        let key = key(shape);
        self.read(&key, |text| read(&key, text)).unwrap_or_else(|| Draft::new(Board::empty(shape)))
    }

    /// Changes the draft as it now stands, whichever tab made the last edit.
    pub fn edit_draft(&mut self, shape: Shape, change: impl FnOnce(&mut Draft)) {
        self.reconcile();
        let mut draft = self.draft(shape);
        let before = draft.clone();
        change(&mut draft);
        if draft.history() != before.history() {
            self.put(&key(shape), write(&draft));
        }
    }

    /// The offered clues are one more edit, so undo leads back to the draft here.
    pub(super) fn merge_draft(&mut self, key: &str, offered: &str) -> Option<bool> {
        let offered = read(key, offered)?;
        let merged = match self.read(key, |text| read(key, text)) {
            None => offered,
            Some(here) if here.history().0.contains(&offered.sudoku().to_string()) => {
                return Some(false);
            }
            Some(mut here) => {
                here.replace(offered.sudoku());
                here
            }
        };
        Some(self.buffer.hold(key, write(&merged)))
    }
}
