//! The lesson that a player should take next, and why.

use super::Learner;
use super::learner::{lesson_board, syllabus};
use crate::app::learn::{examples, path};
use crate::app::route::lesson::Lesson;
use crate::engine::logic::{Level, Technique};
use crate::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Hinted,
    Missed,
    Newcomer,
    /// The player has begun a game of this kind, and has finished none.
    NewKind,
    /// It is the easiest technique for this kind that the player has not shown.
    NextFor(Kind),
    /// The player knows all that their usual kind calls for.
    Further,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextLesson {
    pub lesson: Lesson,
    pub reason: Reason,
}

impl Learner {
    /// `None` once there is nothing left to learn.
    pub fn next_lesson(&self) -> Option<NextLesson> {
        if let Some(weakest) = self.weaknesses().first() {
            let reason = if weakest.lately.hinted > 0 { Reason::Hinted } else { Reason::Missed };
            return Some(technique_lesson(weakest.technique, weakest.last_kind, reason));
        }
        if *self == Self::default() {
            let lesson = Lesson::First(Kind::Classic);
            return Some(NextLesson { lesson, reason: Reason::Newcomer });
        }
        if let Some(kind) = self.new_kind() {
            return Some(NextLesson { lesson: Lesson::First(kind), reason: Reason::NewKind });
        }
        let kind = self.usual_kind().unwrap_or(Kind::Classic);
        let is_to_learn = |technique| !self.knows(technique) && !self.has_outgrown(technique);
        for (technique, board) in syllabus(kind) {
            if is_to_learn(technique) {
                return Some(technique_lesson(technique, Some(board), Reason::NextFor(kind)));
            }
        }
        let technique = path().into_iter().find(|&technique| is_to_learn(technique))?;
        Some(technique_lesson(technique, None, Reason::Further))
    }

    /// The latest game's kind, if nothing shows that the player knows its rules.
    fn new_kind(&self) -> Option<Kind> {
        let kind = self.games.first()?.kind;
        let mut games = self.games.iter().filter(|game| game.kind == kind);
        let is_familiar = games.any(|game| game.solved || game.level >= Some(Level::Hard));
        if is_familiar || self.introduced.contains(&kind) { None } else { Some(kind) }
    }
}

fn technique_lesson(technique: Technique, kind: Option<Kind>, reason: Reason) -> NextLesson {
    let mut board = lesson_board(technique, kind);
    // The lesson opens on its first board by itself.
    if board == examples::kinds(technique).first().copied() {
        board = None;
    }
    NextLesson { lesson: Lesson::Technique { technique, board, drill: false }, reason }
}
