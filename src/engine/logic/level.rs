//! Levels: bands of the rating, set for each board, and above them the master techniques.

use super::{Rating, SolvePath, Step, Technique};
use crate::engine::solve::Puzzle;
use crate::rules::Shape;

/// How hard a puzzle's hardest step is. Each board has its own bands of the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Rated up to 1.5, or 2.3 on the honeycomb.
    Easy,
    /// Rated up to 2.3, or 3.6 on the honeycomb.
    Medium,
    /// Rated up to 4.4, or 5.5 on the honeycomb.
    Hard,
    /// Rated higher, but needs no master technique.
    Expert,
    /// Needs almost locked sets, or a forcing chain or net.
    Master,
}

impl Level {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// Runs no master technique: a puzzle is master if the others stall, even if those would too.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let shape = puzzle.clues().shape();
        SolvePath::of(puzzle, Self::Expert.ceiling(shape)).level(shape).unwrap_or(Self::Master)
    }

    /// The level at which the classic board first needs the technique's plain form.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn of_technique(technique: Technique) -> Self {
        Self::needing(Shape::Classic, technique, technique.rating())
    }

    pub(super) fn of_step(shape: Shape, step: &Step) -> Self {
        Self::needing(shape, step.technique, step.rating)
    }

    fn needing(shape: Shape, technique: Technique, rating: Rating) -> Self {
        let fits = |level: &Self| !technique.is_master() && rating <= level.ceiling(shape);
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Master)
    }

    /// The level's highest rating. A honeycomb's easiest step, the naked single, is already 2.3.
    pub(crate) fn ceiling(self, shape: Shape) -> Rating {
        match (shape, self) {
            (Shape::Classic, Self::Easy) => Rating(15),
            (Shape::Classic, Self::Medium) | (Shape::Honeycomb, Self::Easy) => Rating(23),
            (Shape::Honeycomb, Self::Medium) => Rating(36),
            (Shape::Classic, Self::Hard) => Rating(44),
            (Shape::Honeycomb, Self::Hard) => Rating(55),
            (_, Self::Expert) => Rating(78),
            (_, Self::Master) => Rating::MAX,
        }
    }

    /// The name in flags, JSON and storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}
