//! How far the learner has got, under one key for each lesson.

use crate::storage::Storage;

/// A technique counts as learnt after this many drills.
pub const DRILLS_TO_LEARN: usize = 3;

fn key(lesson: &str) -> String {
    ["learnt:", lesson].concat()
}

/// How often a lesson's drill was solved, or a board's first lesson finished.
pub fn successes(storage: &impl Storage, lesson: &str) -> usize {
    storage.get(&key(lesson)).and_then(|text| text.parse().ok()).unwrap_or(0)
}

pub fn count_success(storage: &mut impl Storage, lesson: &str) {
    storage.set(&key(lesson), &successes(storage, lesson).saturating_add(1).to_string());
}
