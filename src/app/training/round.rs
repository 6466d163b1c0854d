//! Chooses the positions of a round of training.

use serde::{Deserialize, Serialize};

use super::learner::{lesson_board, syllabus};
use super::{Learner, MissedPosition};
use crate::app::jobs::Job;
use crate::app::learn::{Drill, DrillDeal};
use crate::engine::logic::{Level, Technique};
use crate::engine::random::Random;
use crate::rules::{Kind, Shape};

pub const ROUND_LENGTH: usize = 5;
/// At most so many new positions are about weak techniques, so that a round stays mixed.
const MOST_WEAK: usize = 2;
/// The other new positions come from so many of the hardest techniques that suit the player.
const BREADTH: usize = 7;
/// With fewer techniques than this, the question would give its own away.
const LEAST_TOPICS: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub enum Question {
    /// A position that the player has missed before.
    Again(Box<MissedPosition>),
    New(DrillDeal),
}

impl Question {
    pub fn technique(&self) -> Technique {
        match self {
            Self::Again(position) => position.technique,
            Self::New(deal) => deal.technique,
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Again(position) => position.example.grid.shape(),
            Self::New(deal) => deal.kind.shape(),
        }
    }
}

impl Job for Question {
    type Answer = Option<Drill>;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Option<Drill> {
        match self {
            Self::Again(position) => Drill::new(position.technique, position.example.clone()),
            Self::New(deal) => deal.run(go_on),
        }
    }
}

impl Learner {
    /// The positions that are `due`, and then new ones, easiest first.
    pub fn round(&self, due: Vec<MissedPosition>, chance: u64) -> Vec<Question> {
        let mut questions = Vec::new();
        for position in due.into_iter().take(ROUND_LENGTH) {
            questions.push(Question::Again(Box::new(position)));
        }
        let mut random = Random::new(chance);
        let mut topics = self.weak_topics();
        for topic in random.shuffled(self.suitable_topics()) {
            if !topics.contains(&topic) {
                topics.push(topic);
            }
        }
        let room = ROUND_LENGTH - questions.len();
        let mut chosen: Vec<_> = topics.into_iter().cycle().take(room).collect();
        chosen.sort_by_key(|(technique, _)| technique.rating());
        for (technique, kind) in chosen {
            questions.push(Question::New(DrillDeal { technique, kind, chance: random.number() }));
        }
        questions
    }

    fn weak_topics(&self) -> Vec<(Technique, Kind)> {
        let mut topics = Vec::new();
        for standing in self.weaknesses().into_iter().take(MOST_WEAK) {
            if let Some(board) = lesson_board(standing.technique, standing.last_kind) {
                topics.push((standing.technique, board));
            }
        }
        topics
    }

    /// The usual kind's easy techniques. Once the player knows any, they go on to the one after
    /// the hardest that is known.
    fn suitable_topics(&self) -> Vec<(Technique, Kind)> {
        let kind = self.usual_kind().unwrap_or(Kind::Classic);
        let mut topics = syllabus(kind);
        topics.retain(|&(technique, _)| !self.has_outgrown(technique));
        let ceiling = self.comfortable_level(kind).ceiling(kind);
        let easy = topics.partition_point(|(technique, _)| technique.rating() <= ceiling);
        let hardest_known = topics.iter().rposition(|&(technique, _)| self.knows(technique));
        let known_and_next = hardest_known.map_or(0, |index| index + 2);
        topics.truncate(easy.max(known_and_next).max(LEAST_TOPICS));
        topics.split_off(topics.len().saturating_sub(BREADTH))
    }

    /// The level below the hardest at which the player has finished a game of the kind, up to hard.
    fn comfortable_level(&self, kind: Kind) -> Level {
        let finished = self.games.iter().filter(|game| game.solved && game.kind == kind);
        match finished.filter_map(|game| game.level).max() {
            Some(Level::Expert | Level::Master) => Level::Hard,
            Some(Level::Hard) => Level::Medium,
            _ => Level::Easy,
        }
    }
}
