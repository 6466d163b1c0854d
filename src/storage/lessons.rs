//! How far the learner has got, under one key for each lesson.

use super::saved_data::SavedData;

pub(super) const LESSON_PREFIX: &str = "learnt:";

impl SavedData {
    /// How often a lesson's drill was solved, or a board's first lesson finished.
    pub fn successes(&self, lesson: &str) -> usize {
        let text = self.buffer.get(&[LESSON_PREFIX, lesson].concat());
        text.and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    pub fn count_success(&mut self, lesson: &str) {
        let count = self.successes(lesson).saturating_add(1);
        self.put(&[LESSON_PREFIX, lesson].concat(), count.to_string());
    }

    pub(super) fn merge_lesson(&mut self, key: &str, offered: &str) -> Option<bool> {
        let count: usize = offered.parse().ok()?;
        let lesson = key.strip_prefix(LESSON_PREFIX)?;
        if count <= self.successes(lesson) {
            return Some(false);
        }
        Some(self.buffer.hold(key, offered.into()))
    }
}
