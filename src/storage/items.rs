//! What kind of thing a key holds, and how two values of a kind become one.

use super::collections::{COLLECTION_PREFIX, Place};
use super::drafts::DRAFT_PREFIX;
use super::games::GAME_PREFIX;
use super::lessons::LESSON_PREFIX;
use super::positions::POSITION_PREFIX;
use super::record::RECORD_PREFIX;
use super::results::{BEST_PREFIX, RESULT_PREFIX};
use super::saved_data::SavedData;
use super::transcripts::TRANSCRIPT_PREFIX;
use super::trash::TRASH_PREFIX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyKind {
    Game,
    Deleted,
    Result,
    Best,
    Lesson,
    RecordEntry,
    MissedPosition,
    Draft,
    Transcript,
    Collection,
    /// A place's texts, as releases before version 3 listed them.
    OldList(Place),
    Setting,
    /// An old list's long text, or a value that was set aside.
    Other,
}

impl KeyKind {
    pub fn of(key: &str) -> Self {
        match key.find(':').map(|colon| &key[..=colon]) {
            Some(GAME_PREFIX) => Self::Game,
            Some(TRASH_PREFIX) => Self::Deleted,
            Some(RESULT_PREFIX) => Self::Result,
            Some(BEST_PREFIX) => Self::Best,
            Some(LESSON_PREFIX) => Self::Lesson,
            Some(RECORD_PREFIX) => Self::RecordEntry,
            Some(POSITION_PREFIX) => Self::MissedPosition,
            Some(DRAFT_PREFIX) => Self::Draft,
            Some(TRANSCRIPT_PREFIX) => Self::Transcript,
            Some(COLLECTION_PREFIX) => Self::Collection,
            Some(_) => Self::Other,
            None => Place::from_key(key).map_or(Self::Setting, Self::OldList),
        }
    }
}

impl SavedData {
    /// Whether closing the tab would lose something that the user has made and not deleted.
    pub fn is_holding_work(&self) -> bool {
        self.buffer
            .held
            .keys()
            .any(|key| !matches!(KeyKind::of(key), KeyKind::Setting | KeyKind::Deleted))
    }

    /// Holds what is here together with a value from elsewhere. Returns whether that adds
    /// anything, or `None` if it is no value for this key. Games are matched up, not merged.
    pub(super) fn merge(&mut self, key: &str, offered: &str) -> Option<bool> {
        match KeyKind::of(key) {
            KeyKind::Result | KeyKind::Best => self.merge_result(key, offered),
            KeyKind::Lesson => self.merge_lesson(key, offered),
            KeyKind::RecordEntry => self.merge_entry(key, offered),
            KeyKind::MissedPosition => self.merge_position(key, offered),
            KeyKind::Draft => self.merge_draft(key, offered),
            KeyKind::Transcript => self.merge_transcripts(key, offered),
            KeyKind::Collection => self.merge_collection(key, offered),
            KeyKind::OldList(place) => self.merge_old_list(place, offered),
            KeyKind::Setting => self.merge_setting(key, offered),
            KeyKind::Game | KeyKind::Deleted | KeyKind::Other => None,
        }
    }
}
