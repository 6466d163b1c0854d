//! Levels: bands of the rating, set for each board.

use super::Rating;
use crate::rules::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn of(shape: Shape, rating: Rating) -> Self {
        Self::ALL.into_iter().find(|level| rating <= level.ceiling(shape)).unwrap_or(Self::Expert)
    }

    /// The level's highest rating. A honeycomb's easiest step, the naked single, is already 2.3.
    pub fn ceiling(self, shape: Shape) -> Rating {
        match (shape, self) {
            (Shape::Classic, Self::Easy) => Rating(15),
            (Shape::Classic, Self::Medium) | (Shape::Honeycomb, Self::Easy) => Rating(23),
            (Shape::Honeycomb, Self::Medium) => Rating(36),
            (Shape::Classic, Self::Hard) => Rating(44),
            (Shape::Honeycomb, Self::Hard) => Rating(55),
            (_, Self::Expert) => Rating::MAX,
        }
    }

    /// The name in flags, JSON and storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}
