//! The review of a game: its few moments that teach most, and the techniques that it called for.
//!
//! `replay` goes through the player's moves and lists the `turn`s that matter, which takes no logic.
//! `choice` picks among those, and `judge` asks the solver about them.

mod choice;
mod judge;
mod moment;
mod replay;
mod retry;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod turn;

pub use moment::{Fault, Leap, Mistake, Moment, MomentKind, Stood};
pub use replay::game_before;

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::jobs::Job;
use crate::engine::logic::Technique;
use crate::formats::snapshot::Snapshot;
use judge::Judge;
use replay::Record;
use turn::{Turn, TurnKind};

pub const MOST_MOMENTS: usize = 7;
const MOST_LEAPS: usize = 2;
/// Besides the moments, so many mistakes, pauses and hints are judged for their techniques.
const MOST_FURTHER_TURNS: usize = 12;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    /// In the order played.
    pub moments: Vec<Moment>,
    pub tally: Tally,
    /// In the order played. Only a complete review has any.
    pub uses: Vec<TechniqueUse>,
    /// Until it is, the moments lack their routes, and leaps are yet to come.
    pub is_complete: bool,
}

/// What a whole game had, whether or not it became a moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The cells that were given their right digit.
    pub right_digits: usize,
    pub wrong_digits: usize,
    pub struck_answers: usize,
    /// Whether some moves come from an older save, which has no times and no discarded moves.
    pub has_untimed_moves: bool,
}

/// A position that called for a technique, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TechniqueUse {
    pub technique: Technique,
    pub outcome: Outcome,
    /// The player's entries and notes just before. They hold no mistake.
    pub position: Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The player wrote a right digit that no easier technique could have reached.
    Found,
    /// It was the hardest step of the route that was open at a mistake or a long pause.
    Missed,
    /// It was the hardest step that a hint showed.
    Hinted,
}

impl GameReview {
    /// The hardest technique that the player found alone.
    pub fn hardest_found(&self) -> Option<Technique> {
        let found = self.uses.iter().filter(|used| used.outcome == Outcome::Found);
        found.map(|used| used.technique).max_by_key(|technique| technique.rating())
    }
}

/// Reviews a game, finished or not.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewSearch {
    record: Record,
}

impl ReviewSearch {
    pub fn new(game: &Game) -> Self {
        Self { record: Record::of(game) }
    }

    /// All that shows without the solver, and so at once.
    pub fn outline(&self) -> GameReview {
        let turns = self.record.turns();
        self.outline_of(&turns, &choice::most_instructive(&turns))
    }

    fn outline_of(&self, turns: &[Turn], chosen: &[usize]) -> GameReview {
        let mut tally =
            Tally { has_untimed_moves: self.record.has_untimed_moves(), ..Tally::default() };
        for turn in turns {
            match &turn.kind {
                TurnKind::Right { .. } => tally.right_digits += 1,
                TurnKind::Mistake(mistake) if mistake.is_strike => tally.struck_answers += 1,
                TurnKind::Mistake(_) => tally.wrong_digits += 1,
                TurnKind::Pause { .. } | TurnKind::Hint(_) => {}
            }
        }
        let moments = chosen.iter().filter_map(|&index| turns[index].moment()).collect();
        GameReview { moments, tally, uses: Vec::new(), is_complete: false }
    }

    fn review(&self, go_on: &dyn Fn() -> bool, report: &dyn Fn(&GameReview)) -> GameReview {
        let turns = self.record.turns();
        let chosen = choice::most_instructive(&turns);
        let mut review = self.outline_of(&turns, &chosen);
        let mut judge = Judge::new(&self.record.puzzle, go_on);
        let mut uses = Vec::new();
        for (place, &index) in chosen.iter().enumerate() {
            let verdict = judge.verdict(&turns[index]);
            if let Some(moment) = verdict.moment {
                review.moments[place] = moment;
            }
            uses.push((index, verdict.used));
            report(&review);
        }

        let mut leaps = Vec::new();
        let mut further_turns = 0;
        for (index, turn) in turns.iter().enumerate() {
            if !go_on() {
                return review;
            }
            if matches!(turn.kind, TurnKind::Right { .. }) {
                let verdict = judge.verdict(turn);
                leaps.extend(verdict.moment);
                uses.push((index, verdict.used));
            } else if !chosen.contains(&index) && further_turns < MOST_FURTHER_TURNS {
                further_turns += 1;
                uses.push((index, judge.verdict(turn).used));
            }
        }

        let room = MOST_LEAPS.min(MOST_MOMENTS - review.moments.len());
        review.moments.extend(choice::longest_leaps(leaps, room));
        review.moments.sort_by_key(|moment| moment.event);
        uses.sort_by_key(|(index, _)| *index);
        review.uses = one_for_each_position(uses.into_iter().filter_map(|(_, used)| used));
        review.is_complete = true;
        review
    }
}

/// One position counts once for a technique, by what came of it last. So a technique that is found
/// after a long pause was not missed.
fn one_for_each_position(uses: impl Iterator<Item = TechniqueUse>) -> Vec<TechniqueUse> {
    let mut kept: Vec<TechniqueUse> = Vec::new();
    for used in uses {
        let is_same = |last: &TechniqueUse| {
            last.technique == used.technique && last.position == used.position
        };
        // A single takes no working out, so a long wait for one stays a miss.
        let stays_missed = used.technique.is_single() && used.outcome == Outcome::Found;
        if kept.last().is_some_and(is_same) {
            if stays_missed {
                continue;
            }
            kept.pop();
        }
        kept.push(used);
    }
    kept
}

impl Job for ReviewSearch {
    type Answer = GameReview;

    fn run(&self, go_on: &dyn Fn() -> bool) -> GameReview {
        self.review(go_on, &|_| {})
    }

    fn run_and_report(&self, report: &dyn Fn(&GameReview)) -> GameReview {
        self.review(&|| true, report)
    }
}
